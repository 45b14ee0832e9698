@tool
extends "machine_transitions.gd"
## Moves a machine's time on.
##
## A step is cut into stops: the instants at which a frame ends or an [code]after[/code] comes due.
## Transitions are checked at the stops, so the result does not depend on how long the steps are.

const MoveSum := preload("../base/move_sum.gd")
const Repeats := preload("repeats.gd")
const Edge := FlipbookPlayer._Edge

const _STEP_BUDGET := 32_000_000
# Without this limit, a handler that keeps changing the state would never let time move.
const _MOST_CHECKS_PER_INSTANT := 64
# A step with fewer stops is not worth looking for repeats in.
const _STOPS_BEFORE_REPEATS := 32
const _NEVER := 0x7FFFFFFFFFFFFFFF

# What is left of the step.
var _remaining := 0
# The array of events, during a step whose handler only appends to that.
var _collected: Variant = null
# What the last stop did to the clip.
var _edge := Edge.NEXT_FRAME


# A handler may change the machine in any way, so the machine is read afresh after each event.
func _run_step(step: int, on_event: Callable) -> void:
	var stops := 0
	var repeats: Repeats = null
	_remaining = step
	# A settled machine leaves out its first check, but pays for it.
	_budget = _STEP_BUDGET - (_STOP_COST + _settled_cost if _is_settled else 0)
	_needs_check = not _is_settled
	_until_check = 0
	_player._countdown = 0
	_at_cycle_end = false  # A copy that was made inside a handler may still have it set.
	_just_looped = false
	while true:
		_resolve_instant(on_event)
		_budget -= _STOP_COST
		if _budget < 0:
			_run_without_budget(on_event)
			return
		stops += 1
		if repeats != null:
			_skip_repeats(repeats)
		elif stops == _STOPS_BEFORE_REPEATS and (_collected != null or on_event.is_null()):
			repeats = Repeats.new(self, _collected)
		var is_used_up := _remaining == 0 and _unplayed_clip_time < Flicks.NORMAL_SPEED
		if is_used_up or not _move_to_next_stop(on_event):
			break
	if _is_settled:
		_start_countdown()


func _skip_repeats(repeats: Repeats) -> void:
	if _time_in_state == 0:
		var skipped := repeats.at_entry(_remaining)
		_remaining -= skipped
		_parameters.pass_time(skipped)
	elif _edge == Edge.LOOP:
		var skipped := repeats.at_loop(mini(_remaining, _time_to_next_after()))
		_remaining -= skipped
		_pass_time(skipped)


# Does all that happens at one instant: first the transitions, then the frame's events. If a handler
# changes something, the transitions are checked again.
func _resolve_instant(on_event: Callable) -> void:
	for attempt in _MOST_CHECKS_PER_INSTANT:
		if _needs_check:
			_check_transitions(on_event)
		_at_cycle_end = false
		if _needs_check:
			continue
		if on_event.is_null():
			_player._pass_frame_events()
			return
		_budget -= _player._fire_frame_events(on_event)
		if not _needs_check:
			return
	_is_settled = false


# Returns false once the step is used up.
func _move_to_next_stop(on_event: Callable) -> bool:
	_budget -= _graph.cost
	_edge = Edge.NEXT_FRAME
	var until_after := _time_to_next_after()
	var time := mini(_remaining, until_after)
	var waits_for_end := _state.waits_for_end or _pending != null
	var waits_for_frame := _state.waits_for_frame
	if _just_looped and not (waits_for_end or waits_for_frame) and _skip_cycles(time, on_event):
		return true

	var until_frame := _NEVER
	var played := 0
	if _player._clip != null and not _player._finished:
		until_frame = _player._time_to_frame_change()
		if _speed > 0:
			var distance := mini(until_frame, Flicks.LONGEST_SCALED)
			time = mini(time, Flicks.to_cover(distance, _speed, _unplayed_clip_time))
			_unplayed_clip_time += time * _speed
			@warning_ignore("integer_division")
			played = mini(distance, _unplayed_clip_time / Flicks.NORMAL_SPEED)
			_unplayed_clip_time -= played * Flicks.NORMAL_SPEED
	if time == 0 and played == 0:
		return false
	_remaining -= time
	_pass_time(time)

	if played > 0:
		_edge = _move_player(played, until_frame)
	_at_cycle_end = _edge == Edge.LOOP and _player._schedule.loops
	_just_looped = _at_cycle_end
	_needs_check = (
		time == until_after
		or (waits_for_end and (_at_cycle_end or _edge == Edge.FINISH))
		or (waits_for_frame and played == until_frame)
	)
	if _edge == Edge.FINISH:
		_player._report_finish(on_event)
	elif _edge == Edge.LOOP and not on_event.is_null():
		on_event.call(_player._clip.looped)
	return true


# Nothing fires here, because the machine checks its transitions first.
func _move_player(played: int, until_frame: int) -> Edge:
	_player._just_started = false
	if played < until_frame:
		_player._time += played
		_player._frame_events_pending = false
		return Edge.NEXT_FRAME
	var edge := _player._go_forward(played)
	_player._frame_events_pending = edge != Edge.FINISH
	return edge


# Jumps over the whole cycles in `time`, if they are many and have no events to fire. That starts
# only right after a LOOPED event, so that a handler has had its chance to react to it.
func _skip_cycles(time: int, on_event: Callable) -> bool:
	var schedule := _player._schedule
	var listens := not on_event.is_null()
	if _speed != Flicks.NORMAL_SPEED or schedule == null or not schedule.loops:
		return false
	@warning_ignore("integer_division")
	var cycles := time / schedule.cycle
	if cycles < FlipbookPlayer._FEWEST_LOOPS_TO_MERGE or _player._time != schedule.intro:
		return false
	if _player._finished or (listens and schedule.has_events):
		return false
	_needs_check = cycles * schedule.cycle == _time_to_next_after()
	_remaining -= cycles * schedule.cycle
	_pass_time(cycles * schedule.cycle)
	_at_cycle_end = true
	_player._frame_events_pending = true
	if not listens:
		return true
	var looped := _player._merged_loops(cycles)
	if schedule.has_moves:
		_budget -= schedule.cycle_end - schedule.cycle_begin
		var whole := _player._move_of_cycles(cycles)
		var skipped := MoveSum.new()
		skipped.add(whole.x(), whole.y())
		# The last cycle ends in a frame that is entered only if no transition comes first.
		_player._add_move_of_slot(skipped, _player._slot, -1)
		_player._fire_move(skipped, on_event)
	on_event.call(looped)
	return true


func _time_to_next_after() -> int:
	var afters := _state.afters
	var next := afters.bsearch(_time_in_state, false)
	return afters[next] - _time_in_state if next < afters.size() else _NEVER


# Counts time in the state, and lets the triggers expire. The clip is moved separately.
func _pass_time(time: int) -> void:
	_time_in_state = mini(_time_in_state + time, Flicks.LONGEST)
	if _parameters.fired:
		_parameters.pass_time(time)


# The rest of the step passes in this state, and only its moves are reported.
func _run_without_budget(on_event: Callable) -> void:
	_is_settled = false
	_pass_time(_remaining)
	var clip_time := _to_clip_time(_remaining)
	if _player._clip != null:
		_player._run_step(clip_time, on_event, null if on_event.is_null() else MoveSum.new())


# Scales a time of any length by the state's speed, in two parts to avoid overflow.
func _to_clip_time(time: int) -> int:
	var rate := _speed if _player._clip != null and not _player._finished else 0
	@warning_ignore("integer_division")
	var whole := time / Flicks.NORMAL_SPEED
	@warning_ignore("integer_division")
	if rate > 0 and whole > Flicks.LONGEST / rate:
		return Flicks.LONGEST
	var part := time % Flicks.NORMAL_SPEED * rate + _unplayed_clip_time
	_unplayed_clip_time = part % Flicks.NORMAL_SPEED
	@warning_ignore("integer_division")
	return whole * rate + part / Flicks.NORMAL_SPEED


# Works out for how long steps can pass the transitions by. At speed 1 the player then moves itself,
# by its own countdown. At another, the machine moves it, and only within its frame.
func _start_countdown() -> void:
	_until_check = mini(_time_to_next_after(), Flicks.LONGEST)
	if _player._clip == null or _player._finished or _speed == 0:
		return
	var until_frame := _player._time_to_frame_change()
	if _speed != Flicks.NORMAL_SPEED:
		var distance := mini(until_frame, Flicks.LONGEST_SCALED)
		_until_check = mini(_until_check, Flicks.to_cover(distance, _speed, _unplayed_clip_time))
		return
	_player._countdown = until_frame
	if _state.waits_for_frame:
		_until_check = mini(_until_check, until_frame)
	elif _state.waits_for_end or _pending != null:
		_until_check = mini(_until_check, _player._schedule.length - _player._time)


# Moves a player that has no countdown of its own, by a step that is shorter than `_until_check`.
# Returns false if there is more to do than that.
func _step_within_frame(step: int, listens: bool) -> bool:
	if _player._countdown > 0 or (listens and _player._spans_out_of_date):
		return false
	if _speed > 0 and _player._clip != null and not _player._finished:
		_player._time += _to_clip_time(step)
	return true


# A reload may leave no states at all. What had begun must still end.
func _leave_last_state(on_event: Callable) -> void:
	var owes_exit := _reported_state_is_gone
	if not on_event.is_null():
		_player._end_interrupted_spans(on_event)
	_reported_state_is_gone = false
	if owes_exit and not on_event.is_null():
		_fire_exit_of_gone_state(on_event)
