@tool
extends "playhead_moves.gd"
## Fires a frame's move and events, and begins and ends its spans.
##
## A player remembers which spans are open and fires only the difference from the frame that shows.
## So each beginning gets one end, even across seeks and changes of clip.

const MoveSum := preload("../base/move_sum.gd")


# Appends the events from `first` on `count` more times.
static func _repeat_events(events: Array[FlipbookEvent], first: int, count: int) -> void:
	var repeated := events.slice(first)
	for i in 0 if repeated.is_empty() else count:
		events.append_array(repeated)


# Fires the ends of spans, then the frame's move and events, then the beginnings of spans. All fire,
# even if the handler changes the clip on the first. Returns what that counts toward a step's limit.
func _fire_frame_events(on_event: Callable) -> int:
	var is_entered := _frame_events_pending
	if is_entered:
		_just_started = false
		_frame_events_pending = false
	elif not _spans_out_of_date:
		return 0
	var shown := _schedule.events[_slot] if _clip != null else null
	var old_spans := _open_spans
	var spans_carry_on := not _spans_interrupted
	_spans_interrupted = false
	_spans_out_of_date = false
	if shown == null and old_spans == null:
		return 0
	var cost := shown.span_cost if shown != null and not _finished else 0
	var new_spans := shown if cost > 0 else null
	var flips := _flips
	_open_spans = new_spans

	if old_spans != null:
		_fire_spans(old_spans.span_ends, new_spans if spans_carry_on else null, on_event)
	if is_entered and shown != null:
		if shown.moves:
			on_event.call(shown.moves[flips])
		for event in shown.events:
			on_event.call(event)
		cost += shown.event_cost
	if new_spans != null:
		_fire_spans(new_spans.span_beginnings, old_spans if spans_carry_on else null, on_event)
	return cost


# What takes the place of firing in a step without a handler.
func _pass_frame_events() -> void:
	if _frame_events_pending:
		_just_started = false
		_frame_events_pending = false
	_spans_out_of_date = true


func _end_interrupted_spans(on_event: Callable) -> void:
	if _spans_interrupted and _open_spans != null:
		var ends := _open_spans.span_ends
		_open_spans = null
		_fire_spans(ends, null, on_event)


func _fire_spans(events: Array[FlipbookEvent], except: FrameEvents, on_event: Callable) -> void:
	for event in events:
		if except == null or not except.spans.has(event.name):
			on_event.call(event)


func _add_move_of_slot(sum: MoveSum, slot: int, times := 1) -> void:
	var shown := _schedule.events[slot]
	if shown != null and shown.moves:
		sum.add(shown.moves[_flips].move_x, shown.moves[_flips].move_y, times)


func _move_of_cycles(count: int) -> MoveSum:
	var sum := MoveSum.new()
	if _schedule.has_moves:
		var cycle := MoveSum.new()
		for slot in range(_schedule.cycle_begin, _schedule.cycle_end):
			_add_move_of_slot(cycle, slot)
		sum.add(cycle.x(), cycle.y(), count)
	return sum


# Fires nothing for a move of 0.
func _fire_move(sum: MoveSum, on_event: Callable) -> void:
	if _clip == null or (sum.x() == 0.0 and sum.y() == 0.0):
		return
	var event := FlipbookEvent.new(FlipbookEvent.Kind.MOVE, _clip.name, _clip.id, _frame())
	event.move_x = sum.x()
	event.move_y = sum.y()
	on_event.call(event)


# One event that stands for many loops.
func _merged_loops(count: int) -> FlipbookEvent:
	var event := FlipbookEvent.new(FlipbookEvent.Kind.LOOPED, _clip.name, _clip.id, _frame())
	event.count = count
	return event
