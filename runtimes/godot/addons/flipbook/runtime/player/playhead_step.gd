@tool
extends "playhead_events.gd"
## Moves a player's time on, and fires the events that it passes.

# One step fires events for at most this many frame changes, which is over an hour of 1 ms frames.
# After that it still moves on to the right frame, but fires only one MOVE, for all the rest.
const _MOST_FRAME_CHANGES := 4_000_000
# A frame may have many events, so there is also a limit on the sum of their costs.
const _MOST_EVENT_COST := 32_000_000
# Without this limit, a handler that keeps starting clips would never let the step end.
const _MOST_STARTS_PER_INSTANT := 64
# When a step skips at least this many cycles, they are reported as one LOOPED event.
const _FEWEST_LOOPS_TO_MERGE := 16

# The array of events, during a step whose handler only appends to that.
var _collected: Variant = null


# Nearly every step stays in its frame, or ends in the next one with nothing to fire. This handles
# those, and returns the countdown. For any other it returns 0 and changes nothing.
func _step_quietly(step: int, listens: bool) -> int:
	var past := step - _countdown
	if step < 0 or _countdown == 0 or (listens and _spans_out_of_date):
		return 0
	if past < 0:
		_time += step
		_countdown = -past
		return _countdown
	var next := _slot + 1
	var wraps := next >= _schedule.cycle_end
	if wraps:
		if listens or not _schedule.loops or _queued != null:
			return 0
		next = _schedule.cycle_begin
	elif listens and (_open_spans != null or _schedule.events[next] != null):
		return 0
	var starts := _schedule.starts
	var left := starts[next + 1] - starts[next] - past
	if left > 0:
		_time = starts[next] + past if wraps else _time + step
	elif listens or not _schedule.loops or _queued != null:
		return 0
	else:
		# Without a handler, any time in an endless loop can be found by division.
		_time = _schedule.wrapped(_time + mini(step, Flicks.LONGEST))
		next = _schedule.slot_at(_time)
		left = starts[next + 1] - _time
	_slot = next
	_countdown = left
	_spans_out_of_date = not listens
	return left


# A handler may change the player in any way, or step it, so the player is read afresh after each
# event and the step's own state is local. Once `summed` is set, the handler gets only the sum of
# the moves, as the step ends. A game would otherwise lose its place.
func _run_step(step: int, on_event: Callable, summed: MoveSum = null) -> void:
	var listens := summed == null and not on_event.is_null()
	var speed := _speed
	var remaining := step if speed == Flicks.NORMAL_SPEED else _to_clip_time(step)
	var frame_changes := 0
	var event_cost := 0
	var starts_this_instant := 0
	var has_looped := false
	# The frame changes, the event cost and the number of events at the clip's last loop.
	var last_loop := Vector3i.ZERO
	_just_started = false
	while true:
		_countdown = 0
		if _speed != speed:
			remaining = _rescaled(remaining, speed, step if frame_changes == 0 else 0)
			speed = _speed
		if _paused or _clip == null:
			_is_settled = false
			break
		if not listens:
			_spans_out_of_date = true
		if _frame_events_pending or (listens and _spans_out_of_date):
			starts_this_instant += 1
			if starts_this_instant > _MOST_STARTS_PER_INSTANT:
				break
			if listens:
				event_cost += _fire_frame_events(on_event)
			else:
				_enter_frame_unheard(summed)
			continue
		if _finished:
			_is_settled = true
			if _start_queued():
				continue
			break

		var visits_each_frame := (
			(listens and _schedule.has_events)
			or ((listens or summed != null) and _schedule.has_moves)
		)
		var until_change := _time_to_frame_change()
		if remaining >= until_change and frame_changes > 0 and not visits_each_frame:
			remaining -= _skip_frames_in_cycle(remaining)
			until_change = _time_to_frame_change()
		if remaining < until_change:
			_time += -remaining if _backwards else remaining
			_countdown = until_change - remaining if speed == Flicks.NORMAL_SPEED else 0
			_is_settled = true
			break

		remaining -= until_change
		starts_this_instant = 0
		frame_changes += 1
		if listens and (frame_changes > _MOST_FRAME_CHANGES or event_cost > _MOST_EVENT_COST):
			listens = false
			summed = MoveSum.new()
			visits_each_frame = _schedule.has_moves
		var edge := _go_back(until_change) if _backwards else _go_forward(until_change)
		if edge == _Edge.FINISH:
			_report_finish(on_event if listens else Callable())
			last_loop = Vector3i.ZERO
			continue
		_frame_events_pending = visits_each_frame
		if edge == _Edge.LOOP:
			remaining -= _loop(remaining, has_looped, on_event if listens else Callable(), summed)
			if has_looped and listens and _collected != null and _schedule.has_events:
				var events: Array[FlipbookEvent] = _collected
				var cycle := Vector3i(frame_changes, event_cost, events.size()) - last_loop
				var count := _repeat_cycle(events, last_loop, cycle, remaining)
				remaining -= count * _schedule.cycle
				last_loop += cycle * (count + 1)
				frame_changes = last_loop.x
				event_cost = last_loop.y
			has_looped = true
	if summed != null:
		_fire_move(summed, on_event)


# Reports a loop, and jumps over whole cycles when there are no frame events to fire. Returns the
# time of those. A step's first loop is never merged, so that a handler can react at its instant.
func _loop(remaining: int, has_looped: bool, on_event: Callable, summed: MoveSum) -> int:
	var listens := not on_event.is_null()
	var starts_queued := _queued != null and _schedule.loops
	var skipped := 0
	if not starts_queued and (not listens or (has_looped and not _schedule.has_events)):
		skipped = _cycles_within(remaining)
	if skipped < (_FEWEST_LOOPS_TO_MERGE if listens else 1):
		if listens and _backwards:
			on_event.call(_clip.event_of(FlipbookEvent.Kind.LOOPED, _frame()))
		elif listens:
			on_event.call(_clip.looped)
		if starts_queued:
			_start_queued()
		return 0

	var distance := skipped * _schedule.cycle
	if not _schedule.loops:
		_time += -distance if _backwards else distance
	if listens:
		var looped := _merged_loops(skipped + 1)
		_fire_move(_move_of_cycles(skipped), on_event)
		on_event.call(looped)
	elif summed != null:
		var move := _move_of_cycles(skipped)
		summed.add(move.x(), move.y())
	return distance


# Each cycle fires what the last one did, so its events are copied for as many as the step and its
# limits allow. Returns that number. `before` is the tally at the last cycle's start.
func _repeat_cycle(
	events: Array[FlipbookEvent], before: Vector3i, cycle: Vector3i, remaining: int
) -> int:
	if before == Vector3i.ZERO:
		return 0
	var left := Vector3i(_MOST_FRAME_CHANGES, _MOST_EVENT_COST, 0) - before - cycle
	@warning_ignore("integer_division")
	var count := mini(_cycles_within(remaining), mini(left.x / cycle.x, left.y / maxi(cycle.y, 1)))
	_repeat_events(events, before.z, count)
	if not _schedule.loops:
		_time += count * (-_schedule.cycle if _backwards else _schedule.cycle)
	return count


func _enter_frame_unheard(summed: MoveSum) -> void:
	if summed != null:
		_add_move_of_slot(summed, _slot)
	_pass_frame_events()


func _report_finish(on_event: Callable) -> void:
	if not on_event.is_null():
		var finished := _clip.event_of(FlipbookEvent.Kind.FINISHED, _frame())
		_fire_frame_events(on_event)
		on_event.call(finished)


func _start_queued() -> bool:
	if _queued == null:
		return false
	_start(_queued)
	return true
