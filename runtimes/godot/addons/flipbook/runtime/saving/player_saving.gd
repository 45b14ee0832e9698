@tool
extends RefCounted
## Saves and restores a player. Only what a game could notice is saved, so the bytes do not depend
## on the shortcuts that a step took.

## The flags, from the lowest bit.
enum Flag {
	HAS_CLIP,
	HAS_QUEUED,
	HAS_SKIN,
	HAS_SPANS,
	SPANS_INTERRUPTED,
	JUST_STARTED,
	EVENTS_PENDING,
	FINISHED,
	RELEASED,
	PAUSED,
	BACKWARDS,
	FLIP_X,
	FLIP_Y,
}

const Flicks := preload("../base/flicks.gd")
const Limits := preload("../base/limits.gd")
const Text := preload("../base/text.gd")
const Clip := preload("../data/clip.gd")
const Playhead := preload("../player/playhead.gd")
const Saved := preload("saved_bytes.gd")


static func save(player: Playhead) -> PackedByteArray:
	var writer := Saved.Writer.new(Saved.PLAYER)
	write(player, writer)
	return writer.finish()


static func restore(player: Playhead, bytes: PackedByteArray) -> String:
	if player._descriptor == null:
		return Saved.NO_DESCRIPTOR
	var reader := Saved.Reader.new(bytes, Saved.PLAYER)
	var restored := Playhead.new()
	restored._descriptor = player._descriptor
	if not read(restored, reader):
		reader.refuse(Saved.MISSING_CLIP)
	var problem := reader.finish()
	if problem.is_empty():
		player._copy_from(restored)
	return problem


static func write(player: Playhead, writer: Saved.Writer) -> void:
	var spans := player._open_spans
	var flags: Array[bool] = [
		player._clip != null,
		player._queued != null,
		player._skin >= 0,
		spans != null,
		spans != null and player._spans_interrupted,
		player._clip != null and player._just_started,
		player._frame_events_pending,
		player._finished,
		player._released,
		player._paused,
		player._backwards,
		player._flips & Playhead._FLIP_X != 0,
		player._flips & Playhead._FLIP_Y != 0,
	]
	writer.flags(flags)
	writer.number(4, absi(player._speed))
	writer.number(4, player._speed_remainder)
	if flags[Flag.HAS_CLIP]:
		writer.key(player._clip.name)
		writer.number(8, player._time)
	if flags[Flag.HAS_QUEUED]:
		writer.key(player._queued.name)
	if flags[Flag.HAS_SKIN]:
		writer.key(player._descriptor.skins[player._skin].name)
	if flags[Flag.HAS_SPANS]:
		writer.key(player._descriptor.clips[spans.clip].name)
		writer.number(4, spans.frame)
		writer.number(8, _key_of_spans(spans.spans))


## Fills in a player that is new but for its descriptor. If its clip is missing, it returns
## [code]false[/code] and the player shows nothing.
static func read(player: Playhead, reader: Saved.Reader) -> bool:
	var flags := reader.flags(Flag.size())
	var needs_clip := flags[Flag.HAS_QUEUED] or true in flags.slice(Flag.JUST_STARTED, Flag.PAUSED)
	reader.require(flags[Flag.HAS_CLIP] or not needs_clip)
	player._spans_interrupted = flags[Flag.SPANS_INTERRUPTED]
	player._just_started = flags[Flag.JUST_STARTED]
	player._frame_events_pending = flags[Flag.EVENTS_PENDING]
	player._finished = flags[Flag.FINISHED]
	player._released = flags[Flag.RELEASED]
	player._paused = flags[Flag.PAUSED]
	player._backwards = flags[Flag.BACKWARDS]
	player._flips = int(flags[Flag.FLIP_X]) + 2 * int(flags[Flag.FLIP_Y])
	var speed := reader.up_to(Limits.SPEED * Flicks.NORMAL_SPEED, 4)
	player._speed = -speed if player._backwards else speed
	player._speed_remainder = reader.up_to(Flicks.NORMAL_SPEED - 1, 4)

	if flags[Flag.HAS_CLIP]:
		player._clip = _read_clip(player, reader)
		player._time = reader.up_to(Flicks.LONGEST, 8)
	if flags[Flag.HAS_QUEUED]:
		player._queued = _read_clip(player, reader)
		if player._queued == null:
			reader.refuse(Saved.MISSING_CLIP)
	if flags[Flag.HAS_SKIN]:
		player._skin = player._descriptor._skin_names.find_key(reader.key())
		if player._skin < 0:
			reader.refuse(Saved.MISSING_SKIN)
	if flags[Flag.HAS_SPANS]:
		_read_open_spans(player, reader)
	# The clip may have changed since, just as after a reload.
	return player._carry_on() or not flags[Flag.HAS_CLIP]


static func _read_clip(player: Playhead, reader: Saved.Reader) -> Clip:
	return player._clip_with_id(player._descriptor._clip_names.find_key(reader.key()))


static func _read_open_spans(player: Playhead, reader: Saved.Reader) -> void:
	var clip := _read_clip(player, reader)
	var frame := reader.up_to(0x7FFFFFFF, 4)
	var key := reader.key()
	var matches := func(spans: PackedStringArray) -> bool: return _key_of_spans(spans) == key
	player._open_spans = player._find_spans(clip, frame, matches)


# The key of the names, each with a zero byte after it.
static func _key_of_spans(spans: PackedStringArray) -> int:
	return Text.key_of(Text.NUL.join(spans) + Text.NUL)
