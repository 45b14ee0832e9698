@tool
extends RefCounted
## All that a [FlipbookPlayer] remembers, and the jumps that its other parts share.
##
## GDScript has no partial classes, and reaches an object's own members much faster than another's.
## So the player is a chain of scripts, each of which extends the one before: this,
## playhead_moves.gd, playhead_events.gd, playhead_step.gd and flipbook_player.gd. Members that
## start with an underscore are private to the runtime as a whole.

const Flicks := preload("../base/flicks.gd")
const Clip := preload("../data/clip.gd")
const FrameEvents := preload("../data/frame_events.gd")
const Schedule := preload("../data/schedule.gd")
const Playhead := preload("playhead.gd")

const _FLIP_X := 1
const _FLIP_Y := 2

var _descriptor: FlipbookDescriptor
var _clip: Clip
var _queued: Clip
# The clip's play order, which changes when a loop is released.
var _schedule: Schedule
var _slot := 0
var _time := 0
# The time left before the frame changes. A step only counts this down until then. It is 0 whenever
# the next step needs more work, as after a seek or at another speed than 1.
var _countdown := 0
# The last step did all that was due, and no control has moved the playhead since.
var _is_settled := false
# In millionths.
var _speed := Flicks.NORMAL_SPEED
# Millionths of a flick left over from scaling the last step.
var _speed_remainder := 0
var _flips := 0
var _skin := -1
var _finished := false
var _released := false
var _paused := false
var _backwards := false
# There has been no step or seek since the clip started.
var _just_started := false
# The frame was entered, but its events have not fired yet.
var _frame_events_pending := false
# A span is open from its FRAME event to its SPAN_END. This is the frame that lists the open ones.
var _open_spans: FrameEvents
# The open spans may differ from those of the frame that shows.
var _spans_out_of_date := false
# All open spans must end, even those that the next frame lists.
var _spans_interrupted := false


func _copy_from(other: Playhead) -> void:
	_descriptor = other._descriptor
	_clip = other._clip
	_queued = other._queued
	_schedule = other._schedule
	_slot = other._slot
	_time = other._time
	_countdown = other._countdown
	_is_settled = other._is_settled
	_speed = other._speed
	_speed_remainder = other._speed_remainder
	_flips = other._flips
	_skin = other._skin
	_finished = other._finished
	_released = other._released
	_paused = other._paused
	_backwards = other._backwards
	_just_started = other._just_started
	_frame_events_pending = other._frame_events_pending
	_open_spans = other._open_spans
	_spans_out_of_date = other._spans_out_of_date
	_spans_interrupted = other._spans_interrupted


func _clip_with_id(id: int) -> Clip:
	var exists := _descriptor != null and id >= 0 and id < _descriptor.clips.size()
	return _descriptor.clips[id] if exists else null


func _frame() -> int:
	return _schedule.frames[_slot] if _clip != null else 0


# Makes the next step look at everything afresh.
func _stop_countdown() -> void:
	_countdown = 0
	_is_settled = false


func _start(clip: Clip) -> void:
	_clip = clip
	_queued = null
	_released = false
	_schedule = clip.schedule
	_spans_interrupted = true
	_rewind()


# Leaves the player without a clip, so that it shows nothing.
func _stop() -> void:
	_clip = null
	_queued = null
	_schedule = null
	_time = 0
	_finished = false
	_released = false
	_frame_events_pending = false
	_spans_interrupted = true
	_stop_countdown()


func _set_released(released: bool) -> void:
	if _clip != null:
		_released = released
		_schedule = _clip.ending if released else _clip.schedule


# Goes to where the clip starts, which is its end when playing backwards.
func _rewind() -> void:
	_seek(_clip.schedule.length - 1 if _backwards else 0)
	_just_started = true
	_frame_events_pending = true


func _seek(time: int) -> void:
	if time > 0:
		_time = mini(_schedule.wrapped(time), _schedule.length - int(_backwards))
		_slot = _schedule.slot_at(_schedule.local(_time))
	else:
		_time = 0
		_slot = 0
	_finished = _time == _schedule.length
	_just_started = false
	_frame_events_pending = false
	_spans_out_of_date = true
	_countdown = 0
	_is_settled = false


func _rebind(descriptor: FlipbookDescriptor) -> bool:
	if _skin >= 0:
		_skin = descriptor.find_skin(_descriptor.skins[_skin].name)
	_descriptor = descriptor
	if _open_spans != null:
		var old := _open_spans
		var matches := func(spans: PackedStringArray) -> bool: return spans == old.spans
		_open_spans = _find_spans(_clip_with_id(old.clip), old.frame, matches)
	if _queued != null:
		_queued = _clip_with_id(descriptor.find_clip(_queued.name))
	if _clip != null:
		_clip = _clip_with_id(descriptor.find_clip(_clip.name))
	return _carry_on()


# Finds the frame again from the time, in a clip that may have changed or be gone.
func _carry_on() -> bool:
	if _clip == null:
		_stop()
		return false
	_set_released(_released)
	if _just_started:
		_rewind()
		return true
	var was_pending := _frame_events_pending
	var was_finished := _finished
	_seek(_time)
	_frame_events_pending = was_pending and not _finished
	if _backwards:
		_finished = was_finished and not _schedule.loops
	return true


# A reload may have moved the frame that lists the open spans. Any with the same list serves too.
func _find_spans(likely_clip: Clip, likely_frame: int, matches: Callable) -> FrameEvents:
	var candidates: Array[FrameEvents] = []
	if likely_clip != null and likely_frame < likely_clip.frames.size():
		candidates.append(likely_clip.frame_events[likely_frame])
	for clip in _descriptor.clips:
		candidates.append_array(clip.frame_events)
	for each in candidates:
		if each != null and not each.spans.is_empty() and matches.call(each.spans):
			return each
	return null
