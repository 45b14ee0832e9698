extends SceneTree
## Draws each scene of FOLDER/scenes.json with the node, into FOLDER/godot/INDEX.png.
## FOLDER is the argument after --.

const BACKGROUND := Color("303040")


func _initialize() -> void:
	var folder := OS.get_cmdline_user_args()[0]
	var job: Dictionary = JSON.parse_string(FileAccess.get_file_as_string(folder + "/scenes.json"))
	DirAccess.make_dir_recursive_absolute(folder + "/godot")
	RenderingServer.set_default_clear_color(BACKGROUND)
	var viewport := SubViewport.new()
	viewport.size = _vector(job, "size")
	viewport.render_target_update_mode = SubViewport.UPDATE_ALWAYS
	root.add_child(viewport)
	var scenes: Array = job.scenes
	for index in scenes.size():
		var scene: Dictionary = scenes[index]
		var sprite := FlipbookSprite2D.new()
		sprite.stepping = FlipbookSprite2D.Stepping.MANUAL
		sprite.position = _vector(job, "origin")
		sprite.flipbook = load(folder.path_join(str(scene.descriptor)))
		viewport.add_child(sprite)
		await RenderingServer.frame_post_draw  # So that what follows redraws, as in a game.
		_pose(sprite, scene)
		await RenderingServer.frame_post_draw
		viewport.get_texture().get_image().save_png("%s/godot/%d.png" % [folder, index])
		sprite.free()
	quit()


func _pose(sprite: FlipbookSprite2D, scene: Dictionary) -> void:
	sprite.play(str(scene.clip))
	sprite.flip_h = scene.get("flipX", false)
	sprite.flip_v = scene.get("flipY", false)
	sprite.skin = scene.get("skin", "")
	for layer: String in scene.get("wear", {}):
		sprite.wear(layer, str(scene.wear[layer]))
	for point: String in scene.get("hold", {}):
		sprite.hold(point, str(scene.hold[point]))
	var milliseconds: float = scene.get("ms", 0.0)
	sprite.advance(milliseconds / 1000)


func _vector(job: Dictionary, key: String) -> Vector2:
	var pair: PackedFloat32Array = job[key]
	return Vector2(pair[0], pair[1])
