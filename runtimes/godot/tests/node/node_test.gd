extends Node
## What the node's tests share. Each function named test_… runs in a new instance, in the tree.

const FOLDER := "user://node tests/é"

var failures := PackedStringArray()
var check_count := 0
## The errors that Godot has logged. A test fails if it leaves any here.
var logged := PackedStringArray()
## The signals of the sprites that [method add_sprite] made, as text.
var heard := PackedStringArray()

static var _file_count := 0


func check(actual: Variant, expected: Variant = true) -> void:
	check_count += 1
	if var_to_str(actual) != var_to_str(expected):
		var line: int = get_stack()[1].line if get_stack().size() > 1 else 0
		failures.append("line %d: %s, not %s" % [line, var_to_str(actual), var_to_str(expected)])


func check_heard(expected: String) -> void:
	check(", ".join(heard), expected)
	heard.clear()


## Expects just one error, which ends in that text.
func check_logged(ending: String) -> void:
	check("\n".join(logged).right(ending.length()), ending)
	check(logged.size(), 1)
	logged.clear()


## Each lasts 1/60 s. It returns when the sprites have had the last one.
func frames(count: int) -> void:
	for frame in count:
		await get_tree().process_frame
	await _after_the_clock()


## Waits by the wall clock, which is what the watching of files goes by.
func until(condition: Callable) -> void:
	var deadline := Time.get_ticks_msec() + 10_000
	while not condition.call() and Time.get_ticks_msec() < deadline:
		OS.delay_msec(5)
		await frames(1)
	check(condition.call())


## A descriptor with something of everything, to change and to give to [method write_export].
func fixture() -> Dictionary:
	return JSON.parse_string(FileAccess.get_file_as_string("res://tests/node/fixture.json"))


func write_export(descriptor: Dictionary) -> String:
	_file_count += 1
	var folder := FOLDER.path_join(str(_file_count))
	DirAccess.make_dir_recursive_absolute(folder)
	write_image(folder.path_join("sheet.png"), Color.RED)
	write_image(folder.path_join("night.png"), Color.BLUE)
	write_text(folder.path_join("hero.json"), JSON.stringify(descriptor, "", false))
	return folder.path_join("hero.json")


func write_image(path: String, colour: Color, width := 64) -> void:
	var image := Image.create_empty(width, 16, false, Image.FORMAT_RGBA8)
	image.fill(colour)
	image.save_png(path)


func write_text(path: String, text: String) -> void:
	FileAccess.open(path, FileAccess.WRITE).store_string(text)


func add_sprite(stepping := FlipbookSprite2D.Stepping.MANUAL) -> FlipbookSprite2D:
	var sprite := FlipbookSprite2D.new()
	sprite.flipbook = load(write_export(fixture()))
	sprite.stepping = stepping
	var script: Script = sprite.get_script()
	for each in script.get_script_signal_list():
		var signal_name: String = each.name
		if signal_name != "pose_changed":
			sprite.connect(signal_name, _hear.bind(signal_name))
	add_child(sprite)
	return sprite


func _hear(...values: Array) -> void:
	values.push_front(values.pop_back())
	heard.append(" ".join(values.filter(func(value: Variant) -> bool: return value != null)))


func _after_the_clock() -> void:
	await get_tree().create_timer(0.0, true, false, true).timeout
