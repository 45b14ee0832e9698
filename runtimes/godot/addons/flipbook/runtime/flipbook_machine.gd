@tool
class_name FlipbookMachine
extends "machine/machine_step.gd"
## Runs a descriptor's states: the game sets parameters, and the machine picks the clip.
##
## It has room for all 128 parameters that a descriptor may have.
## [codeblock]
## var machine := FlipbookMachine.new(hero)
## machine.set_parameter("speed", absf(velocity.x))
## machine.face(velocity)
## machine.advance(delta, _on_event)
## var pose := machine.pose()
## [/codeblock]

## Clockwise, as y points down.
enum Facing { RIGHT, DOWN_RIGHT, DOWN, DOWN_LEFT, LEFT, UP_LEFT, UP, UP_RIGHT }

const Saving := preload("saving/machine_saving.gd")


## Without a descriptor, or with one that has no states, it shows nothing.
func _init(descriptor: FlipbookDescriptor = null) -> void:
	_player = FlipbookPlayer.new()
	_parameters = Parameters.new()
	_heading = Heading.new()
	if descriptor != null:
		_rebind(descriptor)
	else:
		_graph = Graph.new()


## Sets a number or a bool. A trigger is fired by 1 and cleared by 0. An unknown name returns
## [code]false[/code] and changes nothing.
func set_parameter(name: String, new_value: float) -> bool:
	return set_parameter_id(_graph.parameter_names.find(name), new_value)


## The same as [method set_parameter], with an id from the descriptor's
## [code]machine.find_parameter[/code].
func set_parameter_id(id: int, new_value: float) -> bool:
	if id < 0 or id >= _graph.parameters.size():
		return false
	var old_value := _parameters.values[id]
	if _parameters.assign(id, new_value):
		_needs_check = true
		if _is_settled and _state.tells_apart(id, old_value, _parameters.values[id]):
			_unsettle()
	return true


## Returns [code]false[/code] if there is no such trigger.
func fire(trigger: String) -> bool:
	return fire_id(_graph.find_parameter(trigger))


## The same as [method fire], with an id.
func fire_id(trigger: int) -> bool:
	return _graph.is_trigger(trigger) and set_parameter_id(trigger, 1.0)


## Turns at once toward a vector, y down. A zero vector changes nothing.
func face(direction: Vector2) -> void:
	face_xy(direction.x, direction.y)


## The same as [method face], in 64 bits.
func face_xy(x: float, y: float) -> void:
	if (x != 0.0 or y != 0.0) and not is_nan(x) and not is_nan(y) and _heading.turn(x, y):
		_update_clip(KeepPhase.Keep.IN_CLIP)


## Mirrors the pose, on top of what the state does.
func set_flip(x: bool, y := false) -> void:
	_player.set_flip(_player.flip_x() != (_flip_x != x), y)
	_flip_x = x


## See [method FlipbookPlayer.set_skin].
func set_skin(name: String) -> bool:
	return _player.set_skin(name)


## Lets the state's loop end its cycle, play its outro and finish, so that an [code]atEnd[/code]
## transition can follow.
func release() -> void:
	_player.release()
	_unsettle()


## Enters a state, whatever the transitions say. The id is from the descriptor's
## [code]machine.find_state[/code]. The next step fires the exit and the entry.
func enter(id: int) -> bool:
	if _graph.prepared_state(id) == null:
		return false
	_enter_state(id, KeepPhase.Keep.NOTHING)
	return true


## Takes transitions and moves time on, and calls [param on_event] with each [FlipbookEvent]. The
## handler may use any control but this; the change takes effect at the instant of the event.
## Returns [method flicks_until_change].
func advance(seconds: float, on_event := Callable()) -> int:
	return advance_flicks(Flicks.nearest(seconds * Flicks.PER_SECOND), on_event)


## The same as [method advance], in flicks.
func advance_flicks(step: int, on_event := Callable()) -> int:
	if step < _until_check and step >= 0:
		var listens := not on_event.is_null()
		var countdown := _player._step_quietly(step, listens)
		if countdown == 0 and _step_within_frame(step, listens):
			countdown = Flicks.LONGEST
		if countdown > 0:
			_until_check -= step
			_time_in_state = mini(_time_in_state + step, Flicks.LONGEST)
			if _parameters.fired:
				_parameters.pass_time(step)
			return mini(countdown, _until_check)
	if _state == null:
		_leave_last_state(on_event)
		return Flicks.LONGEST
	_run_step(clampi(step, 0, Flicks.LONGEST), on_event)
	return flicks_until_change()


## The same as [method advance_flicks], but appends the events to a list. Nothing can react inside
## the step, which makes a very long one much quicker.
func advance_collecting(step: int, events: Array[FlipbookEvent]) -> int:
	_collected = events
	var countdown := advance_flicks(step, events.append)
	_collected = null
	return countdown


## Steps that add up to less than this change no pose or state and fire nothing. So a caller may
## save them up, as long as it catches up before it uses a control or reads a time or a trigger.
## Ask again after a control.
func flicks_until_change() -> int:
	return mini(_until_check, _player._countdown) if _player._countdown > 0 else _until_check


## In steps that add up to less than this no transition is taken, though frames may change.
func flicks_until_check() -> int:
	return _until_check


## Carries on in a reloaded descriptor, finding the state and the parameters by name. If the state
## is gone, returns [code]false[/code] and enters the start.
func rebind(descriptor: FlipbookDescriptor) -> bool:
	return _rebind(descriptor)


## All that the machine remembers, for a save game or the network. Every runtime reads these bytes.
func save() -> PackedByteArray:
	return Saving.save(self)


## Becomes the machine that was saved, finding everything by name in its own descriptor. It fires
## nothing. Returns an empty string, or else why the bytes were refused, and then nothing changes.
func restore(bytes: PackedByteArray) -> String:
	return Saving.restore(self, FlipbookMachine.new(_player._descriptor), bytes)


## Another machine in the same state, as for rollback.
func copy() -> FlipbookMachine:
	var other := FlipbookMachine.new()
	other._copy_from(self)
	return other


## What to draw. It is never [code]null[/code].
func pose() -> FlipbookPose:
	return _player.pose()


## The playhead. Only read it; for one that you can control, take its [method FlipbookPlayer.copy].
func player() -> FlipbookPlayer:
	return _player


## The state's id, or -1.
func state() -> int:
	return _state.id if _state != null else -1


## Empty if there is no state.
func state_name() -> String:
	return _state.name if _state != null else ""


## In flicks, whatever the state's speed.
func time_in_state() -> int:
	return _time_in_state


## A parameter's value, by its id. A trigger is 1 from its firing until it is used or expires.
func value(id: int) -> float:
	return _parameters.values[id] if id >= 0 and id < _graph.parameters.size() else 0.0


func facing() -> Facing:
	return _heading.side() as Facing


## What [method set_flip] was given. The pose may also be mirrored by the state.
func flip_x() -> bool:
	return _flip_x


func flip_y() -> bool:
	return _player.flip_y()


## The index of the last transition that entered a state; -1 before any.
func last_transition() -> int:
	return _last_transition


## All that a transition looks at, apart from the parameters. This and the next three are for
## debugging. They change nothing, and a handler may call them.
func position() -> Rules.Position:
	var now := Rules.Position.new()
	now.state = state()
	now.time_in_state = _time_in_state
	now.frame = _player.frame()
	now.frame_count = _player._clip.frames.size() if _player._clip != null else 0
	now.finished = _player.is_finished() or _player._clip == null
	now.at_cycle_end = _at_cycle_end
	return now


## Whether one of a transition's conditions holds.
func holds(condition: Transition.Condition) -> bool:
	return condition.holds(_parameters.values)


## Which parts of a transition hold. All do for a releasing one that has won and is waiting.
func status(transition: Transition) -> Rules.Status:
	if transition == _pending:
		return Rules.Status.new()
	var parts := Rules.timing_status(transition, position())
	parts.from = transition.leaves(state())
	parts.conditions = transition.conditions.all(holds)
	return parts


## The transition that the next step would pick first.
func winner() -> Rules.Winner:
	var found := Rules.Winner.new()
	if _state != null:
		# The search uses up triggers and releases loops as it goes, so it is run on a copy.
		var trial := copy()
		var transition := trial._apply_winner()
		found.transition = transition.index if transition != null else -1
		found.effect = trial._effect
	return found
