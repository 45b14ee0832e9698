extends "node_test.gd"
## These need a window. The comparison with the editor's pixels covers flips, layers and angles.

var _viewport := SubViewport.new()


func _ready() -> void:
	_viewport.size = Vector2i(64, 64)
	_viewport.transparent_bg = true
	_viewport.render_target_update_mode = SubViewport.UPDATE_ALWAYS
	add_child(_viewport)


## Its sheet's four cells are red, green, blue and white. It has no layers.
func _show(sprite: FlipbookSprite2D) -> FlipbookSprite2D:
	var descriptor := fixture()
	descriptor.erase("layers")
	descriptor.clips[2].frames[0].ms = 1000
	var path := write_export(descriptor)
	var image := Image.create_empty(64, 16, false, Image.FORMAT_RGBA8)
	var colours: Array[Color] = [Color.RED, Color.GREEN, Color.BLUE, Color.WHITE]
	for cell in 4:
		image.fill_rect(Rect2i(cell * 16, 0, 16, 16), colours[cell])
	image.save_png(path.replace("hero.json", "sheet.png"))
	sprite.flipbook = load(path)
	sprite.position = Vector2(32, 32)
	_viewport.add_child(sprite)
	return sprite


func _colour_at(x: int, y: int) -> Color:
	await RenderingServer.frame_post_draw
	return _viewport.get_texture().get_image().get_pixel(32 + x, 32 + y)


func test_each_frame_is_drawn_also_the_second_time_round() -> void:
	_show(FlipbookSprite2D.new())
	for colour: Color in [Color.GREEN, Color.BLUE, Color.RED, Color.GREEN]:
		await frames(6)
		check(await _colour_at(0, -8), colour)


func test_what_a_script_draws_stays_on_top() -> void:
	var sprite := _show(FlipbookSprite2D.new())
	await frames(20)
	sprite.draw.connect(sprite.draw_rect.bind(Rect2(-2, -2, 2, 2), Color.BLACK))
	sprite.queue_redraw()
	await frames(6)
	check([await _colour_at(0, -8), await _colour_at(-1, -1)], [Color.GREEN, Color.BLACK])


func test_a_held_clip_runs_within_one_frame_of_its_holder() -> void:
	var sprite := _show(FlipbookSprite2D.new())
	sprite.hold("hand", "idle")
	sprite.speed_scale = 2
	sprite.enter("attack")
	for colour: Color in [Color.GREEN, Color.BLUE, Color.RED]:
		await frames(3)
		check(await _colour_at(2, -20), colour)
	sprite.hold("hand", "")
	check(await _colour_at(2, -20), Color(0, 0, 0, 0))


func test_a_paused_sprite_shows_a_changed_image() -> void:
	var sprite := _show(FlipbookSprite2D.new())
	sprite.paused = true
	check(await _colour_at(0, -8), Color.RED)
	write_image(sprite.flipbook.file.replace("hero.json", "sheet.png"), Color.YELLOW)
	sprite.flipbook.reload()
	check(await _colour_at(0, -8), Color.YELLOW)


func test_a_cell_of_odd_size_keeps_to_its_own_pixels() -> void:
	var sprite := _show(FlipbookSprite2D.new())
	sprite.paused = true
	var descriptor := fixture()
	descriptor.erase("layers")
	descriptor.sprites[0].rect = [17, 0, 15, 15]
	write_text(sprite.flipbook.file, JSON.stringify(descriptor))
	sprite.flipbook.reload()
	for is_flipped: bool in [false, true]:
		sprite.flip_h = is_flipped
		check([await _colour_at(-7, -8), await _colour_at(7, -8)], [Color.GREEN, Color.GREEN])
