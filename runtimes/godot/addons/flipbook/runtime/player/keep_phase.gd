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
const Schedule := preload("../data/schedule.gd")
const Playhead := preload("playhead.gd")

## This keeps the search linear when long clips have no events in common.
const _MOST_SLOTS_SEARCHED := 256


static func switch_clip(player: Playhead, clip: Clip, keep: Keep) -> void:
	if clip == null:
		player._stop()
		return
	var has_phase := keep != Keep.NOTHING and player._clip != null and not player._just_started
	var from := player._schedule
	var slot := player._slot
	var time := player._time
	var was_finished := player._finished
	var was_released := player._released
	var was_pending := player._frame_events_pending
	var was_interrupted := player._spans_interrupted
	player._start(clip)
	if keep == Keep.IN_CLIP:
		player._set_released(was_released)
		player._spans_interrupted = was_interrupted
	if not has_phase:
		return

	var to := player._schedule
	var part := (int(slot >= from.cycle_begin) + int(slot >= from.cycle_end)) as Part
	var slots := _slots_of(to, part)
	if keep == Keep.IN_CYCLE and (was_finished or part == Part.TAIL or slots.x == slots.y):
		return
	if was_finished:
		player._seek(to.length)
		return
	if slots.x == slots.y:
		player._seek(0 if part == Part.INTRO else to.length - 1)
		return

	# Go to the same fraction of the part, but stay between the same two events, so that none is
	# repeated or lost.
	var around := _matches_around(from, slot + int(not was_pending), to, part)
	var last_fired := around.x
	var next_to_fire := around.y
	var joined := _same_fraction(from, from.local(time), to, part)
	joined = mini(joined, to.starts[next_to_fire] - int(next_to_fire == slots.y))
	joined = maxi(joined, to.starts[maxi(last_fired, slots.x)])
	var last_cycle := maxi(to.cycles - 1, 0)
	var cycle := last_cycle if part == Part.TAIL else mini(from.cycle_at(time), last_cycle)
	player._seek(joined + (cycle * to.cycle if keep == Keep.IN_CLIP else 0))
	var is_at_start := player._slot != last_fired and joined == to.starts[player._slot]
	player._frame_events_pending = player._slot == next_to_fire or (was_pending and is_at_start)


# The part's first slot, and the one after its last.
static func _slots_of(schedule: Schedule, part: Part) -> Vector2i:
	var edges := Vector4i(0, schedule.cycle_begin, schedule.cycle_end, schedule.last_slot + 1)
	return Vector2i(edges[part], edges[part + 1])


# The local time in `to` that is as far through the part as `time` is in `from`.
static func _same_fraction(from: Schedule, time: int, to: Schedule, part: Part) -> int:
	var old := _slots_of(from, part)
	var slots := _slots_of(to, part)
	var length := float(to.starts[slots.y] - to.starts[slots.x])
	var scale := length / (from.starts[old.y] - from.starts[old.x])
	return to.starts[slots.x] + Flicks.nearest((time - from.starts[old.x]) * scale)


# Matches up, in order, the frames of two parts that fire the same events, such as the footsteps of
# a walk and a run. Returns two slots of `to`: the last match that `from` has already fired (or -1),
# and the first that it has not (or the end). `next` is the first slot of `from` that has not fired.
static func _matches_around(from: Schedule, next: int, to: Schedule, part: Part) -> Vector2i:
	var slots := _slots_of(to, part)
	var last_fired := -1
	if not (from.has_events and to.has_events):
		return Vector2i(last_fired, slots.y)
	var old := _slots_of(from, part)
	for slot in range(old.x, old.y):
		var events := _events_at(from, slot)
		var changes_spans := _changes_spans(from, slot, old.x)
		if events.is_empty() and not changes_spans:
			continue
		var first := maxi(last_fired + 1, slots.x)
		for to_slot in range(first, mini(slots.y, first + _MOST_SLOTS_SEARCHED)):
			var matches := not events.is_empty() and events == _events_at(to, to_slot)
			if not matches and changes_spans and _changes_spans(to, to_slot, slots.x):
				matches = _spans_at(from, slot) == _spans_at(to, to_slot)
			if matches and slot >= next:
				return Vector2i(last_fired, to_slot)
			if matches:
				last_fired = to_slot
				break
	return Vector2i(last_fired, slots.y)


static func _changes_spans(schedule: Schedule, slot: int, first_slot: int) -> bool:
	if slot == first_slot:
		return not _spans_at(schedule, slot).is_empty()
	return _spans_at(schedule, slot) != _spans_at(schedule, slot - 1)


static func _events_at(schedule: Schedule, slot: int) -> PackedStringArray:
	return schedule.events[slot].names if schedule.events[slot] != null else PackedStringArray()


static func _spans_at(schedule: Schedule, slot: int) -> PackedStringArray:
	return schedule.events[slot].spans if schedule.events[slot] != null else PackedStringArray()
