@tool
extends "machine_state.gd"
## Finds the transition that wins a check, and takes it.

const Rules := preload("transition_rules.gd")

# The budget keeps a huge step from hanging, and is counted alike in every runtime. Each stop and
# each search of the transitions costs this. Each transition, `from` entry and condition costs 1,
# whichever state it leaves, and so does each event.
const _STOP_COST := 8

var _budget := 0
# What another search would cost while the machine is settled.
var _settled_cost := 0
# What the winner of the last search does.
var _effect := Rules.Effect.KEEPS_STATE
# The last stop was the end of a cycle of this state's clip.
var _just_looped := false
# The states that the present check has entered.
var _entered := PackedInt32Array()


# Takes transitions until none wins. It also stops rather than enter a state twice, which would go
# on for ever.
func _check_transitions(on_event: Callable) -> void:
	_is_settled = false
	if _state_events_pending:
		_fire_state_events(on_event)
	_entered.clear()
	while not _state_events_pending:
		_budget -= _STOP_COST
		if _budget < 0:
			return
		var winner := _apply_winner()
		if _effect != Rules.Effect.ENTERS_STATE:
			_is_settled = not _needs_check
			return
		if _entered.has(winner.to):
			return
		_entered.append(winner.to)
		_last_transition = winner.index
		_enter_state(
			winner.to, KeepPhase.Keep.IN_CYCLE if winner.keep_phase else KeepPhase.Keep.NOTHING
		)
		_fire_state_events(on_event)


# Searches the transitions from the top, and does all that the winner does except enter its state.
# A pending transition still counts as holding, so only those above it are looked at.
func _apply_winner() -> Transition:
	var winner: Transition = null
	var finished := _player._finished or _player._clip == null
	var values := _parameters.values
	_effect = Rules.Effect.KEEPS_STATE
	_needs_check = false
	for transition in _state.ways_out:
		if transition == _pending:
			break
		if not _holds(transition, finished, values):
			continue
		for trigger in transition.triggers:
			_parameters.assign(trigger, 0.0)
		if transition.release:
			_release_for(transition)
			finished = _player._finished or _player._clip == null
		var effect := Rules.effect_of(transition, _state.id, finished)
		if effect != Rules.Effect.SEARCH_GOES_ON:
			winner = transition
			_effect = effect
			break

	var cost := _pending.cost_above if _pending != null else _graph.cost
	_settled_cost = winner.cost_through if winner != null else cost
	_budget -= _settled_cost
	if _effect == Rules.Effect.WAITS_FOR_FINISH:
		_pending = winner
		_settled_cost = winner.cost_above
	if _effect != Rules.Effect.KEEPS_STATE or _pending == null:
		return winner
	_effect = Rules.Effect.ENTERS_STATE if finished else Rules.Effect.WAITS_FOR_FINISH
	return _pending


# These are the parts of a transition's status, but the first that fails saves looking at the rest.
func _holds(transition: Transition, finished: bool, values: PackedFloat64Array) -> bool:
	if _time_in_state < transition.after or (transition.at_end and not (finished or _at_cycle_end)):
		return false
	for condition in transition.conditions:
		if not condition.holds(values):
			return false
	if finished or transition.from_frame == 0:
		return true
	return Rules.reaches_frame(transition, _player.frame(), _player._clip.frames.size())


func _release_for(transition: Transition) -> void:
	_player.release()
	if not (transition.at_end and _at_cycle_end):
		return
	# The cycle that has just ended was the last, so go on to the outro and not round again. Other
	# transitions may hold there.
	_at_cycle_end = false
	_needs_check = true
	_player._seek(_player._schedule.intro + _player._schedule.cycle)
	_player._frame_events_pending = not _player._finished


func _fire_state_events(on_event: Callable) -> void:
	var listens := not on_event.is_null()
	if listens:
		_player._end_interrupted_spans(on_event)
	var now := _state
	var before := _reported_state
	var before_is_gone := _reported_state_is_gone
	_state_events_pending = false
	_just_looped = false
	_reported_state = now
	_reported_state_is_gone = false
	if not listens:
		return
	if before_is_gone:
		_fire_exit_of_gone_state(on_event)
	if before != null:
		on_event.call(before.exit_event)
	on_event.call(now.enter_event(_player.clip(), _player.frame()))


func _fire_exit_of_gone_state(on_event: Callable) -> void:
	on_event.call(FlipbookEvent.new(FlipbookEvent.Kind.EXIT, Text.from_utf8(_gone_name)))
