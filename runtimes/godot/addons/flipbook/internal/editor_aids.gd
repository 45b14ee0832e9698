@tool
extends RefCounted
## What a sprite does only in Godot's editor.

const Choices := preload("choices.gd")

const OUTLINE_HOLDER := "_Outline"


## Adds the boxes and points to the scene, as one step that can be undone.
static func add_missing_children(sprite: FlipbookSprite2D) -> void:
	var descriptor := sprite._playback.descriptor
	var existing := sprite.get_children()
	for box in Choices.names_on_frames(descriptor, "box"):
		sprite.get_box(box)
	for point in Choices.names_on_frames(descriptor, "point"):
		sprite.get_point(point)
	var added := sprite.get_children().slice(existing.size())
	if added.is_empty():
		return
	# An exported game has no editor classes, so they are called by name.
	var history: Object = Engine.get_singleton(&"EditorInterface").call(&"get_editor_undo_redo")
	history.call(&"create_action", "Add Boxes and Points", UndoRedo.MERGE_DISABLE, sprite)
	for child: Node in added:
		sprite.remove_child(child)
		history.call(&"add_do_method", sprite, &"add_child", child, true)
		history.call(&"add_do_property", child, &"owner", sprite.get_tree().edited_scene_root)
		history.call(&"add_do_reference", child)
		history.call(&"add_undo_method", sprite, &"remove_child", child)
	history.call(&"commit_action")


## Has the editor ask again for the sprite's properties, and for its and its children's warnings.
static func refresh_inspector(sprite: FlipbookSprite2D) -> void:
	sprite.notify_property_list_changed()
	sprite.update_configuration_warnings()
	if Engine.is_editor_hint():
		for child in sprite.get_children():
			child.update_configuration_warnings()


## The editor picks a scripted node only at its origin, but passes a click on a node that is not
## the scene's own to its owner. So the sprite owns a clear polygon over its picture. That hangs
## from a node without an owner, which keeps it from being saved.
static func make_clickable(sprite: FlipbookSprite2D) -> void:
	if sprite.has_node(OUTLINE_HOLDER):
		return
	var holder := Node2D.new()
	holder.name = OUTLINE_HOLDER
	var outline := Polygon2D.new()
	outline.color = Color.TRANSPARENT
	holder.add_child(outline)
	sprite.add_child(holder, false, Node.INTERNAL_MODE_BACK)
	outline.owner = sprite
	sprite.pose_changed.connect(_fit_outline.bind(sprite, outline))
	_fit_outline(sprite, outline)


static func _fit_outline(sprite: FlipbookSprite2D, outline: Polygon2D) -> void:
	var dest := sprite.get_pose().dest
	var corners := PackedVector2Array()
	if dest.has_area():
		for corner: Vector2 in [Vector2.ZERO, Vector2.RIGHT, Vector2.ONE, Vector2.DOWN]:
			corners.append(dest.position + dest.size * corner)
	outline.polygon = corners
