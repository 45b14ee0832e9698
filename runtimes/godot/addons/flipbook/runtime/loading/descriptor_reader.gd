@tool
extends RefCounted
## Reads and validates a descriptor. Fields are read in the same order in every runtime, so that
## each reports the same error first.

const Limits := preload("../base/limits.gd")
const NameIndex := preload("../base/name_index.gd")
const Art := preload("../data/art.gd")
const ClipReader := preload("clip_reader.gd")
const Field := preload("json_field.gd")
const GraphReader := preload("graph_reader.gd")
const JsonParser := preload("json_parser.gd")

const FORMAT_VERSION := 1

var _descriptor: FlipbookDescriptor
var _held_points := NameIndex.new()


## Fills in a new descriptor. Returns the first error, or an empty string.
static func read(bytes: PackedByteArray, descriptor: FlipbookDescriptor) -> String:
	if bytes.size() > Limits.FILE_BYTES:
		return "larger than the limit of %d MiB" % (Limits.FILE_BYTES >> 20)
	var start := bytes.slice(0, 3).hex_encode()
	if start.begins_with("fffe") or start.begins_with("feff"):
		return "is UTF-16; save it as UTF-8"
	var brackets := bytes.count(JsonParser.OPEN_LIST) + bytes.count(JsonParser.OPEN_OBJECT)
	if brackets + bytes.count(JsonParser.COMMA) > Limits.VALUES:
		return "holds more than the limit of %d values" % Limits.VALUES
	var parser := JsonParser.new()
	var root := Field.new(parser.parse(bytes.slice(3) if start == "efbbbf" else bytes))
	if not parser.error.is_empty():
		return parser.error
	if not root.json is Dictionary:
		return "not a descriptor: it must be a JSON object"
	new(descriptor)._read_file(root)
	return root.error()


func _init(descriptor: FlipbookDescriptor) -> void:
	_descriptor = descriptor


func _read_file(root: Field) -> void:
	if root.at("format").text() != "flipbook":
		root.at("format").fail('must be "flipbook"')
	var version := root.at("version").integer(1, Field.MOST_INT)
	if version > FORMAT_VERSION:
		var cause := "this file is version %d, and this runtime reads up to version %d"
		root.at("version").fail(cause % [version, FORMAT_VERSION])
	_descriptor.images.assign(root.at("images").list(_read_image))
	_descriptor.sprites.assign(root.at("sprites").list(_read_sprite))
	_descriptor.skins.assign(root.at("skins").list(_read_skin, Limits.SKINS))
	_descriptor.layers.assign(root.at("layers").list(_read_layer, Limits.LAYERS))
	_descriptor.layer_orders.assign(root.at("layerOrders").list(_read_layer_order))
	var clip_reader := ClipReader.new(_descriptor)
	_descriptor.clips.assign(root.at("clips").list(clip_reader.read_clip))
	_descriptor.held.assign(root.at("held").list(_read_held, Limits.HELD))
	if root.object().get("machine") != null:
		GraphReader.new(_descriptor.machine, _descriptor._clip_names).read(root.at("machine"))


func _read_image(field: Field) -> Art.ImageFile:
	var image := Art.ImageFile.new()
	image.file = field.at("file").text().replace("\\", "/")
	image.size = _read_pair(field.at("size"), 0)
	field.at("file").text_not_empty()
	return image


func _read_sprite(field: Field) -> Art.Sprite:
	var sprite := Art.Sprite.new()
	var rect := field.at("rect").pixels(4, true)
	sprite.rect = Rect2i(int(rect[0]), int(rect[1]), int(rect[2]), int(rect[3]))
	if field.has("trim"):
		sprite.trim = _read_pair(field.at("trim"), 2)
	sprite.size = _read_pair(field.at("size"), 0) if field.has("size") else sprite.rect.size
	var is_blank := not sprite.rect.has_area()
	if is_blank and _descriptor.images.is_empty():
		return sprite

	sprite.image = field.at("image").index_into(_descriptor.images.size(), "images")
	if is_blank or field.failed():
		return sprite
	if not _fits_in(sprite.rect, _descriptor.images[sprite.image].size):
		field.at("rect").fail("reaches outside its image")
	if field.has("size") and not _fits_in(Rect2i(sprite.trim, sprite.rect.size), sprite.size):
		field.at("size").fail("does not hold the rect at its trim")
	return sprite


func _read_skin(field: Field) -> Art.ImageSkin:
	var skin := Art.ImageSkin.new()
	var images := _descriptor.images
	skin.name = field.at("name").new_name(_descriptor._skin_names, "skin", false)
	var replacements := field.at("images")
	for original in replacements.list_size(images.size()):
		var entry := replacements.entry(original)
		var index := entry.index_into(images.size(), "images")
		if not _fits_in(Rect2i(Vector2i.ZERO, images[original].size), images[index].size):
			entry.fail("is smaller than the image that it replaces")
		skin.images.append(index)
	return skin


func _read_layer(field: Field) -> Art.Layer:
	var layer := Art.Layer.new()
	layer.name = field.at("name").new_name(_descriptor._layer_names, "layer", false)
	layer.parts.assign(field.at("parts").list(_read_part.bind(layer.part_names), Limits.PARTS))
	if field.has("worn"):
		layer.worn = field.at("worn").id_in(layer.part_names, "part")
	return layer


func _read_part(field: Field, names: NameIndex) -> Art.Part:
	var part := Art.Part.new()
	part.name = field.at("name").new_name(names, "part", false)
	var sprites := field.at("sprites").list(_read_own_sprite, _descriptor.sprites.size())
	part.sprites = PackedInt32Array(sprites)
	return part


func _read_own_sprite(field: Field) -> int:
	if field.integer(-1, Field.MOST_INT) < 0:
		return -1
	return field.index_into(_descriptor.sprites.size(), "sprites")


func _read_layer_order(field: Field) -> PackedInt32Array:
	var count := _descriptor.layers.size()
	var order := field.list(func(entry: Field) -> int: return entry.index_into(count, "layers"))
	var sorted := order.duplicate()
	sorted.sort()
	if sorted != range(count):
		field.fail("must list every layer once")
	return PackedInt32Array(order)


func _read_held(field: Field) -> Art.Held:
	var held := Art.Held.new()
	held.point = field.at("point").new_name(_held_points, "held point")
	held.clip = field.at("clip").id_in(_descriptor._clip_names, "clip")
	return held


func _read_pair(field: Field, first_size: int) -> Vector2i:
	var pair := field.pixels(2, true, first_size)
	return Vector2i(int(pair[0]), int(pair[1]))


func _fits_in(rect: Rect2i, size: Vector2i) -> bool:
	var corner := rect.position
	return corner.x >= 0 and corner.y >= 0 and rect.end.x <= size.x and rect.end.y <= size.y
