extends "node_test.gd"

const IDLE := FlipbookSprite2D.Stepping.IDLE


func test_the_clock_gives_what_a_step_each_frame_gives() -> void:
	var random := RandomNumberGenerator.new()
	random.seed = 7
	var on_clock := add_sprite(IDLE)
	var by_hand := add_sprite()
	var controls: Array[Array] = [
		[&"set_parameter", "speed", 1],
		[&"set_parameter", "speed", 0],
		[&"fire", "attack"],
		[&"face", Vector2.LEFT],
		[&"face", Vector2.RIGHT],
		[&"play", "run"],
		[&"play", "attack"],
		[&"enter", "idle"],
		[&"hold", "hand", "idle"],
		[&"restart"],
		[&"set", &"speed_scale", 0.5],
		[&"set", &"speed_scale", 3.0],
		[&"set", &"speed_scale", 1.0],
		[&"set", &"speed_scale", -1.0],
		[&"set", &"paused", true],
		[&"set", &"paused", false],
		[&"set", &"paused", false],
	]
	for tick in 3000:
		if random.randf() < 0.1:
			var control := controls[random.randi() % controls.size()]
			var method: StringName = control[0]
			on_clock.callv(method, control.slice(1))
			by_hand.callv(method, control.slice(1))
		heard.clear()
		by_hand.advance(1 / 60.0)
		var expected := ", ".join(heard)
		heard.clear()
		await frames(1)
		check_heard(expected)
		check(on_clock.get_pose().rect, by_hand.get_pose().rect)
		if tick % 50 == 0:
			check(on_clock.save(), by_hand.save())
		if not failures.is_empty():
			return


func test_a_paused_tree_stops_only_pausable_sprites() -> void:
	var pausable := add_sprite(IDLE)
	var always := add_sprite(IDLE)
	always.process_mode = PROCESS_MODE_ALWAYS
	await frames(3)
	get_tree().paused = true
	await frames(6)
	get_tree().paused = false
	await frames(3)
	check([pausable.get_time(), always.get_time()], [0.1, 0.2])


func test_time_stands_while_disabled_or_out_of_the_tree() -> void:
	var sprite := add_sprite(IDLE)
	await frames(3)
	process_mode = PROCESS_MODE_DISABLED
	await frames(3)
	process_mode = PROCESS_MODE_INHERIT
	await frames(3)
	remove_child(sprite)
	await frames(3)
	add_child(sprite)
	await frames(3)
	check(sprite.get_time(), 0.15)


func test_the_engines_time_scale_applies() -> void:
	var sprite := add_sprite(IDLE)
	Engine.time_scale = 0.5
	await frames(12)
	Engine.time_scale = 1
	check(sprite.get_time(), 0.1)


func test_each_kind_of_stepping_reports_in_its_own_phase() -> void:
	var phases := {}
	for stepping: FlipbookSprite2D.Stepping in FlipbookSprite2D.Stepping.values():
		var note := func() -> void: phases[stepping] = Engine.is_in_physics_frame()
		add_sprite(stepping).pose_changed.connect(note)
	await frames(8)
	check(phases, {IDLE: false, FlipbookSprite2D.Stepping.PHYSICS: true})


func test_a_handler_may_remove_sprites_and_add_others() -> void:
	var first := add_sprite(IDLE)
	var second := add_sprite(IDLE)
	var added: Array[FlipbookSprite2D] = []
	var react := func(_state: String) -> void:
		second.free()
		remove_child(first)
		first.queue_free()
		for count in 100:
			added.append(add_sprite(IDLE) if count == 0 else added[0].duplicate())
			if count > 0:
				add_child(added[-1])
	first.state_entered.connect(react)
	await frames(7)
	check([added[0].get_time(), added[-1].frame], [0.1, 1])


func test_a_script_on_the_node_need_not_call_super() -> void:
	var script := GDScript.new()
	script.source_code = "extends FlipbookSprite2D\n"
	for callback: String in ["_init()", "_ready()", "_enter_tree()", "_process(_delta)"]:
		script.source_code += "func %s: pass\n" % callback
	script.reload()
	var sprite: FlipbookSprite2D = script.new()
	add_child(sprite)
	check(sprite.clip, "")
	sprite.flipbook = load(write_export(fixture()))
	await frames(6)
	check([sprite.frame, sprite.texture_filter], [1, CanvasItem.TEXTURE_FILTER_NEAREST])
