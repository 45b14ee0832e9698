@tool
extends RefCounted
## All that a [FlipbookMachine] remembers: its state, its parameters and which way it faces.
##
## Like the player, and for the same reason, the machine is a chain of scripts: this,
## machine_transitions.gd, machine_step.gd and flipbook_machine.gd.

const Flicks := preload("../base/flicks.gd")
const Text := preload("../base/text.gd")
const Graph := preload("../data/graph.gd")
const Transition := preload("../data/transition.gd")
const KeepPhase := preload("../player/keep_phase.gd")
const Heading := preload("heading.gd")
const MachineState := preload("machine_state.gd")
const Parameters := preload("parameters.gd")

# The name of a state that a reload takes away is cut to this many bytes, as in every runtime.
const _LONGEST_KEPT_NAME := 127

# Its speed stays 1. The machine applies the state's speed itself.
var _player: FlipbookPlayer
var _graph: Graph
var _parameters: Parameters
var _heading: Heading
var _flip_x := false
var _state: Graph.State
# The state's speed in millionths.
var _speed := 0
var _time_in_state := 0
# What scaling by the state's speed has left over, in millionths of a flick of the clip's time.
var _unplayed_clip_time := 0
var _last_transition := -1
# A releasing transition that has won and now waits for the clip to finish.
var _pending: Transition
# The last state whose ENTER has fired.
var _reported_state: Graph.State
# A reload has taken the reported state away, and its EXIT has not fired yet.
var _reported_state_is_gone := false
var _gone_name := PackedByteArray()
# The state has changed, but EXIT and ENTER have not fired yet.
var _state_events_pending := false
# A loop has just ended a cycle. This lasts for one check, within one step.
var _at_cycle_end := false
# Something that transitions depend on has changed since they were last checked.
var _needs_check := false
# Another check would come out as the last one did, and do nothing.
var _is_settled := false
# The time left in which no transition can come due. It is 0 unless the machine is settled.
var _until_check := 0


func _copy_from(other: MachineState) -> void:
	_player._copy_from(other._player)
	_parameters.copy_from(other._parameters)
	_heading.copy_from(other._heading)
	_graph = other._graph
	_flip_x = other._flip_x
	_state = other._state
	_speed = other._speed
	_time_in_state = other._time_in_state
	_unplayed_clip_time = other._unplayed_clip_time
	_last_transition = other._last_transition
	_pending = other._pending
	_reported_state = other._reported_state
	_reported_state_is_gone = other._reported_state_is_gone
	_gone_name = other._gone_name
	_state_events_pending = other._state_events_pending
	_at_cycle_end = other._at_cycle_end
	_needs_check = other._needs_check
	_unsettle()


func _unsettle() -> void:
	_is_settled = false
	_until_check = 0


func _set_state(state: Graph.State) -> void:
	_state = state
	_speed = roundi(state.speed * Flicks.NORMAL_SPEED) if state != null else 0


func _enter_state(id: int, keep: KeepPhase.Keep) -> void:
	_set_state(_graph.prepared_state(id))
	_time_in_state = 0
	_unplayed_clip_time = 0
	_pending = null
	_at_cycle_end = false
	_state_events_pending = true
	_update_clip(keep)


# Gives the player the clip and the flip that the state and the facing call for.
func _update_clip(keep: KeepPhase.Keep) -> void:
	var id := -1
	var mirrors := false
	if _state != null and _state.clips:
		id = _state.clips[_heading.choose_side(_state.clips)]
	elif _state != null:
		id = _state.clip
		mirrors = _state.mirror and _heading.faces_left
	_player._flips = _player._flips & FlipbookPlayer._FLIP_Y | int(_flip_x != mirrors)
	if keep == KeepPhase.Keep.IN_CLIP and id == _player.clip():
		return
	KeepPhase.switch_clip(_player, _player._clip_with_id(id), keep)
	_needs_check = true
	_unsettle()


func _rebind(descriptor: FlipbookDescriptor) -> bool:
	_unsettle()
	var pending_target := _graph.states[_pending.to].name if _pending != null else ""
	_graph = descriptor.machine
	_player.rebind(descriptor)
	_parameters.rebind(_graph.parameters)
	_set_state(_same_state(_state))
	var last := _transition_at(_last_transition)
	if _state == null or last == null or last.to != _state.id:
		_last_transition = -1
	if _reported_state != null and _same_state(_reported_state) == null:
		_reported_state_is_gone = true
		_gone_name = _kept_name(_reported_state)
	_reported_state = _same_state(_reported_state)
	if _state == null:
		_enter_state(_graph.start, KeepPhase.Keep.NOTHING)
		return false
	if _pending != null:
		_find_pending(_pending.index, _graph.find_state(pending_target))
	_carry_on_in_state()
	return true


# Transitions have no names, so after a reload the pending one is recognised by its target.
func _find_pending(likely_index: int, target: int) -> void:
	_pending = null
	if _state == null:
		return
	for each in _state.ways_out:
		if each.release and each.to == target and (_pending == null or each.index == likely_index):
			_pending = each


# Goes on in a state whose clip may have changed.
func _carry_on_in_state() -> void:
	_update_clip(KeepPhase.Keep.IN_CLIP)
	# A clip that replaces one which is gone must also finish, or the wait would never end.
	if _pending != null:
		_player.release()


func _same_state(old: Graph.State) -> Graph.State:
	return _graph.prepared_state(_graph.find_state(old.name)) if old != null else null


func _transition_at(index: int) -> Transition:
	return _graph.transitions[index] if index >= 0 and index < _graph.transitions.size() else null


# A long name is cut between two characters.
func _kept_name(state: Graph.State) -> PackedByteArray:
	var bytes := Text.to_utf8(state.name)
	var size := mini(bytes.size(), _LONGEST_KEPT_NAME)
	while size < bytes.size() and bytes[size] & 0xC0 == 0x80:
		size -= 1
	return bytes.slice(0, size)
