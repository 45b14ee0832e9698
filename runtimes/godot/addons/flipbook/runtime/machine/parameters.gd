@tool
extends RefCounted
## The values of a machine's parameters.

const Graph := preload("../data/graph.gd")
const Parameters := preload("parameters.gd")

var declared: Array[Graph.Parameter] = []
## What a game reads. A trigger is 1 while it holds.
var values := PackedFloat64Array()
## 1 for each that the game has set. Only those are saved, or kept in a reload.
var is_set := PackedByteArray()
## From the id of each trigger that holds, to the flicks left of its keep, plus 1.
var fired := {}


func copy_from(other: Parameters) -> void:
	declared = other.declared
	values = other.values.duplicate()
	is_set = other.is_set.duplicate()
	fired = other.fired.duplicate()


## Returns whether that changes what a game reads.
func assign(id: int, value: float) -> bool:
	var type := declared[id].type
	if type != Graph.Parameter.Type.NUMBER:
		value = 1.0 if value != 0.0 else 0.0
	if type == Graph.Parameter.Type.TRIGGER:
		if value == 0.0:
			fired.erase(id)
		else:
			# A trigger still holds at the very end of its keep, hence the extra flick.
			fired[id] = declared[id].keep + 1.0
	var changes := value != values[id]
	values[id] = value
	is_set[id] = 1
	return changes


## Lets the triggers expire.
func pass_time(time: int) -> void:
	for id in values.size():
		if fired.has(id):
			fired[id] -= time
			if fired[id] <= 0.0:
				assign(id, 0.0)


## Keeps the values that the game has set, where a parameter still has its name and its type.
func rebind(parameters: Array[Graph.Parameter]) -> void:
	var old := Parameters.new()
	old.copy_from(self)
	var old_ids := {}
	for id in declared.size():
		if is_set[id] == 1:
			old_ids[declared[id].name] = id
	declared = parameters
	values.resize(declared.size())
	is_set.resize(declared.size())
	fired.clear()
	for id in declared.size():
		var parameter := declared[id]
		var old_id: int = old_ids.get(parameter.name, -1)
		is_set[id] = int(old_id >= 0 and old.declared[old_id].type == parameter.type)
		if is_set[id] == 0:
			values[id] = 0.0 if parameter.type == Graph.Parameter.Type.TRIGGER else parameter.value
			continue
		values[id] = old.values[old_id]
		if old.fired.has(old_id):
			fired[id] = old.fired[old_id]
