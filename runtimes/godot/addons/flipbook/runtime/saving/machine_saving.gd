@tool
extends RefCounted
## Saves and restores a machine.

## The flags, from the lowest bit.
enum Flag {
	HAS_STATE,
	HAS_LAST,
	HAS_PENDING,
	OWES_EXIT,
	OWES_ENTER,
	HAS_TURNED,
	FACES_LEFT,
	FLIP_X,
}

const Flicks := preload("../base/flicks.gd")
const Limits := preload("../base/limits.gd")
const Text := preload("../base/text.gd")
const Graph := preload("../data/graph.gd")
const Heading := preload("../machine/heading.gd")
const MachineState := preload("../machine/machine_state.gd")
const Parameters := preload("../machine/parameters.gd")
const PlayerSaving := preload("player_saving.gd")
const Saved := preload("saved_bytes.gd")
const Type := Graph.Parameter.Type

## One stop leaves over less than a flick of time at the highest speed, and a flick of the clip's.
const _MOST_UNPLAYED_TIME := (Limits.SPEED + 1) * Flicks.NORMAL_SPEED


static func save(machine: MachineState) -> PackedByteArray:
	var writer := Saved.Writer.new(Saved.MACHINE)
	var heading := machine._heading
	var has_reported := machine._reported_state != null or machine._reported_state_is_gone
	var flags: Array[bool] = [
		machine._state != null,
		machine._last_transition >= 0,
		machine._pending != null,
		machine._state_events_pending and has_reported,
		machine._state_events_pending and machine._state != null,
		heading.has_turned,
		heading.faces_left,
		machine._flip_x,
	]
	PlayerSaving.write(machine._player, writer)
	writer.flags(flags)
	writer.number(1, heading.nearest_side)
	writer.number(1, heading.shown_side)
	if flags[Flag.HAS_TURNED]:
		writer.real(heading.angle)
	if flags[Flag.HAS_STATE]:
		writer.key(machine._state.name)
		writer.number(8, machine._time_in_state)
		writer.number(4, machine._unplayed_clip_time)
	if flags[Flag.HAS_LAST]:
		_write_transition(machine._graph, machine._last_transition, writer)
	if flags[Flag.HAS_PENDING]:
		_write_transition(machine._graph, machine._pending.index, writer)
	if flags[Flag.OWES_EXIT]:
		_write_owed_exit(machine, writer)
	_write_parameters(machine._parameters, writer)
	return writer.finish()


## The bytes are read into [param blank], a new machine, so that a refusal changes nothing.
static func restore(machine: MachineState, blank: MachineState, bytes: PackedByteArray) -> String:
	if machine._player._descriptor == null:
		return Saved.NO_DESCRIPTOR
	var reader := Saved.Reader.new(bytes, Saved.MACHINE)
	_read(blank, reader)
	var problem := reader.finish()
	if problem.is_empty():
		# The state may play another clip by now, just as after a reload.
		blank._carry_on_in_state()
		machine._copy_from(blank)
	return problem


# Transitions have no names. One is saved as its target, and how many above it lead there too.
static func _write_transition(graph: Graph, index: int, writer: Saved.Writer) -> void:
	var target := graph.transitions[index].to
	writer.key(graph.states[target].name)
	writer.number(2, _transitions_to(graph, target).find(index))


static func _write_owed_exit(machine: MachineState, writer: Saved.Writer) -> void:
	var name := machine._gone_name
	if machine._reported_state_is_gone:
		writer.number(8, Text.key_of_bytes(name))
	else:
		name = machine._kept_name(machine._reported_state)
		writer.key(machine._reported_state.name)
	writer.number(1, name.size())
	for byte in name:
		writer.number(1, byte)


# Only those that the game has set are saved, so that the others follow the descriptor.
static func _write_parameters(parameters: Parameters, writer: Saved.Writer) -> void:
	var ids := PackedInt32Array()
	for id in parameters.declared.size():
		var is_trigger := parameters.declared[id].type == Type.TRIGGER
		if parameters.fired.has(id) if is_trigger else parameters.is_set[id] == 1:
			ids.append(id)
	writer.number(1, ids.size())
	for id in ids:
		var stored: float = parameters.fired.get(id, parameters.values[id])
		writer.key(parameters.declared[id].name)
		writer.number(1, parameters.declared[id].type)
		writer.real(stored)


static func _read(machine: MachineState, reader: Saved.Reader) -> void:
	var player := FlipbookPlayer.new()
	player._descriptor = machine._player._descriptor
	machine._player = player
	PlayerSaving.read(player, reader)
	reader.require(player.speed() == 1.0 and not player.is_paused() and player._queued == null)

	var flags := reader.flags(Flag.size())
	if flags[Flag.HAS_STATE]:
		reader.require(flags[Flag.OWES_ENTER] or not flags[Flag.OWES_EXIT])
	else:
		var has_transition := flags[Flag.HAS_LAST] or flags[Flag.HAS_PENDING]
		reader.require(not has_transition and not flags[Flag.OWES_ENTER])
	machine._flip_x = flags[Flag.FLIP_X]
	_read_heading(machine._heading, flags, reader)
	_read_state(machine, flags, reader)
	if flags[Flag.HAS_LAST]:
		machine._last_transition = _read_transition(machine._graph, reader).y
	if flags[Flag.HAS_PENDING]:
		var pending := _read_transition(machine._graph, reader)
		machine._find_pending(pending.y, pending.x)
	if flags[Flag.OWES_EXIT]:
		_read_owed_exit(machine, reader)
	for i in reader.up_to(Limits.PARAMETERS, 1):
		_read_parameter(machine._graph, machine._parameters, reader)


static func _read_heading(heading: Heading, flags: Array[bool], reader: Saved.Reader) -> void:
	heading.has_turned = flags[Flag.HAS_TURNED]
	heading.faces_left = flags[Flag.FACES_LEFT]
	heading.nearest_side = reader.up_to(7, 1)
	heading.shown_side = reader.up_to(7, 1)
	if heading.has_turned:
		heading.angle = reader.real()
		reader.require(absf(heading.angle) <= 360.0)


static func _read_state(machine: MachineState, flags: Array[bool], reader: Saved.Reader) -> void:
	if flags[Flag.HAS_STATE]:
		machine._set_state(_read_state_key(machine._graph, reader))
		machine._time_in_state = reader.up_to(Flicks.LONGEST, 8)
		machine._unplayed_clip_time = reader.up_to(_MOST_UNPLAYED_TIME, 4)
	if flags[Flag.HAS_STATE] != (machine._state != null):
		reader.refuse(Saved.MISSING_STATE)
	machine._state_events_pending = flags[Flag.OWES_ENTER] or not flags[Flag.HAS_STATE]
	if not machine._state_events_pending:
		machine._reported_state = machine._state


static func _read_state_key(graph: Graph, reader: Saved.Reader) -> Graph.State:
	return graph.prepared_state(graph.state_names.find_key(reader.key()))


# Returns its target and its index, each -1 if it is gone.
static func _read_transition(graph: Graph, reader: Saved.Reader) -> Vector2i:
	var target := graph.state_names.find_key(reader.key())
	var above := reader.number(2)
	var indices := _transitions_to(graph, target)
	return Vector2i(target, indices[above] if above < indices.size() else -1)


static func _read_owed_exit(machine: MachineState, reader: Saved.Reader) -> void:
	machine._reported_state = _read_state_key(machine._graph, reader)
	machine._reported_state_is_gone = machine._reported_state == null
	for i in reader.up_to(MachineState._LONGEST_KEPT_NAME, 1):
		machine._gone_name.append(reader.number(1))


static func _read_parameter(graph: Graph, parameters: Parameters, reader: Saved.Reader) -> void:
	var id := graph.parameter_names.find_key(reader.key())
	var type := reader.up_to(Type.TRIGGER, 1)
	var saved := reader.real()
	reader.require(type != Type.BOOL or saved == 0.0 or saved == 1.0)
	reader.require(type != Type.TRIGGER or saved > 0.0)
	if id < 0 or graph.parameters[id].type != type:
		return
	parameters.assign(id, saved)
	if parameters.fired.has(id):
		# That has fired it for the whole of its keep, of which some may have passed.
		parameters.fired[id] = minf(graph.parameters[id].keep + 1.0, saved)


static func _transitions_to(graph: Graph, target: int) -> PackedInt32Array:
	var indices := PackedInt32Array()
	for transition in graph.transitions:
		if transition.to == target:
			indices.append(transition.index)
	return indices
