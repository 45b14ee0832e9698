@tool
extends Node
## Keeps the time for all sprites, and steps only those in which something is due.
##
## A call into a script costs as much as an AnimatedSprite2D's whole tick, so sprites have no
## _process of their own. There is one clock for idle frames and one for physics frames.

const Clock := preload("clock.gd")

const NEVER := 0x7FFF_FFFF_FFFF_FFFF
## After the game's own nodes, so that what they set shows in the same frame.
const PRIORITY := 1000

static var _clocks: Array[Clock] = [null, null]

## In flicks.
var now := 0
## For each slot, the time from which its step is to be called. Its owner keeps this up to date.
var due := PackedInt64Array()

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


## Gives a slot. [param step] is called with the time.
func join(step: Callable) -> int:
	if _free_slots.is_empty():
		_steps.append(step)
		due.append(now)
		return _steps.size() - 1
	var slot: int = _free_slots.pop_back()
	_steps[slot] = step
	due[slot] = now
	return slot


func leave(slot: int) -> void:
	_steps[slot] = Callable()
	due[slot] = NEVER
	_free_slots.append(slot)


func _enter(tree: SceneTree) -> void:
	tree.root.add_child(self, false, INTERNAL_MODE_BACK)
	set_process(not _is_physics)
	set_physics_process(_is_physics)


func _process(delta: float) -> void:
	_tick(delta)


func _physics_process(delta: float) -> void:
	_tick(delta)


func _tick(seconds: float) -> void:
	now += FlipbookDescriptor.from_seconds(seconds)
	var time := now
	var times := due
	for slot in times.size():
		if times[slot] <= time:
			_steps[slot].call(time)
