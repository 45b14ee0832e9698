@tool
extends RefCounted
## One frame of a clip. The pivot, boxes, points and move are in the untrimmed, unmirrored cell.

var sprite := 0
## In flicks.
var duration := 0
var pivot := Vector2.ZERO
var flip_x := false
var flip_y := false
var events := PackedStringArray()
## Events with a length: each lasts while the frames that show list it.
var spans := PackedStringArray()
var boxes: Array[Box] = []
var points: Array[NamedPoint] = []
## From a name to a [float] or a [String], in the order of the names.
var values := {}
## How far the object moves as the frame is entered, kept to six decimals.
var move_x := 0.0
var move_y := 0.0
## An index into [member FlipbookDescriptor.layer_orders]; -1 for the order of the layers.
var layer_order := -1


class Box:
	var name: String
	var rect: Rect2

	func _init(its_name: String, its_rect: Rect2) -> void:
		name = its_name
		rect = its_rect


class NamedPoint:
	var name: String
	var at: Vector2
	## How far a clip that it holds is turned, in degrees clockwise.
	var angle := 0.0
	## A clip that it holds is drawn behind the layers.
	var behind := false

	func _init(its_name: String, position: Vector2) -> void:
		name = its_name
		at = position
