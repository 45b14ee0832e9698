extends "runtime_test.gd"
## The calls that no script line makes.


func test_a_pose_finds_boxes_points_and_values_by_name() -> void:
	var pose := hero.pose_of(hero.find_clip("idle"), 0, true, false, hero.find_skin("night"))
	check(pose.image, 1)
	check(pose.box("hit"), Rect2(-6, -12, 4, 2))
	check(pose.point("hand"), Vector2(-4, -8))
	check(pose.points[0].angle, -30.0)
	check([pose.box("hand"), pose.point("hit"), pose.value("hit")], [null, null, null])
	check([pose.number("damage"), pose.number("sound", 7)], [12.0, 7.0])
	check([pose.text("sound"), pose.text("damage", "none")], ["thud", "none"])
	check(hero.pose_of(0, 2).frame, null)


func test_a_player_takes_seconds_and_ids() -> void:
	var player := FlipbookPlayer.new(hero, "torch")
	check(player.clip_name(), "torch")
	check([player.play_id(4), player.queue_id(-1), player.play_id(0)], [false, false, true])
	check([player.queue_id(2), player.queued_clip()], [true, 2])
	for seconds: float in [0.15, -1.0, NAN]:
		player.advance(seconds)
	check([player.frame(), player.progress()], [1, 0.75])
	player.set_speed(-5000)
	check(player.speed(), -1000.0)
	player.set_speed(NAN)
	check(player.speed(), 0.0)


func test_objects_without_a_descriptor_show_nothing() -> void:
	var player := FlipbookPlayer.new()
	var machine := FlipbookMachine.new()
	player.advance(1.0)
	machine.advance(1.0)
	machine.face(Vector2.LEFT)
	check([player.play("idle"), machine.fire("attack"), machine.enter(0)], [false, false, false])
	check([player.pose().frame, machine.pose().frame], [null, null])
	check(player.restore(player.save()), "there is no descriptor to restore into")
	check(machine.restore(machine.save()), "there is no descriptor to restore into")


func test_a_handler_may_step_its_player() -> void:
	var player := FlipbookPlayer.new(hero, "run")
	var on_event := func(event: FlipbookEvent) -> void:
		if event.name == "step":
			player.advance(0.005)
	player.advance(0.05, on_event)
	check(player.time(), 55 * MS)
	check(player.flicks_until_change(), 15 * MS)


func test_a_copy_goes_its_own_way() -> void:
	var machine := FlipbookMachine.new(hero)
	machine.fire("attack")
	machine.advance(0.05)
	var bytes := machine.save()
	var other := machine.copy()
	check(other.save(), bytes)
	other.face(Vector2.LEFT)
	other.advance(0.06)
	check(other.state_name(), "swing")
	check(machine.save(), bytes)

	var outfit := FlipbookOutfit.new(hero)
	outfit.hold("hand", "")
	var dressed := outfit.copy()
	check(dressed.wear_id(hero.find_layer("hat"), hero.find_part("hat", "cap")))
	check([dressed.worn("hat"), dressed.held("hand")], ["cap", -1])
	check([outfit.worn("hat"), outfit.worn_id(1)], ["", -1])


func test_a_machine_says_why_a_transition_waits() -> void:
	var machine := FlipbookMachine.new(hero)
	var to_swing := hero.machine.transitions[2]
	check(machine.holds(to_swing.conditions[0]), false)
	machine.fire("attack")
	var status := machine.status(to_swing)
	check([status.from, status.conditions, status.from_frame], [true, true, false])
	check(status.holds(), false)
	status = machine.status(hero.machine.transitions[4])
	check([status.from, status.conditions, status.after], [false, false, false])
	machine.set_parameter("speed", 3)
	check(machine.winner().effect, FlipbookMachine.Rules.Effect.ENTERS_STATE)
	machine.advance(0.01)
	machine.set_parameter("speed", 0)
	check(machine.winner().effect, FlipbookMachine.Rules.Effect.WAITS_FOR_FINISH)
	check(machine.player().is_released(), false)
	check([machine.position().state, machine.position().frame_count], [1, 5])


func test_a_value_that_is_not_a_number_is_noticed() -> void:
	var text := FileAccess.get_file_as_string(FIXTURE).replace('">", 2', '"!=", 0')
	var machine := FlipbookMachine.new(FlipbookDescriptor.parse(text))
	machine.advance(0.01)
	machine.set_parameter("speed", NAN)
	machine.advance(0.01)
	check(machine.state_name(), "run")
	check(machine.save().slice(-12, -4).hex_encode(), "000000000000f87f")


func test_an_outfit_draws_any_pose_at_any_time() -> void:
	var outfit := FlipbookOutfit.new(hero)
	var player := FlipbookPlayer.new(hero)
	check(outfit.draw_list_of(player.pose(), 29 * MS)[1].rect, Rect2i(32, 0, 8, 8))
	check(outfit.draw_list_of(player.pose(), 30 * MS)[1].rect, Rect2i(16, 0, 16, 16))
	player.advance(0.04)
	check(outfit.flicks_until_change(player), 35 * MS)
	player.set_speed(-1)
	check(outfit.flicks_until_change(player), 10 * MS + 1)
	player.seek_frame(1)
	check(outfit.flicks_until_change(player), FlipbookDescriptor.LONGEST_TIME)
