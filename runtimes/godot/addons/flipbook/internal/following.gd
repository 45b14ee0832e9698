@tool
extends RefCounted
## What boxes and points have in common: each follows a name on the frames of its parent.

const Choices := preload("choices.gd")
const Inspector := preload("inspector.gd")

const NO_PARENT := "This works only as a child of a FlipbookSprite2D."


## The sprite's child of that [param type] which follows a name. [param kind] is "box" or "point".
static func find_or_add(
	sprite: FlipbookSprite2D, type: GDScript, kind: StringName, name: String
) -> Node2D:
	for child in sprite.get_children():
		if is_instance_of(child, type) and child.get(kind) == name:
			return child
	sprite._knows(kind, name, Choices.names_on_frames(sprite._playback.descriptor, kind).find(name))
	var added: Node2D = type.new()
	added.set(kind, name)
	if not name.is_empty():
		added.name = name.validate_node_name()
	sprite.add_child(added, true)
	return added


## Call this with each of the node's notifications.
static func track_parent(node: Node, what: int, follow: Callable) -> void:
	# A duplicate has its parent before it has its script, so entering the tree counts too.
	var has_joined := what == Node.NOTIFICATION_PARENTED or what == Node.NOTIFICATION_ENTER_TREE
	if not (has_joined or what == Node.NOTIFICATION_UNPARENTED):
		return
	var sprite := _sprite_of(node)
	if sprite == null or sprite.pose_changed.is_connected(follow) == has_joined:
		return
	if has_joined:
		sprite.pose_changed.connect(follow)
		follow.call()
	else:
		sprite.pose_changed.disconnect(follow)


## Null if the parent is no sprite.
static func pose_for(node: Node) -> FlipbookPose:
	var sprite := _sprite_of(node)
	return sprite.get_pose() if sprite != null else null


static func names_for(node: Node, kind: String) -> PackedStringArray:
	var sprite := _sprite_of(node)
	if sprite == null:
		return []
	return Choices.names_on_frames(sprite._playback.descriptor, kind)


## What changes with each frame is not saved, so that saving a scene twice gives the same file.
static func mark_as_driven(property: Dictionary) -> void:
	Inspector.set_usage(property, PROPERTY_USAGE_STORAGE, false)
	Inspector.set_usage(property, PROPERTY_USAGE_READ_ONLY, true)


static func warnings(node: Node, kind: String, name: String) -> PackedStringArray:
	if node.get_parent() is not FlipbookSprite2D:
		return [NO_PARENT]
	if _sprite_of(node) == null or names_for(node, kind).has(name):
		return []
	return ['No frame has a %s named "%s".' % [kind, name]]


## The editor does not run a sprite whose own script lacks @tool.
static func _sprite_of(node: Node) -> FlipbookSprite2D:
	var sprite := node.get_parent() as FlipbookSprite2D
	if sprite == null or not Engine.is_editor_hint():
		return sprite
	var script: Script = sprite.get_script()
	return sprite if script.is_tool() else null
