# Plays the export in the project's folder as its job.json asks, and leaves there CLIP_SHOT.png for each picture and
# result.json. All clips play at once, each in a viewport of its own.
extends SceneTree

var job: Dictionary
var images := []  # Held, so that they stay in the cache of resources.
var views := []
var results := []
var taken := []
var now := 0.0


func start(clip: String) -> AnimatedSprite:
	# docs/formats.md shows these lines.
	var sprite := AnimatedSprite.new()
	sprite.frames = load("res://hero.tres")
	sprite.play(clip)
	return sprite


# Only Godot's editor imports a PNG, so each is put where an imported one would be found.
func stand_in_for_import(file: String) -> void:
	var image := Image.new()
	var _error := image.load(ProjectSettings.globalize_path("res://" + file))
	var texture := ImageTexture.new()
	texture.create_from_image(image, 0)
	texture.take_over_path("res://" + file)
	images.append(texture)


func add_view(clip: Dictionary) -> void:
	var view := Viewport.new()
	view.size = Vector2(job.side, job.side)
	view.usage = Viewport.USAGE_2D
	view.render_target_v_flip = true
	view.render_target_update_mode = Viewport.UPDATE_ALWAYS
	var sprite := start(clip.name)
	sprite.position = view.size / 2
	sprite.flip_h = clip.mirrored
	var _error := sprite.connect("animation_finished", self, "note_end", [views.size(), sprite])
	view.add_child(sprite)
	root.add_child(view)
	views.append(view)
	results.append({"endedAt": null})
	taken.append(0)


# Godot sends this at each wrap of a loop too.
func note_end(clip: int, sprite: AnimatedSprite) -> void:
	if results[clip].endedAt == null and not sprite.frames.get_animation_loop(sprite.animation):
		results[clip].endedAt = now


func _initialize() -> void:
	var file := File.new()
	var _error := file.open("res://job.json", File.READ)
	job = parse_json(file.get_as_text())
	VisualServer.set_default_clear_color(Color(job.background))
	for image in job.images:
		stand_in_for_import(image)
	for clip in job.clips:
		add_view(clip)


func _idle(delta: float) -> bool:
	now += delta * 1000
	var done := true
	for i in views.size():
		var clip: Dictionary = job.clips[i]
		if taken[i] < clip.times.size() and now >= clip.times[taken[i]]:
			var _error: int = views[i].get_texture().get_data().save_png("res://%d_%d.png" % [i, taken[i]])
			taken[i] += 1
		done = done and now >= clip.until
	if done:
		var file := File.new()
		var _error := file.open("res://result.json", File.WRITE)
		file.store_string(to_json(results))
		file.close()
		quit()
	return false
