@tool
extends RefCounted
## Changes a player's clip while keeping its phase: how far through the cycle it is. Turning and
## [code]keepPhase[/code] use this.

enum Keep {
	NOTHING,  ## The new clip starts at its beginning.
	IN_CYCLE,  ## It starts as far through its first cycle as the old clip was through its own.
	IN_CLIP,  ## It also keeps the number of cycles played, a release and a finish.
}
enum Part { INTRO, CYCLE, TAIL }

const Flicks := preload("../base/flicks.gd")
const Clip := preload("../data/clip.gd")
const Frame := preload("../data/frame.gd")
const Schedule := preload("../data/schedule.gd")
const Playhead := preload("playhead.gd")

## This keeps the search linear when long clips have no events in common.
const _MOST_SLOTS_SEARCHED := 256


static func switch_clip(player: Playhead, clip: Clip, keep: Keep) -> void:
	if clip == null:
		player._stop()
		return
	if keep == Keep.NOTHING:
		player._start(clip)
		return
	var old := Playhead.new()
	old._copy_from(player)
	player._start(clip)
	if keep == Keep.IN_CLIP:
		player._set_released(old._released)
		player._spans_interrupted = old._spans_interrupted
	if old._clip == null or old._just_started:
		return
	var part := int(old._slot >= old._schedule.cycle_begin)
	part += int(old._slot >= old._schedule.cycle_end)
	var to := Section.new(player, part)
	if keep == Keep.IN_CYCLE and (old._finished or part == Part.TAIL or to.begin == to.end):
		return
	if old._finished:
		player._seek(to.schedule.length)
	elif to.begin == to.end:
		player._seek(0 if part == Part.INTRO else to.schedule.length - 1)
	else:
		var last_cycle := maxi(to.schedule.cycles - 1, 0)
		var cycle := mini(old._schedule.cycle_at(old._time), last_cycle)
		var played := 0 if keep == Keep.IN_CYCLE else last_cycle if part == Part.TAIL else cycle
		_join(old, Section.new(old, part), player, to, played)


# Goes to the same fraction of the part, but stays between the same two events, so that none is
# repeated or lost.
static func _join(old: Playhead, from: Section, player: Playhead, to: Section, cycles: int) -> void:
	var is_pending := old._frame_events_pending
	var around := _matching_events_around(from, old._slot + int(not is_pending), to)
	var last_fired := around.x
	var next_to_fire := around.y
	var time_in_part := old._schedule.local(old._time) - from.start(from.begin)
	var time := to.start(to.begin) + Flicks.nearest(time_in_part * (to.length() / from.length()))
	time = mini(time, to.start(next_to_fire) - int(next_to_fire == to.end))
	time = maxi(time, to.start(maxi(last_fired, to.begin)))
	player._seek(time + cycles * to.schedule.cycle)
	var slot := player._slot
	player._frame_events_pending = (
		slot == next_to_fire or (is_pending and slot != last_fired and time == to.start(slot))
	)


# Matches up, in order, the frames of two parts that fire the same events, such as the footsteps of
# a walk and a run. Returns two slots of `to`: the last match that `from` has already fired (or -1),
# and the first that it has not (or the end). `next` is the first slot of `from` that has not fired.
static func _matching_events_around(from: Section, next: int, to: Section) -> Vector2i:
	var last_fired := -1
	for slot in range(from.begin, from.end):
		if from.frame(slot).events.is_empty() and not from.changes_spans(slot):
			continue
		var first := maxi(last_fired + 1, to.begin)
		for to_slot in range(first, mini(to.end, first + _MOST_SLOTS_SEARCHED)):
			if not _fire_same_events(from, slot, to, to_slot):
				continue
			if slot >= next:
				return Vector2i(last_fired, to_slot)
			last_fired = to_slot
			break
	return Vector2i(last_fired, to.end)


static func _fire_same_events(from: Section, slot: int, to: Section, to_slot: int) -> bool:
	var one := from.frame(slot)
	var other := to.frame(to_slot)
	if not one.events.is_empty() and one.events == other.events:
		return true
	return one.spans == other.spans and from.changes_spans(slot) and to.changes_spans(to_slot)


## The slots of a clip's intro, its cycle or its tail.
class Section:
	var clip: Clip
	var schedule: Schedule
	var begin: int
	var end: int

	func _init(player: Playhead, part: int) -> void:
		clip = player._clip
		schedule = player._schedule
		var edges := Vector4i(0, schedule.cycle_begin, schedule.cycle_end, schedule.last_slot + 1)
		begin = edges[part]
		end = edges[part + 1]

	func start(slot: int) -> int:
		return schedule.starts[slot]

	func length() -> float:
		return start(end) - start(begin)

	func frame(slot: int) -> Frame:
		return clip.frames[schedule.frames[slot]]

	func changes_spans(slot: int) -> bool:
		if slot == begin:
			return not frame(slot).spans.is_empty()
		return frame(slot).spans != frame(slot - 1).spans
