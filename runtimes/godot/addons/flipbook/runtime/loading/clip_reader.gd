@tool
extends RefCounted
## Reads and validates a descriptor's clips, once its sprites and layers are read.

const Flicks := preload("../base/flicks.gd")
const Limits := preload("../base/limits.gd")
const MoveSum := preload("../base/move_sum.gd")
const Text := preload("../base/text.gd")
const Clip := preload("../data/clip.gd")
const Frame := preload("../data/frame.gd")
const Field := preload("json_field.gd")

const DIRECTIONS: Array[String] = ["forward", "reverse", "pingpong", "pingpong_reverse"]

var _descriptor: FlipbookDescriptor


func _init(descriptor: FlipbookDescriptor) -> void:
	_descriptor = descriptor


func read_clip(field: Field) -> Clip:
	var clip := Clip.new()
	clip.name = field.at("name").new_name(_descriptor._clip_names, "clip")
	clip.id = _descriptor.find_clip(clip.name)
	clip.frames.assign(field.at("frames").list(_read_frame, Limits.FRAMES_IN_CLIP))
	if clip.frames.is_empty():
		field.at("frames").fail("must hold at least one frame")
	if field.has("repeat"):
		clip.repeat = field.at("repeat").integer(0, Limits.REPEAT)
	var spare := clip.frames.size() - 1  # The loop needs at least one frame.
	if field.has("intro"):
		clip.intro = field.at("intro").integer(0, spare)
	if field.has("outro"):
		clip.outro = field.at("outro").integer(0, spare - clip.intro)
	if field.has("direction"):
		clip.direction = field.at("direction").one_of(DIRECTIONS) as Clip.Direction
	clip.flip_x = field.flag("flipX")
	clip.flip_y = field.flag("flipY")
	if field.failed():
		return clip
	clip.prepare()
	if maxi(clip.schedule.length, clip.ending.length) >= Limits.CLIP_TIME:
		field.fail("lasts longer than the limit of 50 years")
	return clip


func _read_frame(field: Field) -> Frame:
	var frame := Frame.new()
	frame.sprite = field.at("sprite").index_into(_descriptor.sprites.size(), "sprites")
	var milliseconds := field.at("ms")
	if Flicks.nearest(milliseconds.number() * Flicks.PER_MILLISECOND) <= 0:
		milliseconds.fail("must be above 0 (at least 0.000001)")
	frame.duration = milliseconds.time()
	if field.failed():
		return frame
	var cell := _descriptor.sprites[frame.sprite].size
	frame.pivot = Vector2(cell.x / 2.0, cell.y)
	if field.object().size() > 2:
		_read_optional_fields(field, frame)
	return frame


func _read_optional_fields(field: Field, frame: Frame) -> void:
	var present := field.object()
	if present.has("pivot"):
		frame.pivot = _read_position(field.at("pivot"))
	frame.flip_x = field.flag("flipX")
	frame.flip_y = field.flag("flipY")
	if present.has("events"):
		frame.events = PackedStringArray(field.at("events").list(_read_name))
	if present.has("spans"):
		frame.spans = PackedStringArray(field.at("spans").list(_read_name, Limits.SPANS))
	if present.has("boxes"):
		frame.boxes.assign(field.at("boxes").list(_read_box))
	if present.has("points"):
		frame.points.assign(field.at("points").list(_read_point))
	if present.has("values"):
		frame.values = _read_values(field.at("values"))
	if present.has("move"):
		var move := field.at("move").pixels(2, false)
		frame.move_x = MoveSum.rounded(move[0])
		frame.move_y = MoveSum.rounded(move[1])
	if present.has("layerOrder"):
		var count := _descriptor.layer_orders.size()
		frame.layer_order = field.at("layerOrder").index_into(count, "layerOrders")


func _read_name(field: Field) -> String:
	return field.text()


func _read_position(field: Field) -> Vector2:
	var pair := field.pixels(2, false)
	return Vector2(pair[0], pair[1])


func _read_box(field: Field) -> Frame.Box:
	var name := field.at("name").text()
	var rect := field.at("rect").pixels(4, false)
	return Frame.Box.new(name, Rect2(rect[0], rect[1], rect[2], rect[3]))


func _read_point(field: Field) -> Frame.NamedPoint:
	var name := field.at("name").text()
	var point := Frame.NamedPoint.new(name, _read_position(field.at("at")))
	if field.has("angle"):
		# Like all geometry, it has 32 bits. Adding it to 0 avoids a negative zero.
		point.angle = 0.0 + Vector2(field.at("angle").number_in(-360, 360), 0).x
	point.behind = field.flag("behind")
	if not _descriptor._point_keys.has(name):
		_descriptor._point_keys[name] = Text.key_of(name)
	return point


func _read_values(field: Field) -> Dictionary:
	var unsorted := field.object()
	field.check_size(unsorted.size(), Limits.FRAME_VALUES)
	var values := {}
	for name in Text.sorted_keys(unsorted):
		values[name] = unsorted[name]
		if not (values[name] is float or values[name] is String):
			# The name is quoted, as it may hold a line break.
			field.fail(Text.quoted(name) + " must be a number or a string")
	return values
