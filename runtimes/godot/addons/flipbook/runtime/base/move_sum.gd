@tool
extends RefCounted
## Adds up root motion in whole millionths of a pixel, so that the order does not matter.

const _SCALE := 1_000_000.0

var _x := 0.0
var _y := 0.0


## Rounds a length to what a sum keeps of it. Adding it to 0 avoids a negative zero.
static func rounded(pixels: float) -> float:
	return (0.0 + roundf(pixels * _SCALE)) / _SCALE


func add(move_x: float, move_y: float, times := 1) -> void:
	_x += roundf(move_x * _SCALE) * times
	_y += roundf(move_y * _SCALE) * times


func x() -> float:
	return _x / _SCALE


func y() -> float:
	return _y / _SCALE
