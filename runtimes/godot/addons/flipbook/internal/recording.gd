@tool
extends RefCounted
## What a player shows as it plays one clip, with one pair of flips, one skin and one outfit.
##
## A step of a player costs many times what drawing does. So a player runs through the clip once,
## and sprites then go from picture to picture for as long as nobody listens to what happens.

const Picture := preload("picture.gd")

## The rest of a longer clip is left to the player.
const MOST_PICTURES := 256
const SIGNALS: Dictionary[FlipbookEvent.Kind, StringName] = {
	FlipbookEvent.Kind.FRAME: &"event_fired",
	FlipbookEvent.Kind.LOOPED: &"looped",
	FlipbookEvent.Kind.MOVE: &"moved",
}

var pictures: Array[Picture] = []
## The clip's time at which each picture ends.
var ends := PackedInt64Array()
## What follows the picture that ends the loop.
var loop_start: Picture


## Takes a new player, and uses it up.
func _init(player: FlipbookPlayer, outfit: FlipbookOutfit, textures: Array[Texture2D]) -> void:
	player.advance_flicks(0)
	while pictures.size() < MOST_PICTURES and not player.is_finished():
		var picture := Picture.new(player, outfit, textures)
		picture.length = mini(player.flicks_until_change(), outfit.flicks_until_change(player))
		if not pictures.is_empty() and _can_join(pictures[-1], picture):
			pictures[-1].next = picture
		pictures.append(picture)
		ends.append(player.time() + picture.length)
		player.advance_flicks(picture.length, _note.bind(picture))
		picture.ends_silently = picture.signals.is_empty()
		picture.ends_pose = player.pose() != picture.pose
		if player.time() < ends[-1]:
			loop_start = pictures[ends.bsearch(player.time(), false)]
			picture.ends_loop = _can_join(picture, loop_start)
			break


static func _note(event: FlipbookEvent, picture: Picture) -> void:
	if SIGNALS.has(event.kind) and not picture.signals.has(SIGNALS[event.kind]):
		picture.signals.append(SIGNALS[event.kind])


## A player has to see each span begin and end, or it would report them late.
static func _can_join(first: Picture, second: Picture) -> bool:
	return first.pose.frame.spans.is_empty() and second.pose.frame.spans.is_empty()
