extends "node_test.gd"

const ODD_LAYER := 'a/b: "c"'


func _save_scene(sprite: FlipbookSprite2D) -> String:
	var path := sprite.flipbook.file.get_basename() + ".tscn"
	for child in sprite.get_children():
		child.owner = sprite
	var scene := PackedScene.new()
	scene.pack(sprite)
	ResourceSaver.save(scene, path)
	return path


func _open_scene(path: String) -> FlipbookSprite2D:
	var scene: PackedScene = ResourceLoader.load(path, "", ResourceLoader.CACHE_MODE_IGNORE_DEEP)
	var sprite: FlipbookSprite2D = scene.instantiate()
	add_child(sprite)
	return sprite


func _property(object: Object, property_name: String) -> Dictionary:
	for property in object.get_property_list():
		if property.name == property_name:
			return property
	return {}


func test_a_scene_keeps_what_was_chosen() -> void:
	var sprite := add_sprite()
	var choices := {
		"clip": "attack",
		"paused": true,
		"frame": 1,
		"skin": "night",
		"flip_h": true,
		"parameters/speed": 3.0,
		"parameters/armed": false,
		"wear/hat": "",
		"wear/" + ODD_LAYER: "x, y",
		"hold/hand": "run",
	}
	for property: String in choices:
		sprite.set(property, choices[property])
	sprite.get_box("hit").collision_layer = 4
	var opened := _open_scene(_save_scene(sprite))
	for property: String in choices:
		check(opened.get(property), choices[property])
	check([opened.get_worn(ODD_LAYER), opened.get_child_count()], ["x, y", 1])
	check([opened.get_box("hit").collision_layer, opened.get_box("hit").is_present()], [4, true])


func test_a_scene_does_not_change_as_the_sprite_plays() -> void:
	var sprite := add_sprite()
	sprite.get_box("hit")
	sprite.get_point("hand")
	var before := FileAccess.get_file_as_string(_save_scene(sprite))
	sprite.set("parameters/speed", 0.0)
	sprite.set("wear/hat", "cap")
	sprite.fire("attack")
	sprite.advance(0.15)
	var ids := RegEx.create_from_string(" (unique_id|uid)=[^ \\]]+")
	var after := FileAccess.get_file_as_string(_save_scene(sprite))
	check(ids.sub(after, "", true), ids.sub(before, "", true))


func test_choices_outlast_a_damaged_export() -> void:
	var sprite := add_sprite()
	sprite.play("run")
	sprite.wear("hat", "helmet")
	sprite.set_parameter("armed", false)
	var path := _save_scene(sprite)
	var file := sprite.flipbook.file
	sprite.free()
	write_text(file, "")
	var damaged := _open_scene(path)
	check_logged("hero.json: line 1, column 1: the JSON ends too early")
	check(damaged._get_configuration_warnings(), PackedStringArray([damaged.flipbook.error]))
	_save_scene(damaged)
	write_text(file, JSON.stringify(fixture()))
	var mended := _open_scene(path)
	check([mended.clip, mended.get_worn("hat")], ["run", "helmet"])
	check(mended.get_parameter("armed"), 0.0)


func test_any_texture_filter_is_kept() -> void:
	check(add_sprite().texture_filter, CanvasItem.TEXTURE_FILTER_NEAREST)
	for filter: int in 3:
		var sprite := add_sprite()
		sprite.texture_filter = filter as CanvasItem.TextureFilter
		check(_open_scene(_save_scene(sprite)).texture_filter, filter)


func test_the_inspector_lists_the_exports_names() -> void:
	var sprite := add_sprite()
	check(_property(sprite, "clip").hint_string, "idle,run,attack,flame")
	check(_property(sprite, "skin").hint_string, "night")
	check(_property(sprite, "wear/hat").hint_string, "cap,helmet")
	check(_property(sprite, "wear/" + ODD_LAYER).hint_string, "")
	check(_property(sprite, "parameters/armed").type, TYPE_BOOL)
	check(_property(sprite.get_box("hit"), "box").hint_string, "hit")
	check(sprite.property_get_revert("wear/hat"), "cap")
	var button: Callable = sprite.get("parameters/attack")
	button.call()
	check(sprite.get_parameter("attack"), 1.0)


func test_an_instance_can_change_a_choice_back() -> void:
	var sprite := add_sprite()
	sprite.wear("hat", "helmet")
	var base: PackedScene = load(_save_scene(sprite))
	var level := Node2D.new()
	var instance: FlipbookSprite2D = base.instantiate(PackedScene.GEN_EDIT_STATE_INSTANCE)
	level.add_child(instance)
	add_child(level)
	instance.owner = level
	instance.set("wear/hat", "cap")
	var scene := PackedScene.new()
	scene.pack(level)
	add_child(scene.instantiate())
	check(get_child(-1).get_child(0).get("wear/hat"), "cap")


func test_choices_for_another_export_are_not_saved() -> void:
	var sprite := add_sprite()
	sprite.wear("hat", "helmet")
	var descriptor := fixture()
	descriptor.erase("layers")
	sprite.flipbook = load(write_export(descriptor))
	check(FileAccess.get_file_as_string(_save_scene(sprite)).contains("helmet"), false)
