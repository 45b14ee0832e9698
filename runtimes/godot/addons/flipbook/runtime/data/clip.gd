@tool
extends RefCounted
## A named run of frames, and the order in which they play.

enum Direction { FORWARD, REVERSE, PINGPONG, PINGPONG_REVERSE }

const Limits := preload("../base/limits.gd")
const Frame := preload("frame.gd")
const FrameEvents := preload("frame_events.gd")
const Schedule := preload("schedule.gd")

var name := ""
## Its index in [member FlipbookDescriptor.clips].
var id := 0
## Never empty.
var frames: Array[Frame] = []
## Cycles to play; 0 loops for ever.
var repeat := 0
var direction := Direction.FORWARD
## Leading frames that play once.
var intro := 0
## Trailing frames that play once: after the repeats, or when a loop is released.
var outro := 0
var flip_x := false
var flip_y := false

## The play order.
var schedule: Schedule
## The play order once it is released: for a loop, the same slots and then the tail.
var ending: Schedule
## What each frame fires; [code]null[/code] if nothing.
var frame_events: Array[FrameEvents] = []
## What fires as it starts its cycle again, playing forward.
var looped: FlipbookEvent
## The poses that have been asked for. [FlipbookDescriptor] fills it in.
var poses := {}

var _events := {}


## Works out all that follows from the frames. The loader calls it.
func prepare() -> void:
	frame_events.resize(frames.size())
	for index in frames.size():
		frame_events[index] = _events_of(index)
	schedule = _schedule_of(repeat)
	ending = _schedule_of(1) if repeat == 0 else schedule
	looped = event_of(FlipbookEvent.Kind.LOOPED, schedule.frames[intro])


## The event that is named after this clip. Each is made only once.
func event_of(kind: FlipbookEvent.Kind, frame: int) -> FlipbookEvent:
	var key := Vector2i(kind, frame)
	if not _events.has(key):
		_events[key] = FlipbookEvent.new(kind, name, id, frame)
	return _events[key]


func _events_of(index: int) -> FrameEvents:
	var frame := frames[index]
	var moves := frame.move_x != 0.0 or frame.move_y != 0.0
	if not moves and frame.events.is_empty() and frame.spans.is_empty():
		return null
	var events := FrameEvents.new(frame, id, index)
	if moves:
		events.add_moves(frame, name, int(flip_x != frame.flip_x) + 2 * int(flip_y != frame.flip_y))
	return events


func _schedule_of(cycles: int) -> Schedule:
	var order := Schedule.new()
	var loop_length := frames.size() - intro - outro
	var goes_back := direction >= Direction.PINGPONG and loop_length > 1
	order.cycle_begin = intro
	order.cycle_end = intro + (2 * (loop_length - 1) if goes_back else loop_length)
	for slot in order.cycle_end + int(goes_back and cycles > 0):
		_add_slot(order, slot if slot < intro else intro + _loop_frame(loop_length, slot - intro))
	if cycles > 0:
		for index in range(intro + loop_length, frames.size()):
			_add_slot(order, index)

	order.last_slot = order.frames.size() - 1
	order.intro = order.starts[intro]
	order.cycle = order.starts[order.cycle_end] - order.intro
	@warning_ignore("integer_division")
	order.cycles = mini(cycles, Limits.CLIP_TIME / order.cycle + 1)
	order.loops = cycles == 0
	order.length = order.starts[-1] + maxi(order.cycles - 1, 0) * order.cycle
	return order


# Which of a loop's frames shows in the given slot of a cycle.
func _loop_frame(count: int, slot: int) -> int:
	var outward := slot if slot < count else 2 * (count - 1) - slot
	var reversed := direction == Direction.REVERSE or direction == Direction.PINGPONG_REVERSE
	return count - 1 - outward if reversed else outward


func _add_slot(order: Schedule, index: int) -> void:
	var end := order.starts[-1]
	var fired := frame_events[index]
	# A clip that is too long stops growing here, so that the loader can refuse it without overflow.
	order.starts.append(end + maxi(1, mini(frames[index].duration, Limits.CLIP_TIME - end)))
	order.frames.append(index)
	order.events.append(fired)
	if fired != null:
		order.has_events = order.has_events or fired.event_cost + fired.span_cost > 0
		order.has_moves = order.has_moves or not fired.moves.is_empty()
