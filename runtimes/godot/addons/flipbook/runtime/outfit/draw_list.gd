@tool
extends RefCounted
## Lists what an outfit shows in a pose, back to front.
##
## Each item is made once and kept with its pose, where every outfit finds it again.

const Flicks := preload("../base/flicks.gd")
const Frame := preload("../data/frame.gd")
const Schedule := preload("../data/schedule.gd")
const Choices := preload("choices.gd")

## The key of the item that shows the frame's own sprite.
const _OWN_SPRITE := -1


static func fill(
	list: Array[FlipbookDrawItem], choices: Choices, pose: FlipbookPose, time: int, skin: int
) -> void:
	list.clear()
	if pose.frame == null:
		return
	var descriptor := choices.descriptor
	var order := pose.frame.layer_order
	var items := pose._draw_items
	var may_hold := not choices.holders.is_empty() and not pose.points.is_empty()
	if may_hold:
		_add_held(list, choices, pose, time, skin, true)
	if choices.worn.is_empty() and pose.rect.has_area():
		if not items.has(_OWN_SPRITE):
			items[_OWN_SPRITE] = _item_of(pose)
		list.append(items[_OWN_SPRITE])
	for place in choices.worn.size():
		var layer := place if order < 0 else descriptor.layer_orders[order][place]
		var part := choices.worn[layer]
		if part < 0:
			continue
		var key := Vector3i(layer, part, skin)
		if not items.has(key):
			items[key] = _layer_item(descriptor, pose, layer, part, skin)
		if items[key] != null:
			list.append(items[key])
	if may_hold:
		_add_held(list, choices, pose, time, skin, false)


## The clip time from [param time] until a clip that shows in the pose changes its frame.
static func until_change(choices: Choices, pose: FlipbookPose, time: int, backwards: bool) -> int:
	var soonest := Flicks.LONGEST
	for key: int in choices.holders:
		var clip: int = choices.holders[key]
		if clip < 0 or _find_point(choices.descriptor, pose, key) < 0:
			continue
		var schedule := choices.descriptor.clips[clip].schedule
		var now := schedule.local(schedule.wrapped(time))
		var slot := schedule.slot_at(now)
		if backwards:
			soonest = mini(soonest, now - schedule.starts[slot] + 1)
		elif now < schedule.starts[slot + 1]:
			soonest = mini(soonest, schedule.starts[slot + 1] - now)
	return soonest


static func _add_held(
	list: Array[FlipbookDrawItem],
	choices: Choices,
	pose: FlipbookPose,
	time: int,
	skin: int,
	behind: bool
) -> void:
	var descriptor := choices.descriptor
	var items := pose._draw_items
	for point_key: int in choices.holders:
		var clip: int = choices.holders[point_key]
		var point := _find_point(descriptor, pose, point_key)
		if clip < 0 or point < 0 or pose.points[point].behind != behind:
			continue
		var frame := _frame_at(descriptor.clips[clip].schedule, time)
		var key := Vector4i(point, clip, frame, skin)
		if not items.has(key):
			var held := descriptor.pose_of(clip, frame, pose.flip_x, pose.flip_y, skin)
			items[key] = _held_item(held, pose.points[point])
		if items[key] != null:
			list.append(items[key])


static func _find_point(descriptor: FlipbookDescriptor, pose: FlipbookPose, key: int) -> int:
	for index in pose.points.size():
		if descriptor._point_keys.get(pose.points[index].name) == key:
			return index
	return -1


# The frame that a player would show after a seek.
static func _frame_at(schedule: Schedule, time: int) -> int:
	return schedule.frames[schedule.slot_at(schedule.local(schedule.wrapped(time)))]


static func _item_of(pose: FlipbookPose) -> FlipbookDrawItem:
	var item := FlipbookDrawItem.new()
	item.image = pose.image
	item.rect = pose.rect
	item.dest = pose.dest
	item.flip_x = pose.flip_x
	item.flip_y = pose.flip_y
	return item


# Null if the part draws nothing in this pose.
static func _layer_item(
	descriptor: FlipbookDescriptor, pose: FlipbookPose, layer: int, part: int, skin: int
) -> FlipbookDrawItem:
	var own_sprites := descriptor.layers[layer].parts[part].sprites
	if pose.frame.sprite >= own_sprites.size() or own_sprites[pose.frame.sprite] < 0:
		return null
	var sprite := descriptor.sprites[own_sprites[pose.frame.sprite]]
	var item := _item_of(pose)
	item.layer = descriptor.layers[layer].name
	item.image = descriptor._skinned_image(sprite.image, skin)
	item.rect = sprite.rect
	item.dest = pose.place(Rect2(sprite.trim, sprite.rect.size))
	return item if item.rect.has_area() else null


# Null if the held clip's frame is blank.
static func _held_item(held: FlipbookPose, point: Frame.NamedPoint) -> FlipbookDrawItem:
	var item := _item_of(held)
	item.layer = point.name
	item.is_held = true
	item.angle = point.angle
	item.centre = point.at
	item.dest.position += point.at
	return item if item.rect.has_area() else null
