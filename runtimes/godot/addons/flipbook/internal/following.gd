@tool
extends RefCounted
## What boxes and points have in common: each follows a name on the frames of its parent.

const Inspector := preload("inspector.gd")

const NO_PARENT := "This works only as a child of a FlipbookSprite2D."


## Call this with each of the node's notifications.
static func track_parent(node: Node, what: int, follow: Callable) -> void:
	if what != Node.NOTIFICATION_PARENTED and what != Node.NOTIFICATION_UNPARENTED:
		return
	var sprite := node.get_parent() as FlipbookSprite2D
	if sprite == null:
		return
	if what == Node.NOTIFICATION_PARENTED:
		sprite.pose_changed.connect(follow)
		follow.call()
	else:
		sprite.pose_changed.disconnect(follow)


## Null if the parent is no sprite.
static func pose_for(node: Node) -> FlipbookPose:
	var sprite := node.get_parent() as FlipbookSprite2D
	return sprite.get_pose() if sprite != null else null


static func descriptor_for(node: Node) -> FlipbookDescriptor:
	var sprite := node.get_parent() as FlipbookSprite2D
	return sprite._playhead.descriptor if sprite != null else FlipbookDescriptor.new()


## What changes with each frame is not saved, so that saving a scene twice gives the same file.
static func mark_as_driven(property: Dictionary) -> void:
	Inspector.set_usage(property, PROPERTY_USAGE_STORAGE, false)
	Inspector.set_usage(property, PROPERTY_USAGE_READ_ONLY, true)


static func warnings(
	node: Node, kind: String, name: String, known: PackedStringArray
) -> PackedStringArray:
	if node.get_parent() is not FlipbookSprite2D:
		return [NO_PARENT]
	return [] if known.has(name) else ['No frame has a %s named "%s".' % [kind, name]]
