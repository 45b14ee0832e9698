@tool
extends "playhead.gd"
## Moves a playhead through its clip's slots, and fires nothing.

# What leaving a frame leads to.
enum _Edge { NEXT_FRAME, LOOP, FINISH }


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


func _cycles_within(remaining: int) -> int:
	@warning_ignore("integer_division")
	var count := remaining / _schedule.cycle
	if _schedule.loops:
		return count
	var cycle := _schedule.cycle_at(_time)
	return mini(count, cycle if _backwards else _schedule.cycles - 1 - cycle)
