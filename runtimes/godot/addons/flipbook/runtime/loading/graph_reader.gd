@tool
extends RefCounted
## Reads and validates a descriptor's machine, once its clips are read.

const Limits := preload("../base/limits.gd")
const NameIndex := preload("../base/name_index.gd")
const Graph := preload("../data/graph.gd")
const Transition := preload("../data/transition.gd")
const Field := preload("json_field.gd")

## How the file spells the values of each enum, in their order.
const TYPES: Array[String] = ["number", "bool", "trigger"]
const OPS: Array[String] = ["==", "!=", "<", "<=", ">", ">="]
const FACINGS: Array[String] = [
	"right", "down_right", "down", "down_left", "left", "up_left", "up", "up_right"
]

var _graph: Graph
var _clip_names: NameIndex


func _init(graph: Graph, clip_names: NameIndex) -> void:
	_graph = graph
	_clip_names = clip_names


func read(root: Field) -> void:
	_graph.parameters.assign(root.at("parameters").list(_read_parameter, Limits.PARAMETERS))
	_graph.states.assign(root.at("states").list(_read_state, Limits.STATES))
	if not _graph.states.is_empty():
		_graph.start = _read_state_id(root.at("start")) if root.has("start") else 0
	_graph.transitions.assign(root.at("transitions").list(_read_transition, Limits.TRANSITIONS))
	for index in _graph.transitions.size():
		var transition := _graph.transitions[index]
		transition.index = index
		transition.cost_above = _graph.cost
		_graph.cost += 1 + transition.from.size() + transition.conditions.size()
		transition.cost_through = _graph.cost


func _read_parameter(field: Field) -> Graph.Parameter:
	var parameter := Graph.Parameter.new()
	parameter.name = field.at("name").new_name(_graph.parameter_names, "parameter")
	parameter.type = field.at("type").one_of(TYPES) as Graph.Parameter.Type
	if field.has("value"):
		parameter.value = field.at("value").number_or_flag()
	if field.has("keep"):
		parameter.keep = field.at("keep").time()
	return parameter


func _read_state(field: Field) -> Graph.State:
	var state := Graph.State.new()
	state.name = field.at("name").new_name(_graph.state_names, "state")
	state.id = _graph.find_state(state.name)
	if field.has("clips"):
		var sides := field.at("clips")
		for facing in FACINGS.size():
			if sides.has(FACINGS[facing]):
				state.clips[facing] = sides.at(FACINGS[facing]).id_in(_clip_names, "clip")
		if state.clips.is_empty():
			sides.fail("must name a clip for a side, such as right or down_left")
	elif field.at("clip").json != null:
		state.clip = field.at("clip").id_in(_clip_names, "clip")
	if field.has("speed"):
		state.speed = field.at("speed").number_in(0, Limits.SPEED)
	state.mirror = field.flag("mirror")
	return state


func _read_state_id(field: Field) -> int:
	return field.id_in(_graph.state_names, "state")


func _read_transition(field: Field) -> Transition:
	var transition := Transition.new()
	transition.from_any = not field.has("from")
	transition.from = PackedInt32Array(field.at("from").list(_read_state_id, Limits.STATES))
	transition.to = _read_state_id(field.at("to"))
	transition.conditions.assign(field.at("when").list(_read_condition, Limits.CONDITIONS))
	for condition in transition.conditions:
		if _graph.is_trigger(condition.parameter):
			transition.triggers.append(condition.parameter)
	if field.has("after"):
		transition.after = field.at("after").time()
	transition.at_end = field.flag("atEnd")
	transition.restart = field.flag("restart")
	transition.keep_phase = field.flag("keepPhase")
	transition.release = field.flag("release")
	if field.has("fromFrame"):
		transition.from_frame = field.at("fromFrame").integer(0, Limits.FRAMES_IN_CLIP)
	return transition


func _read_condition(field: Field) -> Transition.Condition:
	var condition := Transition.Condition.new()
	if not field.json is Array or field.list_size() != 3:
		field.fail("must be [parameter, op, value]")
		return condition
	condition.parameter = field.entry(0).id_in(_graph.parameter_names, "parameter")
	condition.op = field.entry(1).one_of(OPS) as Transition.Condition.Op
	condition.value = field.entry(2).number_or_flag()
	var tests_true := condition.op == Transition.Condition.Op.EQUAL and condition.value == 1.0
	if _graph.is_trigger(condition.parameter) and not tests_true:
		field.fail("a trigger can only be tested as == true")
	return condition
