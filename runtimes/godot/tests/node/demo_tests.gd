extends "node_test.gd"

const Game := preload("res://demo/platformer.gd")


func _hold_key(key: Key, count: int) -> void:
	for is_pressed: bool in [true, false]:
		var event := InputEventKey.new()
		event.physical_keycode = key
		event.pressed = is_pressed
		Input.parse_input_event(event)
		Input.flush_buffered_events()
		await frames(count if is_pressed else 2)


func test_the_fox_runs_jumps_hits_the_dummy_and_dies() -> void:
	var game: Game = (load("res://demo/platformer.tscn") as PackedScene).instantiate()
	add_child(game)
	await frames(5)
	game.sprite.state_entered.connect(func(state: String) -> void: heard.append(state))
	await _hold_key(KEY_J, 40)
	check_heard("attack, idle")
	check(game.hits, 0)

	await _hold_key(KEY_RIGHT, 55)
	await _hold_key(KEY_SPACE, 50)
	check_heard("run, idle, jump, fall, idle")
	await _hold_key(KEY_J, 20)
	check([game.score.text, game.dummy.is_finished()], ["Hits: 1", false])
	await frames(20)

	await _hold_key(KEY_LEFT, 1)
	await _hold_key(KEY_J, 40)
	check([game.hits, game.sprite.get_pose().flip_x], [1, true])
	heard.clear()
	await _hold_key(KEY_L, 170)
	check_heard("die, explode, idle")


func test_the_game_has_under_40_lines() -> void:
	check(FileAccess.get_file_as_string("res://demo/platformer.gd").count("\n") < 40)
