@tool
@icon("icons/box.svg")
class_name FlipbookBox2D
extends Area2D
## An area with the shape of one named box on the frames of its parent, a [FlipbookSprite2D].
##
## It sits at the box's centre, and overlaps nothing on frames without the box. It makes its own
## shapes: one for each box of that name on the frame.

const _Following := preload("internal/following.gd")
const _Inspector := preload("internal/inspector.gd")

## The box's name in the export.
@export var box := "":
	set(value):
		box = value
		_follow()
		update_configuration_warnings()
## Hides the node, and so its children, on frames without the box.
@export var hide_when_absent := true:
	set(value):
		hide_when_absent = value
		visible = is_present() or not value
		notify_property_list_changed()

var _rects: Array[Rect2] = []
var _shapes: Array[CollisionShape2D] = []


func _init() -> void:
	_add_shape()


## Whether the frame that shows has the box.
func is_present() -> bool:
	return not _rects.is_empty()


func _follow() -> void:
	var pose := _Following.pose_for(self)
	if pose == null:
		return
	var rects: Array[Rect2] = []
	for each in pose.boxes:
		if each.name == box and each.rect.has_area():
			rects.append(each.rect)
	if hide_when_absent:
		visible = not rects.is_empty()
	if rects == _rects:
		return
	_rects = rects
	if is_present():
		position = rects[0].get_center()
	# Godot refuses to switch a shape while it reports overlaps, as when area_entered plays a clip.
	# A deferred call still comes before this frame's physics step.
	if Engine.is_in_physics_frame():
		_fit_shapes.call_deferred()
	else:
		_fit_shapes()


func _fit_shapes() -> void:
	while _shapes.size() < _rects.size():
		_add_shape()
	for index in _shapes.size():
		var shape := _shapes[index]
		var is_used := index < _rects.size()
		if is_used:
			shape.position = _rects[index].get_center() - position
			(shape.shape as RectangleShape2D).size = _rects[index].size
		if shape.disabled == is_used:
			shape.disabled = not is_used
			shape.visible = is_used


func _add_shape() -> void:
	var shape := CollisionShape2D.new()
	shape.shape = RectangleShape2D.new()
	shape.disabled = true
	shape.visible = false
	_shapes.append(shape)
	add_child(shape, false, INTERNAL_MODE_FRONT)


func _notification(what: int) -> void:
	_Following.track_parent(self, what, _follow)


func _validate_property(property: Dictionary) -> void:
	if property.name == "box":
		_Inspector.offer(property, _Following.names_for(self, "box"), false)
	elif property.name == "position" or (property.name == "visible" and hide_when_absent):
		_Following.mark_as_driven(property)


func _get_configuration_warnings() -> PackedStringArray:
	return _Following.warnings(self, "box", box)
