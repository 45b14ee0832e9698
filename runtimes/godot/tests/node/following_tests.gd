extends "node_test.gd"


func _add_target(at: Vector2) -> Area2D:
	var target := Area2D.new()
	var shape := CollisionShape2D.new()
	var circle := CircleShape2D.new()
	circle.radius = 1
	shape.shape = circle
	target.add_child(shape)
	target.position = at
	add_child(target)
	return target


func test_a_point_carries_its_children_through_turns_and_flips() -> void:
	var sprite := add_sprite()
	var hand := sprite.get_point("hand")
	var tip := Node2D.new()
	tip.position = Vector2(5, 1)
	hand.add_child(tip)
	check([hand.visible, hand.is_present(), sprite.get_point("hand") == hand], [false, false, true])
	sprite.play("attack")
	check([hand.visible, tip.global_position], [true, Vector2(7, -7)])
	sprite.advance(0.1)
	check([tip.global_position.round(), hand.show_behind_parent], [Vector2(5, -5), true])
	sprite.flip_h = true
	check(tip.global_position.round(), Vector2(-5, -5))
	sprite.flip_v = true
	check(tip.global_position.round(), Vector2(-5, 5))
	hand.hide_when_absent = false
	sprite.advance(0.1)
	check([hand.visible, hand.is_present()], [true, false])


func test_a_handler_finds_a_point_where_the_events_frame_has_it() -> void:
	var sprite := add_sprite()
	var hand := sprite.get_point("hand")
	var places: Array[Vector2] = []
	sprite.event_fired.connect((func() -> void: places.append(hand.position)).unbind(2))
	sprite.play("attack")
	sprite.advance(1)
	check(places.pop_back(), Vector2(6, -10))


func test_a_box_enters_each_target_once_and_leaves_it() -> void:
	var sprite := add_sprite(FlipbookSprite2D.Stepping.PHYSICS)
	var touches := PackedStringArray()
	var box := sprite.get_box("hit")
	box.area_entered.connect(func(area: Area2D) -> void: touches.append("+%d" % area.position.x))
	box.area_exited.connect(func(area: Area2D) -> void: touches.append("-%d" % area.position.x))
	for x: int in [8, 34, -8]:
		_add_target(Vector2(x, -10))
	_add_target(Vector2(9, -10)).collision_layer = 2
	sprite.play("attack")
	await frames(15)
	check([touches, box.position], [PackedStringArray(["+8", "+34"]), Vector2(9, -10)])
	await frames(15)
	check([touches.size(), box.has_overlapping_areas(), box.is_present()], [4, false, false])
	touches.clear()
	sprite.flip_h = true
	sprite.restart()
	await frames(15)
	check(touches, PackedStringArray(["+-8"]))


func test_area_entered_may_change_the_clip() -> void:
	var sprite := add_sprite(FlipbookSprite2D.Stepping.PHYSICS)
	var box := sprite.get_box("hit")
	box.area_entered.connect(sprite.play.bind("idle").unbind(1))
	_add_target(Vector2(8, -10))
	sprite.play("attack")
	await frames(12)
	check([sprite.clip, box.has_overlapping_areas()], ["idle", false])


func test_a_name_that_no_node_can_have_still_works() -> void:
	var sprite := add_sprite()
	var descriptor := fixture()
	descriptor.clips[2].frames[0].points[0].name = "../a:b%"
	sprite.flipbook = load(write_export(descriptor))
	sprite.play("attack")
	check(sprite.get_point("../a:b%").position, Vector2(2, -8))
	var warnings := sprite.get_point("foot")._get_configuration_warnings()
	check(warnings, PackedStringArray(['No frame has a point named "foot".']))
	check_logged('there is no point "foot"')


func test_the_children_of_a_duplicate_follow_that() -> void:
	var sprite := add_sprite()
	sprite.get_box("hit")
	var copy: FlipbookSprite2D = sprite.duplicate()
	add_child(copy)
	copy.enter("attack")
	copy.advance(0.1)
	check([copy.get_box("hit").is_present(), sprite.get_box("hit").is_present()], [true, false])
	check(copy.get_box("hit").get_child_count(true), 1)
