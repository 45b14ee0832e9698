@tool
extends RefCounted
## Draws the poses and draw lists of one descriptor into canvas items.


## A pose as the rendering server takes it.
class Quad:
	var dest: Rect2
	var texture: RID
	var source: Rect2


## Sprites read this directly, as a call costs more than the drawing. See [method add_quad].
var quads: Dictionary[FlipbookPose, Quad] = {}

var _textures: Array[Texture2D]


func _init(textures: Array[Texture2D]) -> void:
	_textures = textures


## Null for a pose that shows nothing.
func add_quad(pose: FlipbookPose) -> Quad:
	if not pose.rect.has_area():
		return null
	var quad := Quad.new()
	quad.dest = _mirrored(pose.dest, pose.flip_x, pose.flip_y)
	quad.texture = _textures[pose.image].get_rid()
	quad.source = pose.rect
	quads[pose] = quad
	return quad


func draw_list(canvas: RID, items: Array[FlipbookDrawItem]) -> void:
	for item in items:
		var is_turned := item.angle != 0.0
		if is_turned:
			var turn := Transform2D(deg_to_rad(item.angle), item.centre)
			turn = turn.translated_local(-item.centre)
			RenderingServer.canvas_item_add_set_transform(canvas, turn)
		var dest := _mirrored(item.dest, item.flip_x, item.flip_y)
		_textures[item.image].draw_rect_region(canvas, dest, item.rect)
		if is_turned:
			RenderingServer.canvas_item_add_set_transform(canvas, Transform2D.IDENTITY)


## Godot mirrors a picture, in its place, if its size is negative.
static func _mirrored(dest: Rect2, flip_x: bool, flip_y: bool) -> Rect2:
	return Rect2(dest.position, dest.size * Vector2(-1 if flip_x else 1, -1 if flip_y else 1))
