@tool
extends RefCounted
## The pictures of a descriptor: its images and sprites, and what can replace or join them.

const NameIndex := preload("../base/name_index.gd")


class ImageFile:
	## Relative to the descriptor, with [code]/[/code].
	var file := ""
	var size := Vector2i.ZERO


class Sprite:
	var image := 0
	## In the image. A blank frame has no area.
	var rect := Rect2i()
	## Where [member rect] sits in the untrimmed cell.
	var trim := Vector2i.ZERO
	## Of the untrimmed cell.
	var size := Vector2i.ZERO


## Replacement images for the same clips, such as another colour scheme.
class ImageSkin:
	var name := ""
	## For each image, the index of the one to draw instead.
	var images := PackedInt32Array()


## One thing that a layer can wear, such as a helmet.
class Part:
	var name := ""
	## For each sprite that frames show, the part's own; -1, or no entry, where it has none.
	var sprites := PackedInt32Array()


class Layer:
	var name := ""
	var parts: Array[Part] = []
	## The part that it starts with; -1 for none.
	var worn := -1
	var part_names := NameIndex.new()

	## -1 if there is no such part.
	func find_part(part: String) -> int:
		return part_names.find(part)


## A clip that is drawn at a point, such as a sword at [code]hand[/code].
class Held:
	var point := ""
	var clip := -1
