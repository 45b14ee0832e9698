# godot -s try_lines.gd -- FILE...: runs each scene, or script on a Node2D, and prints the clip that it plays at first,
# with the right arrow held, and after the keys J and 2.
extends SceneTree


func _initialize() -> void:
	for file in OS.get_cmdline_user_args():
		var loaded := load(file)
		var scene: Node2D = loaded.instantiate() if loaded is PackedScene else loaded.new()
		var node: Node2D = scene.get_child(0) if loaded is PackedScene else scene
		root.add_child(scene)
		var start := node.position.x
		var clips := []
		for keys in [[], [KEY_RIGHT], [KEY_J, KEY_2]]:
			await hold(keys, true)
			clips.append(node.get_child(0).clip)
			await hold(keys, false)
		print(" ".join(clips), ", moved right: ", node.position.x > start)
		scene.free()
	quit()


func hold(keys: Array, pressed: bool) -> void:
	for key in keys:
		var event := InputEventKey.new()
		event.keycode = key
		event.pressed = pressed
		Input.parse_input_event(event)
	for i in 10:
		await process_frame
