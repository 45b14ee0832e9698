@tool
extends RefCounted
## The recordings of one outfit. Sprites that dress alike share them.

const Recording := preload("recording.gd")

var textures: Array[Texture2D]

var _descriptor: FlipbookDescriptor
var _outfit: FlipbookOutfit
var _known: Dictionary[Vector3i, Recording] = {}


func _init(
	descriptor: FlipbookDescriptor, images: Array[Texture2D], outfit: FlipbookOutfit
) -> void:
	textures = images
	_descriptor = descriptor
	_outfit = outfit.copy()


## That of the clip which the player shows. Null if it shows none.
func find(player: FlipbookPlayer) -> Recording:
	var flips := int(player.flip_x()) + 2 * int(player.flip_y())
	var key := Vector3i(player.clip(), flips, player.skin())
	var recording: Recording = _known.get(key)
	if recording == null and key.x >= 0:
		var scout := FlipbookPlayer.new(_descriptor, player.clip_name())
		scout.set_flip(player.flip_x(), player.flip_y())
		scout.set_skin(_descriptor.skins[key.z].name if key.z >= 0 else "")
		recording = Recording.new(scout, _outfit, textures)
		_known[key] = recording
	return recording
