extends SceneTree
## Plays the scene of docs/godot.md in a new project, and calls each of that page's functions.

var _failures := 0


func _initialize() -> void:
	var hero: Node2D = (load("res://hero.tscn") as PackedScene).instantiate()
	var sprite: FlipbookSprite2D = hero.get_node("Sprite")
	root.add_child(hero)
	var is_packed := not FileAccess.file_exists("res://torch.png")
	_expect(sprite.flipbook.textures.front() is CompressedTexture2D, "the images are imported")

	await _press("ui_right", 30)
	_expect(sprite.clip == "walk_right" and hero.position.x > 25, "the knight walks")

	var enemy := _add_enemy(hero.position + Vector2(14, -10))
	var sparks := Node2D.new()
	var start := hero.position
	hero.call("arm", sparks)
	await _press("ui_accept", 8)
	hero.call("save_game")
	await _wait(40)
	_expect(not is_instance_valid(enemy), "his attack hits")
	_expect(hero.position.is_equal_approx(start + Vector2(7, 0)), "he lunges")
	_expect(sparks.global_position.y < hero.position.y, "the sparks are at his torch")

	hero.call("dress_as_wizard")
	_expect(sprite.get_worn("hat") == "wizard" and sprite.get_worn("cape") == "", "he changes")
	hero.call("load_game")
	_expect(sprite.get_state() == "attack" and sprite.get_worn("hat") == "helmet", "he is restored")

	var guard: FlipbookSprite2D = hero.call("add_guard")
	await _wait(30)
	_expect(guard.clip == "stand_right" and guard.get_pose().flip_x, "the guard plays his clips")
	print("The manual's lines ran from the %s." % ("pack" if is_packed else "project"))
	quit(_failures)


func _expect(holds: bool, claim: String) -> void:
	if not holds:
		_failures += 1
		printerr("It is not true that %s." % claim)


func _add_enemy(at: Vector2) -> Area2D:
	var enemy := Area2D.new()
	var shape := CollisionShape2D.new()
	shape.shape = CircleShape2D.new()
	enemy.add_child(shape)
	enemy.position = at
	enemy.collision_layer = 2
	root.add_child(enemy)
	return enemy


func _press(action: String, frames: int) -> void:
	await process_frame
	Input.action_press(action)
	await _wait(frames)
	Input.action_release(action)


func _wait(frames: int) -> void:
	for frame in frames:
		await process_frame
