@tool
@icon("icons/sprite.svg")
class_name FlipbookSprite2D
extends Node2D
## Plays a Flipbook export: its state machine, or one clip at a time.
##
## The node's origin is the frame's pivot. Give it [FlipbookBox2D] and [FlipbookPoint2D] children
## for the frames' boxes and points. A call with an unknown name logs an error once, changes
## nothing and returns [code]false[/code].

@warning_ignore_start("unused_signal", "unused_private_class_variable")

## A frame with this event was entered, or this span began. [param value] is the frame's value of
## the same name, or [code]null[/code].
signal event_fired(event: String, value: Variant)
## Comes just before [signal event_fired] for a span.
signal span_started(span: String, value: Variant)
signal span_ended(span: String, value: Variant)
## [param count] is above 1 only after a very long step.
signal looped(clip: String, count: int)
signal finished(clip: String)
signal state_entered(state: String)
signal state_exited(state: String)
## Root motion, in this node's own pixels and already mirrored. The node does not move itself.
signal moved(by: Vector2)
## Another frame shows, or the same one with other flips or another skin.
signal pose_changed

enum Stepping {
	IDLE,  ## With each drawn frame, after the game's [method Node._process] calls.
	PHYSICS,  ## With each physics frame, after the game's [method Node._physics_process] calls.
	MANUAL,  ## Only in [method advance].
}

const _Choices := preload("internal/choices.gd")
const _Clock := preload("internal/clock.gd")
const _EditorAids := preload("internal/editor_aids.gd")
const _Following := preload("internal/following.gd")
const _Inspector := preload("internal/inspector.gd")
const _Playback := preload("internal/playback.gd")
const _Reporter := preload("internal/reporter.gd")
const _Saving := preload("internal/saving.gd")

## The export. Drag its JSON file here.
@export var flipbook: FlipbookResource:
	set = _set_flipbook
## Lets the export's state machine pick the clips, if it has one. [method play] turns this off.
## Turning it on starts the machine afresh.
@export var use_machine := true:
	get:
		return _choices.uses_machine
	set(value):
		if value != _choices.uses_machine:
			_choices.clip = clip
			_choices.uses_machine = value
			_start()
			notify_property_list_changed()
## The clip that shows. Setting it is the same as [method play].
@export var clip := "":
	get:
		return _playback.player.clip_name() if _is_loaded() else _choices.clip
	set(value):
		_set_clip(value)
## Stops the sprite's time. Its controls still work.
@export var paused := false:
	set(value):
		paused = value
		_follow_clock()
		if Engine.is_editor_hint():
			notify_property_list_changed()
## The index of the frame that shows. Setting it jumps there without events, except in a machine.
@export var frame := 0:
	get:
		_playback.catch_up()
		return _playback.player.frame()
	set(value):
		if _playback.machine == null:
			_playback.control(_playback.player.seek_frame.bind(value))
## Multiplies the sprite's time. Below 0 a clip plays backwards, and a machine stands still.
@export_range(-4.0, 4.0, 0.01, "or_less", "or_greater") var speed_scale := 1.0:
	get:
		return _choices.speed
	set(value):
		_playback.choose(&"speed", value)
## When time moves on. Use [constant PHYSICS] if boxes or root motion decide the game.
@export var stepping := Stepping.IDLE:
	set(value):
		stepping = value
		_follow_clock()
## Mirrors the pose about its pivot, on top of what the machine does.
@export var flip_h := false:
	get:
		return _choices.flip_h
	set(value):
		_playback.choose(&"flip_h", value)
## The same, upside down.
@export var flip_v := false:
	get:
		return _choices.flip_v
	set(value):
		_playback.choose(&"flip_v", value)
## The last direction that was given to [method face].
@export var facing := Vector2.ZERO:
	get:
		return _choices.facing
	set(value):
		_set_facing(value)
## The export's other set of images to draw. Empty for the original ones.
@export var skin := "":
	get:
		return _choices.skin
	set(value):
		if value.is_empty() or _knows("skin", value, _playback.descriptor.find_skin(value)):
			_playback.choose(&"skin", value)
## Adds a child for each of the export's boxes and points that has none.
@export_tool_button("Add Boxes and Points", "Add")
var _add_children := _EditorAids.add_missing_children.bind(self)
# A scene leaves out a texture_filter of "Inherit", which would then come back as "Nearest".
@export_storage var _inherits_filter := _start_crisp():
	get:
		return texture_filter == TEXTURE_FILTER_PARENT_NODE
	set(value):
		if value:
			texture_filter = TEXTURE_FILTER_PARENT_NODE

@warning_ignore_restore("unused_signal", "unused_private_class_variable")

var _reporter := _Reporter.new(self)
var _playback := _Playback.new(self, _reporter.report)
var _choices := _playback.choices
var _logged_errors: Dictionary[String, bool] = {}


## Plays a clip without the machine. The current clip just plays on.
func play(clip_name: String) -> bool:
	var id := _playback.descriptor.find_clip(clip_name)
	if not _knows("clip", clip_name, id):
		return false
	_choices.clip = clip_name
	_choices.uses_machine = false
	if _playback.machine != null:
		_start()
	elif id != _playback.player.clip():
		_playback.control(_playback.player.play_id.bind(id))
	return id >= 0


## Plays a clip when the current one finishes, or ends its cycle. Not while the machine runs.
func queue(clip_name: String) -> bool:
	var id := _playback.descriptor.find_clip(clip_name)
	if _playback.machine != null:
		return _complain("queue() needs a clip that play() started, and the machine is running")
	if not _knows("clip", clip_name, id) or id < 0:
		return false
	_playback.control(_playback.player.queue_id.bind(id))
	return true


## Starts the clip, or the machine's state, again.
func restart() -> void:
	var machine := _playback.machine
	if machine != null:
		_playback.control(machine.enter.bind(machine.state()))
	else:
		_playback.control(_playback.player.restart)


## Lets a loop end its cycle, play its outro and finish.
func release() -> void:
	var machine := _playback.machine
	_playback.control(machine.release if machine != null else _playback.player.release)


## Jumps to a time in the clip, without events. Not while the machine runs.
func seek(seconds: float) -> void:
	if _playback.machine != null:
		_complain("seek() needs a clip that play() started, and the machine is running")
	else:
		_playback.control(_playback.player.seek.bind(FlipbookDescriptor.from_seconds(seconds)))


## Moves time on, as [constant MANUAL] needs. [member paused] and [member speed_scale] apply.
func advance(seconds: float) -> void:
	if _playback.is_reporting:
		_complain("advance() cannot be called from one of the sprite's own signals")
	elif not paused:
		_playback.advance(seconds)


## Sets a number or a bool of the machine. A trigger is fired by true and dropped by false.
func set_parameter(parameter: String, value: Variant) -> bool:
	if not (value is float or value is bool or value is int):
		return _complain('the parameter "%s" takes a number or a bool' % parameter)
	var number: float = type_convert(value, TYPE_FLOAT)
	if _choices.parameters.get(parameter) == number:
		return true
	var graph := _playback.descriptor.machine
	var id := graph.find_parameter(parameter)
	if not _knows("parameter", parameter, id):
		return false
	if id < 0 or not graph.is_trigger(id):
		_choices.parameters[parameter] = number
	_playback.set_parameter(id, number)
	return id >= 0


## A parameter's value. A bool is 0 or 1, and a trigger is 1 until it is used or expires.
func get_parameter(parameter: String) -> float:
	var graph := _playback.descriptor.machine
	var id := graph.find_parameter(parameter)
	_playback.catch_up()
	if not _knows("parameter", parameter, id) or id < 0:
		return _choices.parameters.get(parameter, 0.0)
	if _playback.machine != null:
		return _playback.machine.value(id)
	return _choices.parameters.get(parameter, graph.parameters[id].value)


func fire(trigger: String) -> bool:
	var id := _playback.descriptor.machine.find_parameter(trigger)
	if not _playback.descriptor.machine.is_trigger(id):
		id = -1
	return _knows("trigger", trigger, id) and id >= 0 and set_parameter(trigger, true)


## Turns the machine toward a direction. A zero vector changes nothing.
func face(direction: Vector2) -> void:
	if direction != Vector2.ZERO:
		_set_facing(direction)


## Goes to a state whatever the transitions say, and turns the machine on if it was off.
func enter(state: String) -> bool:
	var id := _playback.descriptor.machine.find_state(state)
	if not _knows("state", state, id) or id < 0:
		return false
	use_machine = true
	if _playback.machine != null:
		_playback.control(_playback.machine.enter.bind(id))
	return true


## Puts a part on a layer. An empty name takes it off.
func wear(layer: String, part: String) -> bool:
	if not _knows("layer", layer, _playback.descriptor.find_layer(layer)):
		return false
	var is_worn := _playback.outfit.wear(layer, part)
	if is_worn or _knows('part of "%s"' % layer, part, -1):
		_choices.worn[layer] = part
		_playback.show_outfit()
	return is_worn


## Draws a clip at a point. An empty name drops it.
func hold(point: String, clip_name: String) -> bool:
	var id := _playback.descriptor.find_clip(clip_name)
	if not (clip_name.is_empty() or _knows("clip", clip_name, id)):
		return false
	var is_held := _playback.outfit.hold(point, clip_name)
	if is_held or _knows("point with room for a clip", point, -1):
		_choices.held[point] = clip_name
		_playback.show_outfit()
	return is_held


## The part on a layer, or an empty string.
func get_worn(layer: String) -> String:
	return _playback.outfit.worn(layer)


## The clip at a point, or an empty string.
func get_held(point: String) -> String:
	return _Choices.clip_name(_playback.descriptor, _playback.outfit.held(point))


## The machine's state, or an empty string if none is running.
func get_state() -> String:
	return _playback.machine.state_name() if _playback.machine != null else ""


## Seconds since the clip began. In a loop it wraps round.
func get_time() -> float:
	_playback.catch_up()
	return FlipbookDescriptor.to_seconds(_playback.player.time())


## From 0 to 1 over a finite clip, or over a loop's intro and cycle.
func get_progress() -> float:
	_playback.catch_up()
	return _playback.player.progress()


func is_finished() -> bool:
	return _playback.player.is_finished()


## What shows: its rectangles, flips, boxes and points, relative to this node.
func get_pose() -> FlipbookPose:
	return _playback.pose()


## The number or text of that name on the frame that shows.
func get_value(value_name: String, otherwise: Variant = null) -> Variant:
	var value: Variant = _playback.pose().value(value_name)
	return value if value != null else otherwise


## The child that follows a box. It is added if there is none.
func get_box(box_name: String) -> FlipbookBox2D:
	return _Following.find_or_add(self, FlipbookBox2D, &"box", box_name)


## The child that follows a point. It is added if there is none.
func get_point(point_name: String) -> FlipbookPoint2D:
	return _Following.find_or_add(self, FlipbookPoint2D, &"point", point_name)


## All that the sprite remembers, for [method FileAccess.store_var] or an RPC.
func save() -> Dictionary:
	_playback.catch_up()
	return _Saving.save(_playback).merged({"paused": paused})


## Becomes the sprite that was saved, with no events. Returns an empty string, or else why not.
func restore(saved: Dictionary) -> String:
	_playback.catch_up()
	var error := _Saving.restore(saved, _playback)
	if error.is_empty():
		_reporter.take_as_reported(_playback.pose(), _playback.machine)
		paused = is_same(saved.get("paused"), true)
	return error


## This is not in _init, which a script that extends this one may replace.
func _start_crisp() -> bool:
	if texture_filter == TEXTURE_FILTER_PARENT_NODE:
		texture_filter = TEXTURE_FILTER_NEAREST
	return false


func _is_loaded() -> bool:
	return not _playback.descriptor.clips.is_empty()


## Without a descriptor any name will do, as it is kept until there is one.
func _knows(kind: String, item_name: String, id: int) -> bool:
	return id >= 0 or not _is_loaded() or _complain('there is no %s "%s"' % [kind, item_name])


func _complain(problem: String) -> bool:
	if not _logged_errors.has(problem):
		_logged_errors[problem] = true
		push_error("%s: %s" % [flipbook.file if flipbook != null else String(name), problem])
	return false


func _set_clip(clip_name: String) -> void:
	if clip_name.is_empty() and _is_loaded() and _playback.descriptor.find_clip("") < 0:
		clip_name = _playback.descriptor.clips[0].name  # The inspector's way to reset it.
	play(clip_name)


func _set_facing(direction: Vector2) -> void:
	if direction != _choices.facing:
		_choices.facing = direction
		if _playback.machine != null:
			_playback.control(_playback.machine.face.bind(direction))


func _set_flipbook(value: FlipbookResource) -> void:
	if value != flipbook:
		_playback.catch_up()
		flipbook = value
		_playback.use(flipbook)
		_start()
		_follow_clock()
		_EditorAids.refresh_inspector(self)


func _reload() -> void:
	if flipbook.descriptor != _playback.descriptor:
		_playback.catch_up()
		if _playback.descriptor.find_clip(_choices.clip) >= 0:
			_choices.clip = clip  # A queued clip may have taken over.
		if not _playback.rebind():
			_start()
		if not use_machine:
			_knows("clip", _choices.clip, _playback.descriptor.find_clip(_choices.clip))
	_EditorAids.refresh_inspector(self)


func _start() -> void:
	_playback.catch_up()
	_playback.start()
	_reporter.end_all()


func _follow_clock(is_leaving := false) -> void:
	var is_editor := Engine.is_editor_hint()
	var runs := is_inside_tree() and not (is_leaving or paused) and (is_editor or can_process())
	if runs and (is_editor or stepping != Stepping.MANUAL):
		_playback.follow(_Clock.of(get_tree(), stepping == Stepping.PHYSICS and not is_editor))
	else:
		_playback.follow(null)


# A script that extends this one replaces _ready and _draw, but never _notification.
func _notification(what: int) -> void:
	match what:
		NOTIFICATION_ENTER_TREE:
			_follow_clock()
			if Engine.is_editor_hint():
				_EditorAids.make_clickable(self)
		NOTIFICATION_PAUSED, NOTIFICATION_UNPAUSED, NOTIFICATION_DISABLED, NOTIFICATION_ENABLED:
			_follow_clock()
		NOTIFICATION_EXIT_TREE:
			_follow_clock(true)
		NOTIFICATION_DRAW:
			_playback.shares_canvas = has_method(&"_draw") or draw.has_connections()
			_playback.draw()


func _get_property_list() -> Array[Dictionary]:
	return _Inspector.list(_playback.descriptor, _choices)


func _validate_property(property: Dictionary) -> void:
	_Inspector.adjust(property, self, _playback.descriptor)


func _get(property: StringName) -> Variant:
	return _Inspector.get_property(self, property)


func _set(property: StringName, value: Variant) -> bool:
	return _Inspector.set_property(self, property, value)


func _property_can_revert(property: StringName) -> bool:
	return _property_get_revert(property) != null


func _property_get_revert(property: StringName) -> Variant:
	return _Inspector.first_value_of(property, _playback.descriptor)


func _get_configuration_warnings() -> PackedStringArray:
	if flipbook == null:
		return ["Drag a Flipbook export, such as hero.json, onto the Flipbook property."]
	return [] if flipbook.error.is_empty() else [flipbook.error]
