@tool
extends Node
## Keeps the time for all sprites, and touches only those in which something is due.
##
## A call into a script costs as much as an AnimatedSprite2D's whole tick. So sprites have no
## _process of their own, and the clock itself takes them through their recordings. There is one
## clock for idle frames and one for physics frames.

const Clock := preload("clock.gd")
const Picture := preload("picture.gd")

const NEVER := 0x7FFF_FFFF_FFFF_FFFF
## After the game's own nodes, so that what they set shows in the same frame.
const PRIORITY := 1000
## A player is quicker at a longer step, as it skips whole cycles.
const MOST_PICTURES_IN_TICK := 16

static var _clocks: Array[Clock] = [null, null]

## In flicks.
var now := 0

# Each sprite has a slot in these lists, and keeps the public ones up to date after its own steps.
## When the picture changes, or something else may happen.
var due := PackedInt64Array()
## The picture that shows, or null if the clock may not go on from it. The list has no type,
## as checking that would cost as much as the drawing.
var pictures := []
## What follows a picture that ends a loop, or null if the clock may not go round.
var loop_starts: Array[Picture] = []
## The clock's time for each unit of the clip's.
var paces := PackedFloat64Array()
var _sprites: Array[CanvasItem] = []
var _canvases: Array[RID] = []
var _pose_signals: Array[Signal] = []
var _steps: Array[Callable] = []

var _free_slots: Array[int] = []
var _is_physics := false


static func of(tree: SceneTree, is_physics: bool) -> Clock:
	var index := int(is_physics)
	if not is_instance_valid(_clocks[index]):
		var clock := Clock.new()
		clock.name = "FlipbookPhysicsClock" if is_physics else "FlipbookClock"
		clock._is_physics = is_physics
		clock.process_mode = PROCESS_MODE_ALWAYS  # A sprite that is paused leaves the clock.
		clock.process_priority = PRIORITY
		clock.process_physics_priority = PRIORITY
		_clocks[index] = clock
		clock._enter.call_deferred(tree)  # The root takes no child while it is adding a scene.
	return _clocks[index]


## Gives a slot. [param step] is called when something is due that the clock cannot do itself.
func join(sprite: CanvasItem, step: Callable) -> int:
	if _free_slots.is_empty():
		_free_slots.append(due.size())
		due.append(NEVER)
		paces.append(1.0)
		for list: Array in [pictures, loop_starts, _sprites, _canvases, _pose_signals, _steps]:
			list.resize(due.size())
	var slot: int = _free_slots.pop_back()
	_sprites[slot] = sprite
	_canvases[slot] = sprite.get_canvas_item()
	_pose_signals[slot] = Signal(sprite, &"pose_changed")
	_steps[slot] = step
	return slot


func leave(slot: int) -> void:
	due[slot] = NEVER
	pictures[slot] = null
	loop_starts[slot] = null
	_sprites[slot] = null
	_free_slots.append(slot)


func _enter(tree: SceneTree) -> void:
	tree.root.add_child(self, false, INTERNAL_MODE_BACK)
	set_process(not _is_physics)
	set_physics_process(_is_physics)


func _process(delta: float) -> void:
	_tick(delta)


func _physics_process(delta: float) -> void:
	_tick(delta)


## This is one function, as calls for each change of picture would cost as much as the drawing.
func _tick(seconds: float) -> void:
	now += FlipbookDescriptor.from_seconds(seconds)
	var time := now
	var times := due
	for slot in times.size():
		if times[slot] > time:
			continue
		var picture: Picture = pictures[slot]
		var end := times[slot]
		var passed := 0
		var is_new_pose := false
		while end <= time and picture:
			is_new_pose = is_new_pose or picture.ends_pose
			passed += 1
			if passed > MOST_PICTURES_IN_TICK:
				picture = null
			else:
				picture = picture.next if picture.ends_silently else _unheard_next(picture, slot)
			if picture:
				# Rounding down keeps the clock ahead of the player, so it misses no event.
				end += int(picture.length * paces[slot])
		if not picture:
			_steps[slot].call()
			continue

		times[slot] = end
		pictures[slot] = picture
		var canvas := _canvases[slot]
		RenderingServer.canvas_item_clear(canvas)
		if picture.is_one_rectangle:
			# A call that leaves out no argument is a third quicker.
			RenderingServer.canvas_item_add_texture_rect_region(
				canvas, picture.dest, picture.texture, picture.source, Color.WHITE, false, true
			)
		else:
			for command in picture.commands:
				command.call(canvas)
		if is_new_pose:
			_pose_signals[slot].emit()


## Null if somebody listens to what happens as the picture ends.
func _unheard_next(picture: Picture, slot: int) -> Picture:
	for signal_name in picture.signals:
		if _sprites[slot].has_connections(signal_name):
			return null
	return loop_starts[slot] if picture.ends_loop else picture.next
