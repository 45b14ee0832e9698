@tool
class_name FlipbookDrawItem
extends RefCounted
## One picture of a [method FlipbookOutfit.draw_list].
##
## Draw it as a [FlipbookPose] is drawn, then turn it by [member angle] about [member centre].
## Items are made once and shared, so do not change one.

## The layer's name or, for a held clip, its point's. Empty for a body without layers.
var layer := ""
## An index into [member FlipbookDescriptor.images], already swapped for the skin's.
var image := 0
## In the image. It always has an area: what is blank is left out of the list.
var rect := Rect2i()
## Relative to the object's position.
var dest := Rect2()
var flip_x := false
var flip_y := false
var is_held := false
## In degrees, clockwise. Only a held clip has one.
var angle := 0.0
## The point that holds the clip, relative to the object's position.
var centre := Vector2.ZERO
