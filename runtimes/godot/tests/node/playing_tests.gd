extends "node_test.gd"


func test_the_machine_runs_by_itself_and_reports_in_order() -> void:
	var sprite := add_sprite()
	sprite.advance(0.05)
	check_heard("state_entered idle")
	sprite.set_parameter("speed", 2)
	sprite.face(Vector2.LEFT)
	sprite.advance(0.2)
	check_heard(
		(
			"state_exited idle, state_entered run, event_fired step grass, moved (-3.0, 1.0), "
			+ "looped run 1, event_fired step grass"
		)
	)
	check([sprite.get_state(), sprite.clip, sprite.get_pose().flip_x], ["run", "run", true])


func test_a_trigger_plays_a_span_to_its_end() -> void:
	var sprite := add_sprite()
	sprite.advance(0)
	heard.clear()
	check(sprite.fire("attack"))
	check(sprite.get_parameter("attack"), 1.0)
	sprite.advance(0.1)
	check_heard("state_exited idle, state_entered attack, span_started swing, event_fired swing")
	check([sprite.get_value("damage"), sprite.get_value("none", 7)], [12.0, 7])
	sprite.advance(0.3)
	check_heard("span_ended swing, finished attack, state_exited attack, state_entered idle")
	sprite.fire("attack")
	sprite.advance(0)
	check(sprite.get_state(), "attack")


func test_play_leaves_the_machine_and_ends_what_it_began() -> void:
	var sprite := add_sprite()
	sprite.fire("attack")
	sprite.advance(0.1)
	heard.clear()
	check(sprite.play("idle"))
	check_heard("span_ended swing, state_exited attack")
	check([sprite.use_machine, sprite.get_state(), sprite.clip], [false, "", "idle"])
	sprite.set_parameter("speed", 1)
	sprite.use_machine = true
	sprite.advance(0)
	check(sprite.get_state(), "run")


func test_a_handler_that_leaves_the_machine_hears_no_more_from_it() -> void:
	var sprite := add_sprite()
	sprite.event_fired.connect(sprite.play.bind("idle").unbind(2))
	sprite.enter("attack")
	sprite.advance(1)
	check(heard[-1], "state_exited attack")
	check([sprite.clip, "finished attack" in heard], ["idle", false])


func test_clips_can_be_queued_sought_and_released() -> void:
	var sprite := add_sprite()
	sprite.play("attack")
	sprite.queue("idle")
	sprite.advance(0.55)
	check([sprite.clip, sprite.frame, sprite.get_time()], ["idle", 1, 0.15])
	sprite.play("idle")
	check(sprite.get_progress(), 0.5)
	sprite.seek(0.2)
	check(sprite.get_pose().rect, Rect2i(32, 0, 16, 16))
	sprite.frame = 1
	sprite.release()
	sprite.advance(0.2)
	check(sprite.is_finished())
	sprite.restart()
	check([sprite.frame, sprite.is_finished()], [0, false])


func test_a_negative_speed_plays_a_clip_from_its_end() -> void:
	var sprite := add_sprite()
	sprite.speed_scale = -2
	sprite.play("attack")
	check(sprite.frame, 3)
	sprite.advance(0.06)
	check(sprite.frame, 2)


func test_an_unknown_name_is_reported_once_and_changes_nothing() -> void:
	var sprite := add_sprite()
	check([sprite.play("fly"), sprite.play("fly"), sprite.use_machine], [false, false, true])
	check_logged('hero.json: there is no clip "fly"')
	check(sprite.fire("speed"), false)
	check_logged('there is no trigger "speed"')
	check(sprite.set_parameter("speed", "fast"), false)
	check_logged('the parameter "speed" takes a number or a bool')
	check([sprite.wear("hat", "crown"), sprite.get_worn("hat")], [false, "cap"])
	check_logged('there is no part of "hat" "crown"')
	sprite.skin = "day"
	check(sprite.skin, "")
	check_logged('there is no skin "day"')


func test_choices_wait_for_the_export() -> void:
	var sprite := FlipbookSprite2D.new()
	add_child(sprite)
	sprite.play("attack")
	sprite.skin = "night"
	sprite.wear("hat", "helmet")
	sprite.hold("hand", "run")
	await frames(2)
	sprite.flipbook = load(write_export(fixture()))
	check([sprite.clip, sprite.get_pose().image], ["attack", 1])
	check([sprite.get_worn("hat"), sprite.get_held("hand")], ["helmet", "run"])
	sprite.flipbook = null
	await frames(2)
	check(sprite.get_pose().rect, Rect2i())


func test_a_restored_sprite_goes_on_as_the_saved_one() -> void:
	var first := add_sprite()
	first.wear("hat", "helmet")
	first.set_parameter("speed", 5)
	first.face(Vector2.LEFT)
	first.speed_scale = 2
	first.skin = "night"
	first.fire("attack")
	first.advance(0.075)
	var second := add_sprite()
	second.play("idle")
	second.set_parameter("armed", false)
	heard.clear()
	var saved: Dictionary = bytes_to_var(var_to_bytes(first.save()))
	check(second.restore(saved), "")
	check_heard("")
	first.advance(0.2)
	var expected := ", ".join(heard)
	heard.clear()
	second.advance(0.2)
	check_heard(expected)
	check(second.save(), first.save())
	check([second.get_worn("hat"), second.skin, second.flip_h], ["helmet", "night", false])
	check(second.get("parameters/armed"))


func test_another_runtimes_bytes_are_restored() -> void:
	var sprite := add_sprite()
	var machine := FlipbookMachine.new(sprite.flipbook.descriptor)
	machine.face(Vector2.LEFT)
	machine.advance(0.1)
	check(sprite.restore({"machine": machine.save()}), "")
	sprite.skin = "night"
	check([sprite.frame, sprite.flip_h, sprite.get_pose().flip_x], [1, false, true])


func test_refused_bytes_change_nothing() -> void:
	var sprite := add_sprite()
	var saved := sprite.save()
	sprite.play("run")
	saved.outfit = "damaged"
	check(sprite.restore(saved).is_empty(), false)
	check(sprite.restore({}).is_empty(), false)
	check(sprite.clip, "run")
