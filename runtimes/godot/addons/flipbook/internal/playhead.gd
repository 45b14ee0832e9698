@tool
extends RefCounted
## Runs one sprite's player or machine on a clock, and draws it.
##
## The player is left behind the clock for as long as nothing is due. So call [method catch_up]
## before changing it or reading its time, and [method refresh] after a change.

const Choices := preload("choices.gd")
const Clock := preload("clock.gd")
const Pictures := preload("pictures.gd")

const LONGEST_TIME := FlipbookDescriptor.LONGEST_TIME

var descriptor: FlipbookDescriptor
## Null while a clip plays without it.
var machine: FlipbookMachine
## The machine's own while there is one.
var player: FlipbookPlayer
var outfit: FlipbookOutfit
## What shows.
var pose: FlipbookPose
## Scales a machine's steps. A player has a speed of its own.
var machine_speed := 1.0
## Set this if a script draws on the canvas item too. Then only Godot may clear it.
var shares_canvas := false
## Whether there are layers or held clips, so that a pose alone is not the whole picture.
var has_draw_list := false
var is_reporting := false

static var _nothing := FlipbookDescriptor.new()

var _node: CanvasItem
var _canvas: RID
var _report: Callable
var _pose_changed: Signal
var _pictures: Pictures
var _quads: Dictionary[FlipbookPose, Pictures.Quad]
## Counts the starts, so that the rest of a step that was under way can be ignored.
var _run := 0
var _handler: Callable
var _has_had_events := false
var _clock: Clock
## The clock's list. Without a clock it is one of our own, which saves a test in every step.
var _due := PackedInt64Array([0])
var _slot := 0
## The clock's time that the player has reached.
var _time := 0


func _init(node: CanvasItem, report: Callable, pose_changed: Signal) -> void:
	_node = node
	_canvas = node.get_canvas_item()
	_report = report
	_pose_changed = pose_changed
	use(null)
	outfit = FlipbookOutfit.new(descriptor)
	replace(null, FlipbookPlayer.new(descriptor))
	pose = player.pose()


func use(resource: FlipbookResource) -> void:
	descriptor = resource.descriptor if resource != null else _nothing
	_pictures = resource._pictures if resource != null else Pictures.new([])
	_quads = _pictures.quads


func start(choices: Choices) -> void:
	if choices.wants_machine(descriptor):
		replace(FlipbookMachine.new(descriptor), null)
	else:
		replace(null, FlipbookPlayer.new(descriptor))
		player.play(choices.clip)
	apply(choices)


## Takes a machine or, if that is null, a player.
func replace(new_machine: FlipbookMachine, new_player: FlipbookPlayer) -> void:
	machine = new_machine
	player = machine.player() if machine != null else new_player
	_run += 1
	_handler = _on_event.bind(_run)


## Carries on in a resource that was reloaded. If it cannot, it returns false and needs a start.
func rebind(resource: FlipbookResource, choices: Choices) -> bool:
	use(resource)
	outfit.rebind(descriptor)
	choices.apply_to_outfit(outfit)
	if choices.wants_machine(descriptor) != (machine != null):
		return false
	if machine != null:
		machine.rebind(descriptor)
		player = machine.player()
	elif not player.rebind(descriptor):
		return false
	elif player.clip_name() != choices.clip and descriptor.find_clip(choices.clip) >= 0:
		return false  # The first clip stood in for this one, which is now back.
	apply(choices)
	return true


func apply(choices: Choices) -> void:
	if machine != null:
		choices.apply_to_machine(machine, descriptor)
	else:
		choices.apply_to_player(player)
	show(choices)


## For a player or machine that has the choices already.
func show(choices: Choices) -> void:
	machine_speed = choices.speed if choices.speed > 0.0 else 0.0
	has_draw_list = choices.needs_draw_list(descriptor)
	refresh()


## Null stops it.
func follow(clock: Clock) -> void:
	if clock == _clock:
		return
	if _clock != null:
		if _clock.now < _due[_slot]:
			catch_up()
		_clock.leave(_slot)
	_clock = clock
	_due = clock.due if clock != null else PackedInt64Array([0])
	_slot = clock.join(_step) if clock != null else 0
	_time = clock.now if clock != null else 0


func advance(seconds: float) -> void:
	catch_up()
	var now := _time
	_time -= clampi(FlipbookDescriptor.from_seconds(seconds), 0, LONGEST_TIME)
	_step(now)


func catch_up() -> void:
	if _clock == null or _clock.now == _time:
		return
	if _clock.now >= _due[_slot]:
		_step(_clock.now)  # The clock is in mid-tick, and has not come to this sprite yet.
		return
	var step := _clock.now - _time
	_time = _clock.now
	if machine == null:
		player.advance_flicks(step, _handler)
	else:
		machine.advance_flicks(_scaled(step, machine_speed), _handler)


func set_parameter(id: int, value: float) -> void:
	catch_up()
	if machine != null:
		machine.set_parameter_id(id, value)
		_due[_slot] = _time + _countdown()


func refresh(is_redrawn := true) -> void:
	_due[_slot] = _time + _countdown()
	var old_pose := pose
	pose = player.pose()
	if pose != old_pose or is_redrawn:
		if shares_canvas:
			_node.queue_redraw()
		else:
			draw()
	if pose != old_pose:
		_pose_changed.emit()


func draw() -> void:
	RenderingServer.canvas_item_clear(_canvas)
	if has_draw_list:
		_pictures.draw_list(_canvas, outfit.draw_list(player))
		return
	var quad: Pictures.Quad = _quads[pose] if _quads.has(pose) else _pictures.add_quad(pose)
	if quad != null:
		RenderingServer.canvas_item_add_texture_rect_region(
			_canvas, quad.dest, quad.texture, quad.source
		)


## This runs for every change of frame, so the usual case is written out.
func _step(now: int) -> void:
	var step := now - _time
	_time = now
	var countdown: int
	if machine == null:
		countdown = player.advance_flicks(step, _handler)
	elif machine_speed == 1.0:
		countdown = machine.advance_flicks(step, _handler)
	else:
		machine.advance_flicks(_scaled(step, machine_speed), _handler)
		countdown = _countdown()
	var new_pose := player.pose()
	var quad: Pictures.Quad = _quads.get(new_pose)
	if _has_had_events or has_draw_list or shares_canvas or quad == null:
		_has_had_events = false
		refresh(has_draw_list and not new_pose.points.is_empty())  # A held clip may have moved on.
		return
	_due[_slot] = now + countdown
	if new_pose != pose:
		pose = new_pose
		RenderingServer.canvas_item_clear(_canvas)
		RenderingServer.canvas_item_add_texture_rect_region(
			_canvas, quad.dest, quad.texture, quad.source
		)
		_pose_changed.emit()


func _on_event(event: FlipbookEvent, run: int) -> void:
	if run != _run:
		return
	_has_had_events = true
	is_reporting = true
	if player.pose() != pose:
		refresh()  # So that a handler finds the boxes and points where the event's frame has them.
	if run == _run:
		_report.call(event)
	is_reporting = false


## How much of the clock's time can pass before a step is needed.
func _countdown() -> int:
	if machine == null:
		return mini(player.flicks_until_change(), _held_countdown(player.speed()))
	var countdown := machine.flicks_until_change()
	if has_draw_list and machine.state() >= 0:
		var state := descriptor.machine.states[machine.state()]
		countdown = mini(countdown, _held_countdown(state.speed))
	if machine_speed == 1.0 or countdown == 0:
		return countdown
	return _scaled(countdown, 1.0 / machine_speed) if machine_speed > 0.0 else LONGEST_TIME


func _held_countdown(speed: float) -> int:
	if not has_draw_list or speed == 0.0 or player.is_finished():
		return LONGEST_TIME
	return _scaled(outfit.flicks_until_change(player), 1.0 / speed) if speed > 0.0 else 0


static func _scaled(flicks: int, factor: float) -> int:
	return flicks if factor == 1.0 else roundi(minf(flicks * factor, LONGEST_TIME))
