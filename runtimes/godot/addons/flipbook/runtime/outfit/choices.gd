@tool
extends RefCounted
## All that a [FlipbookOutfit] remembers: what each layer wears and each point holds.

const Limits := preload("../base/limits.gd")
const Text := preload("../base/text.gd")
const Saved := preload("../saving/saved_bytes.gd")
const Choices := preload("choices.gd")

var descriptor: FlipbookDescriptor
## Each layer's part, or -1.
var worn := PackedInt32Array()
## From the key of a point's name to its clip's id, or -1. The descriptor's own points come first,
## and then those that the game has added, in that order.
var holders := {}

# The layers and the points that the game has chosen for, as sets. The rest follow the descriptor.
var _chosen_layers := {}
var _chosen_points := {}


func _init(source: FlipbookDescriptor) -> void:
	descriptor = source
	for layer in descriptor.layers:
		worn.append(layer.worn)
	for held in descriptor.held:
		holders[Text.key_of(held.point)] = held.clip


func wear(layer: int, part: int) -> bool:
	if layer < 0 or layer >= worn.size():
		return false
	if part < -1 or part >= descriptor.layers[layer].parts.size():
		return false
	worn[layer] = part
	_chosen_layers[layer] = true
	return true


## Returns [code]false[/code] if there is no room. A point that the descriptor does not list gives
## up its room when it is emptied.
func hold(point: int, clip: int) -> bool:
	var position := holders.keys().find(point)
	if clip < 0 and (position < 0 or position >= descriptor.held.size()):
		holders.erase(point)
		_chosen_points.erase(point)
		return true
	if position < 0 and holders.size() == Limits.HELD:
		return false
	holders[point] = clip
	_chosen_points[point] = true
	return true


func part_name(layer: int) -> String:
	return descriptor.layers[layer].parts[worn[layer]].name if worn[layer] >= 0 else ""


## Chooses by name what the game chose in [param old]. Returns whether all of it was found.
func choose_as(old: Choices) -> bool:
	var found_all := true
	for old_layer: int in old._chosen_layers:
		var name := old.descriptor.layers[old_layer].name
		var part := descriptor.find_part(name, old.part_name(old_layer))
		if part >= 0 or old.worn[old_layer] < 0:
			wear(descriptor.find_layer(name), part)
		else:
			found_all = false
	for point in old._points_chosen():
		var before: int = old.holders[point]
		var clip := descriptor.find_clip(old.descriptor.clips[before].name) if before >= 0 else -1
		if (clip < 0 and before >= 0) or not hold(point, clip):
			found_all = false
	return found_all


func write(writer: Saved.Writer) -> void:
	writer.number(1, _chosen_layers.size())
	for layer in worn.size():
		if _chosen_layers.has(layer):
			writer.key(descriptor.layers[layer].name)
			writer.key(part_name(layer))
	writer.number(1, _chosen_points.size())
	for point in _points_chosen():
		var clip: int = holders[point]
		writer.number(8, point)
		writer.number(1, int(clip >= 0))
		if clip >= 0:
			writer.key(descriptor.clips[clip].name)


func read(reader: Saved.Reader) -> void:
	for i in reader.up_to(Limits.LAYERS, 1):
		var layer := descriptor._layer_names.find_key(reader.key())
		var key := reader.key()
		var part := descriptor.layers[layer].part_names.find_key(key) if layer >= 0 else -1
		if part >= 0 or key == Text.key_of(""):
			wear(layer, part)  # A layer that is gone wears nothing either.
		else:
			reader.refuse(Saved.MISSING_PART)
	for i in reader.up_to(Limits.HELD, 1):
		var point := reader.key()
		var has_clip := reader.up_to(1, 1) == 1
		var clip := descriptor._clip_names.find_key(reader.key()) if has_clip else -1
		if has_clip and clip < 0:
			reader.refuse(Saved.MISSING_CLIP)
		if not hold(point, clip):
			reader.refuse(Saved.NO_ROOM)


# In the order of drawing.
func _points_chosen() -> PackedInt64Array:
	var is_chosen := func(point: int) -> bool: return point in _chosen_points
	return PackedInt64Array(holders.keys().filter(is_chosen))
