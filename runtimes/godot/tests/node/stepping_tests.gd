extends "node_test.gd"

const IDLE := FlipbookSprite2D.Stepping.IDLE

var _poses := {}


## Uses the same random controls on a sprite on the clock and on one that is stepped in each frame.
## Which signals have a listener changes too, as that decides how much the clock does by itself.
func _compare_with_stepping(controls: Array[Array], uses_machine: bool) -> void:
	var random := RandomNumberGenerator.new()
	random.seed = 7
	var on_clock := add_sprite(IDLE)
	var by_hand := add_sprite()
	for sprite: FlipbookSprite2D in [on_clock, by_hand]:
		sprite.use_machine = uses_machine
		sprite.pose_changed.connect(_count_pose.bind(sprite))
	for tick in 4000:
		if random.randf() < 0.04:
			var control := controls[random.randi() % controls.size()]
			var method: StringName = control[0]
			on_clock.callv(method, control.slice(1))
			by_hand.callv(method, control.slice(1))
		if random.randf() < 0.05:
			var signal_name: String = ["event_fired", "looped", "moved"][random.randi() % 3]
			_toggle_listener(on_clock, signal_name)
			_toggle_listener(by_hand, signal_name)
		heard.clear()
		_poses.clear()
		var pose := by_hand.get_pose()
		by_hand.advance(1 / 60.0)
		var expected := ", ".join(heard)
		heard.clear()
		await frames(1)
		check_heard(expected)
		check(_poses.has(on_clock) or by_hand.get_pose() == pose)
		check(_shown(on_clock), _shown(by_hand))
		if random.randf() < 0.03:
			check([on_clock.clip, on_clock.frame], [by_hand.clip, by_hand.frame])
			check(absf(on_clock.get_time() - by_hand.get_time()) < 1e-6)
		if not failures.is_empty():
			return


func _count_pose(sprite: FlipbookSprite2D) -> void:
	_poses[sprite] = true


func _toggle_listener(sprite: FlipbookSprite2D, signal_name: String) -> void:
	if sprite.has_connections(signal_name):
		sprite.disconnect(signal_name, _hear)
	else:
		sprite.connect(signal_name, _hear.bind(signal_name))


## Asking for the pose would make the player catch up, so this reads what is drawn.
func _shown(sprite: FlipbookSprite2D) -> Array:
	var parts := []
	for command in sprite._playback.shown_picture().commands:
		parts.append(command.get_bound_arguments().back())
	return parts


func test_the_clock_plays_a_machine_as_a_step_each_frame_does() -> void:
	var controls: Array[Array] = [
		[&"set_parameter", "speed", 1],
		[&"set_parameter", "speed", 0],
		[&"fire", "attack"],
		[&"face", Vector2.LEFT],
		[&"face", Vector2.RIGHT],
		[&"enter", "run"],
	]
	await _compare_with_stepping(controls + _any_controls([0.5, 3.0, 1.0, 0.0]), true)


func test_the_clock_plays_clips_as_a_step_each_frame_does() -> void:
	var controls: Array[Array] = [[&"release"]]
	for clip: String in ["idle", "run", "run", "attack"]:
		controls.append_array([[&"play", clip], [&"play", clip], [&"queue", clip]])
	controls += _any_controls([0.013, 0.7731, 1.37, 23.1, 1.0, -1.1])
	await _compare_with_stepping(controls, false)


func _any_controls(speeds: Array[float]) -> Array[Array]:
	var controls: Array[Array] = [
		[&"restart"],
		[&"hold", "hand", "flame"],
		[&"wear", "hat", "helmet"],
		[&"wear", "hat", "cap"],
		[&"set", &"paused", true],
	]
	for speed in speeds:
		controls.append_array([[&"set", &"speed_scale", speed], [&"set", &"paused", false]])
	return controls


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


func test_the_script_may_be_replaced_in_the_tree() -> void:
	var sprite := add_sprite(IDLE)
	var resource := sprite.flipbook
	await frames(1)
	var node: Node = sprite
	node.set_script(null)
	await frames(20)
	node.set_script(FlipbookSprite2D)
	sprite.flipbook = resource
	await frames(6)
	check(sprite.frame, 1)
