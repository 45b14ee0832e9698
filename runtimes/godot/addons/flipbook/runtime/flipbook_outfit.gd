@tool
class_name FlipbookOutfit
extends RefCounted
## What a character wears on its layers and holds at its points, and the list that draws it.
##
## Keep one beside a player or a machine. It has no time of its own, so changing it never disturbs
## theirs, and many characters can share one.
## [codeblock]
## var outfit := FlipbookOutfit.new(hero)
## outfit.wear("hat", "helmet")
## for item in outfit.draw_list(machine.player()):
##     draw_item(item)
## [/codeblock]

const Flicks := preload("base/flicks.gd")
const Text := preload("base/text.gd")
const Choices := preload("outfit/choices.gd")
const DrawList := preload("outfit/draw_list.gd")
const Saved := preload("saving/saved_bytes.gd")

var _choices: Choices
var _list: Array[FlipbookDrawItem] = []


## The descriptor's starting outfit.
func _init(descriptor: FlipbookDescriptor) -> void:
	_choices = Choices.new(descriptor)


## An empty name takes the layer's part off. An unknown layer or part returns [code]false[/code] and
## changes nothing.
func wear(layer: String, part: String) -> bool:
	var found := _choices.descriptor.find_part(layer, part)
	return (found >= 0 or part.is_empty()) and wear_id(_choices.descriptor.find_layer(layer), found)


## The same as [method wear], with ids. A part of -1 takes it off.
func wear_id(layer: int, part: int) -> bool:
	return _choices.wear(layer, part)


## The part's name. Empty if the layer wears nothing or is unknown.
func worn(layer: String) -> String:
	var id := _choices.descriptor.find_layer(layer)
	return _choices.part_name(id) if id >= 0 else ""


## The same as [method worn], with ids.
func worn_id(layer: int) -> int:
	return _choices.worn[layer] if layer >= 0 and layer < _choices.worn.size() else -1


## Draws a clip at a point, in place of what was there. An empty name drops it. Returns
## [code]false[/code] and changes nothing for an unknown clip, for a point that no frame has, or if
## 16 other points are in use.
func hold(point: String, clip: String) -> bool:
	var found := -1 if clip.is_empty() else _choices.descriptor.find_clip(clip)
	return (found >= 0 or clip.is_empty()) and hold_id(point, found)


## The same as [method hold], with a clip's id. -1 drops it.
func hold_id(point: String, clip: int) -> bool:
	var key := Text.key_of(point)
	var is_known := _choices.holders.has(key) or _choices.descriptor._point_keys.has(point)
	var is_clip := clip >= -1 and clip < _choices.descriptor.clips.size()
	return is_known and is_clip and _choices.hold(key, clip)


## The id of the clip that the point holds, or -1.
func held(point: String) -> int:
	return _choices.holders.get(Text.key_of(point), -1)


## What to draw, back to front. The next call fills the same array again.
func draw_list(player: FlipbookPlayer) -> Array[FlipbookDrawItem]:
	DrawList.fill(_list, _choices, player.pose(), player._time, player._skin)
	return _list


## The same for any pose of the descriptor. Held clips show as they are [param time] flicks after
## their start. [param skin] should be the one that the pose was made with.
func draw_list_of(pose: FlipbookPose, time := 0, skin := -1) -> Array[FlipbookDrawItem]:
	DrawList.fill(_list, _choices, pose, time, skin)
	return _list


## Held clips change their frames between the player's. This is how much of the player's clip time
## passes before one does, so divide it by the speed.
func flicks_until_change(player: FlipbookPlayer) -> int:
	if _choices.holders.is_empty():
		return Flicks.LONGEST
	return DrawList.until_change(_choices, player.pose(), player._time, player._backwards)


## Carries on in a reloaded descriptor, finding by name what the game has chosen. If a part or a
## held clip is gone, returns [code]false[/code], and its layer or point is as the file starts it.
func rebind(descriptor: FlipbookDescriptor) -> bool:
	var old := _choices
	_choices = Choices.new(descriptor)
	return _choices.choose_as(old)


## What the game has chosen with [method wear] and [method hold]. Every runtime reads these bytes.
func save() -> PackedByteArray:
	var writer := Saved.Writer.new(Saved.OUTFIT)
	_choices.write(writer)
	return writer.finish()


## Becomes the outfit that was saved, finding everything by name in its own descriptor. Returns an
## empty string, or else why the bytes were refused, and then nothing changes.
func restore(bytes: PackedByteArray) -> String:
	var reader := Saved.Reader.new(bytes, Saved.OUTFIT)
	var restored := Choices.new(_choices.descriptor)
	restored.read(reader)
	var problem := reader.finish()
	if problem.is_empty():
		_choices = restored
	return problem


## Another outfit with the same choices.
func copy() -> FlipbookOutfit:
	var other := FlipbookOutfit.new(_choices.descriptor)
	other._choices.choose_as(_choices)
	return other
