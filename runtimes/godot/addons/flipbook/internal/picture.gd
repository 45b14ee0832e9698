@tool
extends RefCounted
## A draw list as the rendering server takes it, and its place in a recording.

const Picture := preload("picture.gd")

var pose: FlipbookPose
## How long it shows, in flicks of the clip's time.
var length := 0
## What follows. It is null where only the player may go on, and at the end of a loop.
var next: Picture
## Whether the recording's loop starts again after it.
var ends_loop := false
## The sprite's signals that come as it ends.
var signals: Array[StringName] = []
var ends_silently := true
## False if only a held clip moves on as it ends.
var ends_pose := true
## Each takes a canvas item, and adds to it.
var commands: Array[Callable] = []
# Most pictures are one plain rectangle, which is drawn more quickly from these.
var is_one_rectangle := false
var dest: Rect2
var texture: RID
var source: Rect2


func _init(player: FlipbookPlayer, outfit: FlipbookOutfit, textures: Array[Texture2D]) -> void:
	pose = player.pose()
	for item in outfit.draw_list(player):
		if item.angle == 0.0:
			_add_rectangle(item, textures[item.image])
			continue
		var turn := Transform2D(deg_to_rad(item.angle), item.centre).translated_local(-item.centre)
		commands.append(RenderingServer.canvas_item_add_set_transform.bind(turn))
		_add_rectangle(item, textures[item.image])
		commands.append(RenderingServer.canvas_item_add_set_transform.bind(Transform2D.IDENTITY))
	is_one_rectangle = commands.size() == 1


func _add_rectangle(item: FlipbookDrawItem, image: Texture2D) -> void:
	# Godot mirrors a rectangle, in its place, if its size is negative.
	var signs := Vector2(-1 if item.flip_x else 1, -1 if item.flip_y else 1)
	dest = Rect2(item.dest.position, item.dest.size * signs)
	if item.angle == 0.0:
		dest.position = Vector2(_off_the_half(dest.position.x), _off_the_half(dest.position.y))
	texture = image.get_rid()
	source = item.rect
	commands.append(RenderingServer.canvas_item_add_texture_rect_region.bind(dest, texture, source))


## A cell of odd width has its edge on a half pixel. Every sample would then fall between two of
## its pixels, and could take the next cell's. This rounds up, as Flipbook's own preview does.
static func _off_the_half(edge: float) -> float:
	return edge + 1.0 / 64 if fposmod(edge, 1.0) == 0.5 else edge
