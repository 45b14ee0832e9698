# godot -s follow_guide.gd: builds the level of docs/guides/godot.md round its script, player.gd. It presses the guide's
# keys, and prints the states that follow.
extends SceneTree


func _initialize() -> void:
	add_with_shape(StaticBody2D.new(), Vector2(0, 10), Vector2(2000, 20))
	var player: CharacterBody2D = load("res://player.gd").new()
	var sprite := FlipbookSprite2D.new()
	sprite.name = "Sprite"
	sprite.flipbook = load("res://characters/hero.json")
	player.add_child(sprite)
	add_with_shape(player, Vector2(0, -1), Vector2(2, 2))
	await wait(20)

	var states: Array[String] = []
	sprite.state_entered.connect(func(state: String) -> void: states.append(state))
	await press(KEY_LEFT, 30)
	await press(KEY_UP, 2)
	var enemy := Area2D.new()
	add_with_shape(enemy, player.position + Vector2(-20, -20), Vector2(8, 8))
	await wait(10)
	print("enemy before: ", is_instance_valid(enemy))
	await press(KEY_SPACE, 2)
	print("enemy after: ", is_instance_valid(enemy))
	print(" ".join(states))
	quit()


func add_with_shape(body: CollisionObject2D, at: Vector2, size: Vector2) -> void:
	var rectangle := RectangleShape2D.new()
	rectangle.size = size
	var shape := CollisionShape2D.new()
	shape.shape = rectangle
	body.add_child(shape)
	body.position = at
	root.add_child(body)


func press(key: Key, frames: int) -> void:
	for pressed: bool in [true, false]:
		var event := InputEventKey.new()
		event.keycode = key
		event.pressed = pressed
		Input.parse_input_event(event)
		await wait(frames if pressed else 60)


func wait(frames: int) -> void:
	for frame in frames:
		await process_frame
