@tool
extends RefCounted
## What a [FlipbookMachine] runs. It has no states if the file has no machine.

const NameIndex := preload("../base/name_index.gd")
const Transition := preload("transition.gd")

var parameters: Array[Parameter] = []
var states: Array[State] = []
var transitions: Array[Transition] = []
## The first state's id, or -1.
var start := -1
## What looking at all the transitions takes from a step's budget.
var cost := 0
var parameter_names := NameIndex.new()
var state_names := NameIndex.new()


## -1 if there is no such state.
func find_state(name: String) -> int:
	return state_names.find(name)


## -1 if there is no such parameter.
func find_parameter(name: String) -> int:
	return parameter_names.find(name)


func is_trigger(parameter: int) -> bool:
	var exists := parameter >= 0 and parameter < parameters.size()
	return exists and parameters[parameter].type == Parameter.Type.TRIGGER


## The state with that id, or [code]null[/code]. Its transitions are gathered on the first call,
## as doing that for every state would slow the loading of a large machine.
func prepared_state(id: int) -> State:
	if id < 0 or id >= states.size():
		return null
	var state := states[id]
	if state.exit_event == null:
		state.prepare(transitions, parameters.size())
	return state


class Parameter:
	enum Type { NUMBER, BOOL, TRIGGER }

	var name := ""
	var type := Type.NUMBER
	## Its value until the game sets it.
	var value := 0.0
	## How many flicks a fired trigger waits to be used before it expires.
	var keep := 0


class State:
	var name := ""
	## Its index in the list of states.
	var id := 0
	## The clip's id, or -1.
	var clip := -1
	## Instead of [member clip]: from a [enum FlipbookMachine.Facing] to a clip's id.
	var clips := {}
	var speed := 1.0
	## Mirrors [member clip] while facing left.
	var mirror := false

	# The rest is filled in by prepare(), so that a step looks only at what matters in this state.
	var ways_out: Array[Transition] = []
	## The [code]after[/code] of each of those, in rising order.
	var afters := PackedInt64Array()
	var waits_for_end := false
	var waits_for_frame := false
	## For each parameter, the values that those compare it with, in rising order.
	var thresholds: Array[PackedFloat64Array] = []
	var exit_event: FlipbookEvent

	var _enter_events := {}

	func prepare(all: Array[Transition], parameter_count: int) -> void:
		exit_event = FlipbookEvent.new(FlipbookEvent.Kind.EXIT, name)
		for parameter in parameter_count:
			thresholds.append(PackedFloat64Array())
		for transition in all:
			if not transition.leaves(id):
				continue
			ways_out.append(transition)
			afters.append(transition.after)
			waits_for_end = waits_for_end or transition.at_end
			waits_for_frame = waits_for_frame or transition.from_frame > 0
			for condition in transition.conditions:
				thresholds[condition.parameter].append(condition.value)
		afters.sort()
		for values in thresholds:
			values.sort()

	## Whether a condition could come out differently for these two values of a parameter.
	func tells_apart(parameter: int, one: float, other: float) -> bool:
		var values := thresholds[parameter]
		if one < other:
			return values.bsearch(one, true) != values.bsearch(other, false)
		if other < one:
			return values.bsearch(other, true) != values.bsearch(one, false)
		return one != other  # One of them is not a number.

	func enter_event(clip_id: int, frame: int) -> FlipbookEvent:
		var key := Vector2i(clip_id, frame)
		if not _enter_events.has(key):
			_enter_events[key] = FlipbookEvent.new(FlipbookEvent.Kind.ENTER, name, clip_id, frame)
		return _enter_events[key]
