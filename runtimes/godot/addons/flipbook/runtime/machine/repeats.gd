@tool
extends RefCounted
## Notices when a long step goes round in circles, and does many rounds at once.
##
## The other runtimes visit every stop, which takes a script seconds. This gives the same events and
## spends the same budget. It serves only where no handler could interfere between two rounds.

const Flicks := preload("../base/flicks.gd")
const Machine := preload("machine_transitions.gd")

## Some machines never come round, so the search ends after this many entries into states.
const _MOST_ENTRIES := 16_384

var _machine: Machine
var _events: Array[FlipbookEvent] = []
# From how the machine stood as it entered a state, to the mark that was made then.
var _entries := {}
# The same for the last loop of the state's clip.
var _at_last_loop := []
var _last_loop: Mark


## [param collected] is the array of the step's events, or [code]null[/code] if none are wanted.
func _init(machine: Machine, collected: Variant) -> void:
	_machine = machine
	if collected != null:
		_events = collected


## Call at each stop where the time in the state is 0. Returns the time that it has skipped.
func at_entry(remaining: int) -> int:
	_at_last_loop = []
	if _entries.size() == _MOST_ENTRIES:
		return 0
	var standing := _standing() + [_machine._player._time, _machine._unplayed_clip_time]
	var before: Mark = _entries.get(standing)
	if before == null or before.remaining == remaining:
		_entries[standing] = Mark.new(_events.size(), _machine._budget, remaining)
		return 0
	_entries.clear()
	var time := before.remaining - remaining
	@warning_ignore("integer_division")
	return time * _repeat_since(before, remaining / time)


## Call at each other stop where the clip has looped. Skips less than [param limit], and returns it.
func at_loop(limit: int) -> int:
	var standing := _standing()
	var before := _last_loop if standing == _at_last_loop else null
	_at_last_loop = standing
	_last_loop = Mark.new(_events.size(), _machine._budget, 0)
	if before == null or _machine._unplayed_clip_time >= _machine._speed:
		return 0
	var player := _machine._player
	var cycle := player._schedule.cycle
	# Only a float holds this product. One cycle fewer makes up for its rounding.
	var clip_time := Flicks.nearest(float(limit - 1) * _machine._speed / Flicks.NORMAL_SPEED)
	var distance := cycle * _repeat_since(before, player._cycles_within(clip_time) - 1)
	if not player._schedule.loops:
		player._time += distance
	_at_last_loop = []
	return _time_to_play(distance)


# All that decides what the machine does next, apart from its times. A trigger can only go, and one
# that lasted through a round has had no effect, so their number is enough.
func _standing() -> Array:
	var player := _machine._player
	return [
		_machine._state,
		_machine._state.afters.bsearch(_machine._time_in_state, false),
		_machine._pending,
		_machine._last_transition,
		_machine._needs_check,
		_machine._just_looped,
		_machine._heading.shown_side,
		_machine._parameters.fired.size(),
		player._schedule,
		player._slot,
		player._finished,
		player._released,
		player._open_spans,
	]


# Repeats the events and the costs since a mark as often as the budget allows, and returns that.
func _repeat_since(mark: Mark, most: int) -> int:
	var cost := mark.budget - _machine._budget
	@warning_ignore("integer_division")
	var count := maxi(mini(most, _machine._budget / cost), 0)
	_machine._budget -= count * cost
	FlipbookPlayer._repeat_events(_events, mark.event_count, count)
	return count


# The clip's time is divided in two parts to avoid overflow.
func _time_to_play(distance: int) -> int:
	var speed := _machine._speed
	var missing := distance % speed * Flicks.NORMAL_SPEED - _machine._unplayed_clip_time
	_machine._unplayed_clip_time = posmod(-missing, speed)
	@warning_ignore("integer_division")
	return distance / speed * Flicks.NORMAL_SPEED + (missing + _machine._unplayed_clip_time) / speed


## How far a step had got.
class Mark:
	var event_count: int
	var budget: int
	var remaining: int

	func _init(events: int, budget_left: int, time_left: int) -> void:
		event_count = events
		budget = budget_left
		remaining = time_left
