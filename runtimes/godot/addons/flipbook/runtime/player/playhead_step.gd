@tool
extends "playhead_events.gd"
## Moves a player's time on, and fires the events that it passes.

# What leaving a frame leads to.
enum _Edge { NEXT_FRAME, LOOP, FINISH }

# One step fires events for at most this many frame changes, which is over an hour of 1 ms frames.
# After that it still moves on to the right frame, but fires only one MOVE, for all the rest.
const _MOST_FRAME_CHANGES := 4_000_000
# A frame may have many events, so there is also a limit on the sum of their costs.
const _MOST_EVENT_COST := 32_000_000
# Without this limit, a handler that keeps starting clips would never let the step end.
const _MOST_STARTS_PER_INSTANT := 64
# When a step skips at least this many cycles, they are reported as one LOOPED event.
const _FEWEST_LOOPS_TO_MERGE := 16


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
	if left <= 0:
		return 0
	_time = starts[next] + past if wraps else _time + step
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
			continue
		_frame_events_pending = visits_each_frame
		if edge == _Edge.LOOP:
			remaining -= _loop(remaining, has_looped, on_event if listens else Callable(), summed)
			has_looped = true
	if summed != null:
		_fire_move(summed, on_event)


# Scales a step by the speed. Fractions of a flick carry over to the next step, so no time is lost.
# The step is multiplied in two parts to avoid overflow.
func _to_clip_time(step: int) -> int:
	const PER_MILLISECOND := float(Flicks.PER_MILLISECOND)
	var speed := absi(_speed)
	if speed == Flicks.NORMAL_SPEED:
		return step
	@warning_ignore("integer_division")
	var whole := step / Flicks.NORMAL_SPEED
	if whole / PER_MILLISECOND * speed > Flicks.LONGEST / PER_MILLISECOND:
		return Flicks.LONGEST
	var part := step % Flicks.NORMAL_SPEED * speed + _speed_remainder
	_speed_remainder = part % Flicks.NORMAL_SPEED
	@warning_ignore("integer_division")
	return whole * speed + part / Flicks.NORMAL_SPEED


# What is left of a step after a handler has changed the speed.
func _rescaled(remaining: int, old_speed: int, unplayed_step: int) -> int:
	if old_speed == 0:
		return _to_clip_time(unplayed_step)
	return Flicks.nearest(float(remaining) * absi(_speed) / absi(old_speed))


func _time_to_frame_change() -> int:
	var now := _time if _schedule.cycles <= 1 else _schedule.local(_time)
	return now - _schedule.starts[_slot] + 1 if _backwards else _schedule.starts[_slot + 1] - now


# Jumps over frames, but never past the start or end of the cycle. Returns how far.
func _skip_frames_in_cycle(remaining: int) -> int:
	var now := _schedule.local(_time)
	var intro := _schedule.intro
	var room_behind := now - intro if now >= intro else now
	var room_ahead := maxi(intro + _schedule.cycle - 1 - now, 0)
	var distance := mini(remaining, room_behind if _backwards else room_ahead)
	_time += -distance if _backwards else distance
	_slot = _schedule.slot_at(_schedule.local(_time))
	return distance


# Leaves a frame that has `distance` left.
func _go_forward(distance: int) -> _Edge:
	_time += distance
	if _slot + 1 == _schedule.cycle_end:
		if _schedule.loops:
			_time = _schedule.intro
			_slot = _schedule.cycle_begin
			return _Edge.LOOP
		if _time < _schedule.intro + _schedule.cycles * _schedule.cycle:
			_slot = _schedule.cycle_begin
			return _Edge.LOOP
	if _slot == _schedule.last_slot:
		_finished = true
		_spans_out_of_date = true
		return _Edge.FINISH
	_slot += 1
	return _Edge.NEXT_FRAME


func _go_back(distance: int) -> _Edge:
	_time -= distance
	var at_cycle_start := _slot == _schedule.cycle_begin
	if _schedule.loops and (at_cycle_start or _slot == 0):
		_time = _schedule.length - 1
	elif not at_cycle_start or _time < _schedule.intro:
		if _slot > 0:
			_slot -= 1
			return _Edge.NEXT_FRAME
		_time = 0
		_finished = true
		_spans_out_of_date = true
		return _Edge.FINISH
	_slot = _schedule.cycle_end - 1
	return _Edge.LOOP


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


func _cycles_within(remaining: int) -> int:
	@warning_ignore("integer_division")
	var count := remaining / _schedule.cycle
	if _schedule.loops:
		return count
	var cycle := _schedule.cycle_at(_time)
	return mini(count, cycle if _backwards else _schedule.cycles - 1 - cycle)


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
