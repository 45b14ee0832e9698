@tool
@icon("icons/point.svg")
class_name FlipbookPoint2D
extends Marker2D
## Follows one named point on the frames of its parent, a [FlipbookSprite2D].
##
## It takes the point's place and angle and the pose's flips, so its children move as a held clip
## would.

const _Following := preload("internal/following.gd")
const _Inspector := preload("internal/inspector.gd")

## The point's name in the export.
@export var point := "":
	set(value):
		point = value
		_follow()
		update_configuration_warnings()
## Hides the node, and so its children, on frames without the point. Either way it stays where the
## point was last.
@export var hide_when_absent := true:
	set(value):
		hide_when_absent = value
		visible = _is_present or not value
		notify_property_list_changed()

var _is_present := false


## Whether the frame that shows has the point.
func is_present() -> bool:
	return _is_present


func _follow() -> void:
	var pose := _Following.pose_for(self)
	if pose == null:
		return
	_is_present = false
	for each in pose.points:
		if each.name == point:
			_is_present = true
			position = each.at
			rotation_degrees = each.angle
			scale = Vector2(-1 if pose.flip_x else 1, -1 if pose.flip_y else 1)
			show_behind_parent = each.behind
			break
	if hide_when_absent:
		visible = _is_present


func _notification(what: int) -> void:
	_Following.track_parent(self, what, _follow)


func _validate_property(property: Dictionary) -> void:
	if property.name == "point":
		_Inspector.offer(property, _Following.names_for(self, "point"), false)
	elif property.name in ["position", "rotation", "scale", "show_behind_parent"]:
		_Following.mark_as_driven(property)
	elif property.name == "visible" and hide_when_absent:
		_Following.mark_as_driven(property)


func _get_configuration_warnings() -> PackedStringArray:
	return _Following.warnings(self, "point", point)
