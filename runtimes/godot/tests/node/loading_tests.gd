extends "node_test.gd"


func _load_text(text: String, file := "other.json") -> Resource:
	var path := write_export(fixture()).get_base_dir().path_join(file)
	write_text(path, text)
	return load(path)


func _rewrite(sprite: FlipbookSprite2D, descriptor: Dictionary) -> void:
	var old := sprite.flipbook.descriptor
	write_text(sprite.flipbook.file, JSON.stringify(descriptor, "", false))
	await until(func() -> bool: return sprite.flipbook.descriptor != old)


func _colour_of(resource: FlipbookResource) -> Color:
	return resource.textures[0].get_image().get_pixel(0, 0)


func test_other_json_files_are_left_to_godot() -> void:
	check(_load_text('{"level": 3}') is JSON)
	check(_load_text('{"assets": [{"format": "flipbook"}]}') is JSON)
	check(_load_text('[{"format": "flipbook"}]') is JSON)
	check(ResourceLoader.load(write_export(fixture()), "JSON") is JSON)


func test_an_export_loads_however_it_was_saved() -> void:
	var descriptor := fixture()
	descriptor.images[0].file = ".\\sheet.png"
	for sorts_keys: bool in [false, true]:
		var text := "\uFEFF" + JSON.stringify(descriptor, "\t", sorts_keys).replace("\n", "\r\n")
		var resource: FlipbookResource = _load_text(text, "HERO.JSON")
		check([resource.error, _colour_of(resource)], ["", Color.RED])


func test_an_export_depends_on_its_images() -> void:
	var path := write_export(fixture())
	var images := [path.replace("hero.json", "sheet.png"), path.replace("hero.json", "night.png")]
	check(ResourceLoader.get_dependencies(path), PackedStringArray(images))


func test_an_export_loads_on_a_thread() -> void:
	var path := write_export(fixture())
	ResourceLoader.load_threaded_request(path)
	var resource: FlipbookResource = ResourceLoader.load_threaded_get(path)
	check(resource.textures.size(), 2)


func test_damage_is_reported_with_file_and_cause() -> void:
	var descriptor := fixture()
	descriptor.clips[0].frames[1].sprite = 9
	var path := write_export(descriptor)
	var resource: FlipbookResource = load(path)
	check(resource.error, path + ": clips[0].frames[1].sprite: there is no sprites[9]")
	check_logged(resource.error)

	resource = load(write_export(fixture()))
	var image := resource.file.replace("hero.json", "night.png")
	write_image(image, Color.BLUE, 32)
	check(resource.reload(), false)
	check_logged("hero.json: images[1]: %s is 32x16, and should be 64x16" % image)
	DirAccess.remove_absolute(image)
	resource.reload()
	check_logged("night.png is missing")


func test_a_changed_export_is_played_from_the_same_place() -> void:
	var sprite := add_sprite()
	sprite.set_parameter("speed", 1)
	sprite.wear("hat", "helmet")
	sprite.fire("attack")
	sprite.advance(0.15)
	var box := sprite.get_box("hit")
	var descriptor := fixture()
	# The second change leaves the file's size alone, and most likely its time too.
	for time: int in [200, 120]:
		descriptor.clips[2].frames[0].ms = float(time)
		await _rewrite(sprite, descriptor)
		check([sprite.frame, box.is_present()], [0, false] if time == 200 else [1, true])
	check([sprite.get_state(), sprite.get_time()], ["attack", 0.15])
	check([sprite.get_parameter("speed"), sprite.get_worn("hat")], [1.0, "helmet"])


func test_a_half_written_export_changes_nothing() -> void:
	var sprite := add_sprite(FlipbookSprite2D.Stepping.IDLE)
	var resource := sprite.flipbook
	write_text(resource.file, '{"format": "flipbook", "version": 1, "ima')
	await until(func() -> bool: return not resource.error.is_empty())
	check_logged("the JSON ends too early")
	heard.clear()
	await frames(18)
	check_heard("looped idle 1")
	await _rewrite(sprite, fixture())
	check(resource.error, "")


func test_a_changed_image_is_taken_once_it_is_whole() -> void:
	var resource: FlipbookResource = load(write_export(fixture()))
	var image := resource.file.replace("hero.json", "sheet.png")
	var bytes := FileAccess.get_file_as_bytes(image)
	FileAccess.open(image, FileAccess.WRITE).store_buffer(bytes.slice(0, 50))
	await until(func() -> bool: return not resource.error.is_empty())
	check_logged("sheet.png cannot be read as an image")
	check(_colour_of(resource), Color.RED)
	write_image(image, Color.GREEN)
	await until(func() -> bool: return _colour_of(resource) == Color.GREEN)


func test_an_imported_image_is_used_until_its_file_is_newer() -> void:
	const IMAGE := "res://demo/export/dummy.png"
	var resource: FlipbookResource = load("res://demo/export/hero.json")
	check(resource.textures[2] is CompressedTexture2D)
	var bytes := FileAccess.get_file_as_bytes(IMAGE)
	var changed := Image.create_empty(160, 40, false, Image.FORMAT_RGBA8)
	changed.fill(Color.GREEN)
	changed.save_png(IMAGE)
	resource.reload()
	FileAccess.open(IMAGE, FileAccess.WRITE).store_buffer(bytes)
	check(resource.textures[2].get_image().get_pixel(0, 0), Color.GREEN)
	resource.reload()
	check(resource.textures[2] is CompressedTexture2D)


func test_a_reload_may_take_the_clip_or_the_machine_away() -> void:
	var playing := add_sprite()
	var running: FlipbookSprite2D = playing.duplicate()
	add_child(running)
	playing.play("attack")
	var descriptor := fixture()
	descriptor.erase("machine")
	descriptor.clips[2].name = "strike"
	await _rewrite(playing, descriptor)
	check([playing.clip, running.clip, running.get_state()], ["idle", "idle", ""])
	check_logged('there is no clip "attack"')
	await _rewrite(playing, fixture())
	check([playing.clip, running.get_state()], ["attack", "idle"])
