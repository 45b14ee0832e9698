# Plays the export in the project's folder as its job.json asks, and leaves there CLIP_SHOT.png for each picture and
# result.json. All clips play at once, each in a viewport of its own.
extends SceneTree

var job: Dictionary
var views := []
var results := []
var taken := []
var now := 0.0


func start(clip: String) -> AnimatedSprite2D:
	# docs/formats.md shows these lines.
	var sprite := AnimatedSprite2D.new()
	sprite.sprite_frames = load("res://hero.tres")
	sprite.play(clip)
	return sprite


func add_view(clip: Dictionary) -> void:
	var view := SubViewport.new()
	view.size = Vector2i(job.side, job.side)
	view.disable_3d = true
	view.render_target_update_mode = SubViewport.UPDATE_ALWAYS
	var sprite := start(clip.name)
	sprite.position = view.size / 2
	sprite.flip_h = clip.mirrored
	var result := {"endedAt": null}
	sprite.animation_finished.connect(func(): result.endedAt = now)
	view.add_child(sprite)
	root.add_child(view)
	views.append(view)
	results.append(result)
	taken.append(0)


func _initialize() -> void:
	job = JSON.parse_string(FileAccess.get_file_as_string("res://job.json"))
	RenderingServer.set_default_clear_color(Color(job.background))
	for clip in job.clips:
		add_view(clip)


func _process(delta: float) -> bool:
	now += delta * 1000
	var done := true
	for i in views.size():
		var clip: Dictionary = job.clips[i]
		if taken[i] < clip.times.size() and now >= clip.times[taken[i]]:
			views[i].get_texture().get_image().save_png("res://%d_%d.png" % [i, taken[i]])
			taken[i] += 1
		done = done and now >= clip.until
	if done:
		FileAccess.open("res://result.json", FileAccess.WRITE).store_string(JSON.stringify(results))
	return done
