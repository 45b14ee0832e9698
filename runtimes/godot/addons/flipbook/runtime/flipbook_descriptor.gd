@tool
class_name FlipbookDescriptor
extends RefCounted
## What an exported file holds.
##
## Load it once. Any number of players, machines and outfits on one thread can share it. Do not
## change it: load the new file, and [code]rebind[/code] them to that.
## [codeblock]
## var hero := FlipbookDescriptor.load_file("res://hero.json")
## if hero.error:
##     push_error(hero.error)
## [/codeblock]

const Flicks := preload("base/flicks.gd")
const Limits := preload("base/limits.gd")
const NameIndex := preload("base/name_index.gd")
const Art := preload("data/art.gd")
const Clip := preload("data/clip.gd")
const Frame := preload("data/frame.gd")
const Graph := preload("data/graph.gd")
const Transition := preload("data/transition.gd")
const Reader := preload("loading/descriptor_reader.gd")
const ImageFile := Art.ImageFile
const Sprite := Art.Sprite
const ImageSkin := Art.ImageSkin
const Layer := Art.Layer
const Part := Art.Part
const Held := Art.Held
const Box := Frame.Box
const NamedPoint := Frame.NamedPoint
const Parameter := Graph.Parameter
const State := Graph.State
const Condition := Transition.Condition

## Times are whole numbers of flicks, so that nothing drifts.
const FLICKS_PER_SECOND := Flicks.PER_SECOND
## About a century, in flicks. A longer step counts as this.
const LONGEST_TIME := Flicks.LONGEST

## Empty if it has loaded. Otherwise one line with the file, the place and the cause, and the
## descriptor holds nothing.
var error := ""
var images: Array[ImageFile] = []
var sprites: Array[Sprite] = []
var clips: Array[Clip] = []
var machine := Graph.new()
var skins: Array[ImageSkin] = []
## Back to front. Where there are any, a frame's own sprite shows the starting outfit, flattened.
var layers: Array[Layer] = []
## Each lists every layer's index once, back to front.
var layer_orders: Array[PackedInt32Array] = []
var held: Array[Held] = []

var _clip_names := NameIndex.new()
var _skin_names := NameIndex.new()
var _layer_names := NameIndex.new()
# From the name of each point that a frame has, to its key.
@warning_ignore("unused_private_class_variable")
var _point_keys := {}
var _no_pose := FlipbookPose.new()


## Reads an exported file. It never returns [code]null[/code]; see [member error].
static func load_file(path: String) -> FlipbookDescriptor:
	var file := FileAccess.open(path, FileAccess.READ)
	if file == null:
		return _refused(path, "cannot be read: " + error_string(FileAccess.get_open_error()))
	return parse_bytes(file.get_buffer(mini(file.get_length(), Limits.FILE_BYTES + 1)), path)


## Reads a file's text. An error starts with [param file_name], if there is one.
static func parse(json: String, file_name := "") -> FlipbookDescriptor:
	return parse_bytes(json.to_utf8_buffer(), file_name)


## Reads a file's bytes. An error starts with [param file_name], if there is one.
static func parse_bytes(bytes: PackedByteArray, file_name := "") -> FlipbookDescriptor:
	var descriptor := FlipbookDescriptor.new()
	var problem := Reader.read(bytes, descriptor)
	return descriptor if problem.is_empty() else _refused(file_name, problem)


## Rounds to the nearest flick. Not-a-number gives 0.
static func from_seconds(seconds: float) -> int:
	return Flicks.nearest(seconds * Flicks.PER_SECOND)


## Rounds to the nearest flick. Not-a-number gives 0.
static func from_milliseconds(milliseconds: float) -> int:
	return Flicks.nearest(milliseconds * Flicks.PER_MILLISECOND)


static func to_seconds(flicks: int) -> float:
	return float(flicks) / Flicks.PER_SECOND


static func to_milliseconds(flicks: int) -> float:
	return float(flicks) / Flicks.PER_MILLISECOND


## An index into [member clips], or -1.
func find_clip(name: String) -> int:
	return _clip_names.find(name)


## An index into [member skins], or -1.
func find_skin(name: String) -> int:
	return _skin_names.find(name)


## An index into [member layers], or -1.
func find_layer(name: String) -> int:
	return _layer_names.find(name)


## An index into the layer's parts, or -1.
func find_part(layer: String, part: String) -> int:
	var id := find_layer(layer)
	return layers[id].find_part(part) if id >= 0 else -1


## The pose of one frame of a clip, without a player. If there is no such frame, it shows nothing.
func pose_of(clip: int, frame: int, flip_x := false, flip_y := false, skin := -1) -> FlipbookPose:
	if clip < 0 or clip >= clips.size() or frame < 0 or frame >= clips[clip].frames.size():
		return _no_pose
	var owner := clips[clip]
	var key := Vector3i(frame, int(flip_x) + 2 * int(flip_y), skin)
	if not owner.poses.has(key):
		var shown := owner.frames[frame]
		var sprite := sprites[shown.sprite]
		var mirrors_x := flip_x != (owner.flip_x != shown.flip_x)
		var mirrors_y := flip_y != (owner.flip_y != shown.flip_y)
		var pose := FlipbookPose.new(shown, mirrors_x, mirrors_y)
		pose.image = _skinned_image(sprite.image, skin)
		pose.rect = sprite.rect
		pose.dest = pose.place(Rect2(sprite.trim, sprite.rect.size))
		owner.poses[key] = pose
	return owner.poses[key]


static func _refused(file_name: String, problem: String) -> FlipbookDescriptor:
	var descriptor := FlipbookDescriptor.new()
	descriptor.error = problem if file_name.is_empty() else file_name + ": " + problem
	return descriptor


# The image that a skin draws in place of another.
func _skinned_image(image: int, skin: int) -> int:
	var replaces := skin >= 0 and skin < skins.size() and image < skins[skin].images.size()
	return skins[skin].images[image] if replaces else image
