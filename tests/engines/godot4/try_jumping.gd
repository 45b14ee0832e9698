# godot -s try_jumping.gd -- SCENE: plays a ready scene by the keyboard. For each key it prints the states that the
# character goes through, and how far it gets.
extends SceneTree


func _initialize() -> void:
	var scene: Node2D = (load(OS.get_cmdline_user_args()[0]) as PackedScene).instantiate()
	root.add_child(scene)
	var body: Node2D = scene.get_child(0)
	for key: Key in [KEY_NONE, KEY_RIGHT, KEY_SPACE, KEY_J, KEY_K, KEY_LEFT]:
		var start := body.position
		var highest := start.y
		var states: Array[String] = []
		for step in 120:
			if key != KEY_NONE and (step == 0 or step == 15):
				press(key, step == 0)
			await physics_frame
			highest = minf(highest, body.position.y)
			var state: String = body.get_node("Sprite").get_state()
			if states.is_empty() or states.back() != state:
				states.append(state)
		var moved := (body.position - start).round()
		print(" ".join(states), ": ", int(moved.x), " right, ", int(moved.y), " down, ", roundi(start.y - highest), " high")
	quit()


func press(key: Key, pressed: bool) -> void:
	var event := InputEventKey.new()
	event.keycode = key
	event.pressed = pressed
	Input.parse_input_event(event)
