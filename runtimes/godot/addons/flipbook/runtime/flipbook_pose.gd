@tool
class_name FlipbookPose
extends RefCounted
## A frame, ready to draw.
##
## Copy [member rect] of [member image] to [member dest] plus the object's position, with the
## flips. Each pose is made once and shared, so [code]==[/code] tells whether the picture has
## changed. Do not change one.

const Frame := preload("data/frame.gd")

## An index into [member FlipbookDescriptor.images], already swapped for the skin's.
var image := 0
## In the image. Without an area, the frame is blank.
var rect := Rect2i()
## Relative to the object's position.
var dest := Rect2()
var flip_x := false
var flip_y := false
## The frame that it was made from; [code]null[/code] if nothing shows.
var frame: Frame
## The frame's boxes, like [member dest]: mirrored, and relative to the object's position.
var boxes: Array[Frame.Box] = []
## The frame's points, placed and turned in the same way.
var points: Array[Frame.NamedPoint] = []

# What outfits have drawn in this pose, kept so that they make each item only once.
@warning_ignore("unused_private_class_variable")
var _draw_items := {}


func _init(shown: Frame = null, flips_x := false, flips_y := false) -> void:
	frame = shown
	flip_x = flips_x
	flip_y = flips_y
	if frame == null:
		return
	for each in frame.boxes:
		boxes.append(Frame.Box.new(each.name, place(each.rect)))
	for each in frame.points:
		var placed := Frame.NamedPoint.new(each.name, place_point(each.at))
		# One mirror turns clockwise into anticlockwise. Taking it from 0 avoids a negative zero.
		placed.angle = 0.0 - each.angle if flip_x != flip_y else each.angle
		placed.behind = each.behind
		points.append(placed)


## The [Rect2] of the first box of that name, or [code]null[/code].
func box(name: String) -> Variant:
	for each in boxes:
		if each.name == name:
			return each.rect
	return null


## The [Vector2] of the first point of that name, or [code]null[/code].
func point(name: String) -> Variant:
	for each in points:
		if each.name == name:
			return each.at
	return null


## The frame's [float] or [String] of that name, or [code]null[/code].
func value(name: String) -> Variant:
	return frame.values.get(name) if frame != null else null


## Gives [param otherwise] unless the frame has a number of that name.
func number(name: String, otherwise := 0.0) -> float:
	var found: Variant = value(name)
	return found if found is float else otherwise


## Gives [param otherwise] unless the frame has a text of that name.
func text(name: String, otherwise := "") -> String:
	var found: Variant = value(name)
	return found if found is String else otherwise


## Converts a rectangle from the cell's coordinates to those of [member dest].
func place(in_cell: Rect2) -> Rect2:
	# Vectors round each step to 32 bits, as the other runtimes do.
	var pivot := frame.pivot if frame != null else Vector2.ZERO
	var plain := in_cell.position - pivot
	var mirrored := pivot - in_cell.position - in_cell.size
	var corner := Vector2(mirrored.x if flip_x else plain.x, mirrored.y if flip_y else plain.y)
	return Rect2(corner, in_cell.size)


## The same as [method place], for a point.
func place_point(in_cell: Vector2) -> Vector2:
	return place(Rect2(in_cell, Vector2.ZERO)).position
