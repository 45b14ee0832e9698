@tool
class_name FlipbookPlayer
extends "player/playhead_step.gd"
## Plays one clip at a time: it keeps the time, fires the events and gives the pose to draw.
##
## Times that are an [int] are in flicks; see [method FlipbookDescriptor.from_seconds].
## [codeblock]
## var player := FlipbookPlayer.new(hero, "run")
## player.advance(delta, func(event: FlipbookEvent) -> void: print(event.name))
## var pose := player.pose()
## [/codeblock]

const Limits := preload("base/limits.gd")
const Saving := preload("saving/player_saving.gd")


## Plays the clip of that name or, without a name, the first. Without a descriptor it shows nothing.
func _init(descriptor: FlipbookDescriptor = null, first_clip: Variant = null) -> void:
	_descriptor = descriptor
	if first_clip == null:
		play_id(0)
	else:
		play(str(first_clip))


## Starts a clip, and drops the queue. Playing the current clip changes nothing, so it can be called
## every tick. An unknown clip returns [code]false[/code] and changes nothing.
func play(name: String) -> bool:
	return _descriptor != null and play_id(_descriptor.find_clip(name))


## The same as [method play], with an id from [method FlipbookDescriptor.find_clip].
func play_id(id: int) -> bool:
	var found := _clip_with_id(id)
	if found != null and found != _clip:
		_start(found)
	return found != null


## Plays a clip when the current one finishes, or ends its cycle if it loops.
func queue(name: String) -> bool:
	return _descriptor != null and queue_id(_descriptor.find_clip(name))


## The same as [method queue], with an id from [method FlipbookDescriptor.find_clip].
func queue_id(id: int) -> bool:
	var found := _clip_with_id(id)
	if found == null:
		return false
	if _clip == null or _finished:
		_start(found)
	else:
		_queued = found
	return true


## Starts the current clip again.
func restart() -> void:
	if _clip != null:
		_set_released(false)
		_spans_interrupted = true
		_rewind()


## Lets a loop end its cycle, play its outro and finish. Starting a clip cancels this.
func release() -> void:
	_set_released(true)


## Moves time on, and calls [param on_event] with each [FlipbookEvent], in order. If the handler
## starts a clip, that clip gets the rest of the step. A negative step counts as 0.
## Returns [method flicks_until_change].
func advance(seconds: float, on_event := Callable()) -> int:
	return advance_flicks(Flicks.nearest(seconds * Flicks.PER_SECOND), on_event)


## The same as [method advance], in flicks.
func advance_flicks(step: int, on_event := Callable()) -> int:
	if _step_quietly(step, not on_event.is_null()) > 0:
		return _countdown
	if _clip != null and not _paused:
		_run_step(clampi(step, 0, Flicks.LONGEST), on_event)
	else:
		_is_settled = true
		if not on_event.is_null():
			_end_interrupted_spans(on_event)
	return flicks_until_change()


## The same as [method advance_flicks], but appends the events to a list. Nothing can react inside
## the step, which makes a very long one much quicker.
func advance_collecting(step: int, events: Array[FlipbookEvent]) -> int:
	_collected = events
	var countdown := advance_flicks(step, events.append)
	_collected = null
	return countdown


## Steps that add up to less than this change no pose and fire nothing. So a caller may save them
## up, as long as it catches up before it uses a control or reads a time. Ask again after a control.
func flicks_until_change() -> int:
	if _countdown > 0 or not _is_settled:
		return _countdown
	if _clip == null or _paused or _finished or _speed == 0:
		return Flicks.LONGEST
	var distance := mini(_time_to_frame_change(), Flicks.LONGEST_SCALED)
	return Flicks.to_cover(distance, absi(_speed), _speed_remainder)


## Jumps without firing events. A loop wraps the time, and a finite clip clamps it. The next step
## ends and begins the spans that differ.
func seek(to_time: int) -> void:
	if _clip != null:
		_seek(to_time)


## Jumps to where that frame first shows. Seeking into the outro releases a loop.
func seek_frame(index: int) -> void:
	if _clip == null:
		return
	var count := _clip.frames.size()
	var loop_end := count - _clip.outro
	index = clampi(index, 0, count - 1)
	if index >= loop_end:
		if _schedule.loops:
			release()
		var start := _schedule.starts[_schedule.last_slot + 1 - (count - index)]
		_seek(start + (_schedule.cycles - 1) * _schedule.cycle)
	else:
		# The loop's first cycle starts either in the frames' order or in reverse.
		var is_in_order := _schedule.frames[index] == index
		_seek(_schedule.starts[index if is_in_order else _clip.intro + loop_end - 1 - index])


## While paused, a step does nothing.
func set_paused(paused: bool) -> void:
	if paused != _paused:
		_paused = paused
		_stop_countdown()


## Below 0 plays backwards. Kept to six decimals, from -1000 to 1000.
func set_speed(factor: float) -> void:
	var allowed := 0.0 if is_nan(factor) else clampf(factor, -Limits.SPEED, Limits.SPEED)
	var millionths := roundi(allowed * Flicks.NORMAL_SPEED)
	if millionths == _speed:
		return
	_speed = millionths
	_stop_countdown()
	if _speed == 0 or (_speed < 0) == _backwards:
		return
	_backwards = _speed < 0
	# A clip that has just started moves to its other end, and a finished one plays again.
	if _just_started and _clip != null:
		_rewind()
	elif _finished:
		_seek(_time)


## Mirrors the pose about its pivot.
func set_flip(x: bool, y := false) -> void:
	_flips = (_FLIP_X if x else 0) | (_FLIP_Y if y else 0)


## An empty name gives the original images. An unknown one returns [code]false[/code] and changes
## nothing.
func set_skin(name: String) -> bool:
	var found := _descriptor.find_skin(name) if _descriptor != null else -1
	if found < 0 and not name.is_empty():
		return false
	_skin = found
	return true


## Carries on at the same time in a reloaded descriptor, finding the clip by name. If the clip is
## gone, returns [code]false[/code] and shows nothing.
func rebind(descriptor: FlipbookDescriptor) -> bool:
	return _rebind(descriptor)


## All that the player remembers, for a save game or the network. Every runtime reads these bytes.
func save() -> PackedByteArray:
	return Saving.save(self)


## Becomes the player that was saved, finding everything by name in its own descriptor. It fires
## nothing. Returns an empty string, or else why the bytes were refused, and then nothing changes.
func restore(bytes: PackedByteArray) -> String:
	return Saving.restore(self, bytes)


## Another player in the same state, as for rollback.
func copy() -> FlipbookPlayer:
	var other := FlipbookPlayer.new()
	other._copy_from(self)
	return other


## What to draw. It is never [code]null[/code].
func pose() -> FlipbookPose:
	if _clip == null:
		return _descriptor.pose_of(-1, 0) if _descriptor != null else FlipbookPose.new()
	var known: FlipbookPose = _clip.poses.get(Vector3i(_schedule.frames[_slot], _flips, _skin))
	if known != null:
		return known
	return _descriptor.pose_of(_clip.id, _frame(), flip_x(), flip_y(), _skin)


## The clip's id, or -1.
func clip() -> int:
	return _clip.id if _clip != null else -1


## The id of the clip that waits to be played, or -1.
func queued_clip() -> int:
	return _queued.id if _queued != null else -1


## Empty if there is no clip.
func clip_name() -> String:
	return _clip.name if _clip != null else ""


## An index into the clip's frames.
func frame() -> int:
	return _schedule.frames[_slot] if _clip != null else 0


## The time since the clip's start. In an endless loop it wraps round with each cycle.
func time() -> int:
	return _time


## The time since the frame that shows began.
func time_in_frame() -> int:
	return _schedule.local(_time) - _schedule.starts[_slot] if _clip != null else 0


## The whole length of a finite clip, or the intro and one cycle of an endless loop.
func duration() -> int:
	return _schedule.length if _clip != null else 0


## From 0 to 1 over [method duration].
func progress() -> float:
	return float(_time) / _schedule.length if _clip != null else 0.0


func is_finished() -> bool:
	return _finished


func is_released() -> bool:
	return _released


func is_paused() -> bool:
	return _paused


func speed() -> float:
	return float(_speed) / Flicks.NORMAL_SPEED


## The skin's id, or -1.
func skin() -> int:
	return _skin


func flip_x() -> bool:
	return _flips & _FLIP_X != 0


func flip_y() -> bool:
	return _flips & _FLIP_Y != 0
