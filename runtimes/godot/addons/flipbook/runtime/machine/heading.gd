@tool
extends RefCounted
## Which way a machine faces, and so which of a state's clips it shows.
##
## A side is a [enum FlipbookMachine.Facing]: 0 is right, and they go on clockwise to 7.

const Heading := preload("heading.gd")

const _DOWN := 2
const _UP := 6
## The direction must pass the line between two sides by this many degrees before the side changes.
## Otherwise a stick that is held on a diagonal would make the character flicker between two clips.
const _HYSTERESIS := 5.0
## Small enough to decide only a tie.
const _TIE_BREAK := 0.001

## [method turn] has been called.
var has_turned := false
## In degrees, clockwise from right.
var angle := 0.0
## The side nearest to the last vector.
var nearest_side := 0
## The side that was last chosen from a state's clips.
var shown_side := 0
## The last vector that was not vertical pointed left.
var faces_left := false


func copy_from(other: Heading) -> void:
	has_turned = other.has_turned
	angle = other.angle
	nearest_side = other.nearest_side
	shown_side = other.shown_side
	faces_left = other.faces_left


func side() -> int:
	return nearest_side if has_turned else shown_side


## Turns toward a vector that is not zero. Returns [code]false[/code] if it faced that way already.
func turn(x: float, y: float) -> bool:
	var degrees := atan2(y, x) * 180.0 / PI
	var is_vertical := absf(absf(degrees) - 90.0) < _HYSTERESIS
	if is_vertical:
		degrees = 90.0 * signf(y)
	var is_unchanged := has_turned and degrees == angle
	var current := side()
	angle = degrees
	if is_unchanged:
		return false
	has_turned = true
	if not is_vertical:
		faces_left = x < 0.0
	var nearest := (roundi(angle / 45.0) + 8) % 8
	nearest_side = current if _cost(current, current) <= _cost(nearest, current) else nearest
	return true


## Picks the side to show from the keys of [param sides].
func choose_side(sides: Dictionary) -> int:
	var current := shown_side
	var lowest := INF
	for each: int in sides:
		var cost := _cost(each, current)
		if cost < lowest:
			lowest = cost
			shown_side = each
	return shown_side


# The side with the lowest cost is shown. The cost is the angle to it in degrees, less a bonus for
# the current side. A tie goes to the half, left or right, that was last faced.
func _cost(to: int, current: int) -> float:
	# Before the first turn, a character looks down if it can.
	if not has_turned and to == _DOWN:
		return -360.0
	var degrees := absf(fmod(45.0 * to - angle, 360.0))
	degrees = minf(degrees, 360.0 - degrees)
	var is_vertical := to == _DOWN or to == _UP
	if not is_vertical and faces_left != (to > _DOWN and to < _UP):
		return degrees + _TIE_BREAK
	var bonus := 2.0 * _HYSTERESIS if to == current else 0.0
	return degrees - bonus - (0.0 if is_vertical else _TIE_BREAK)
