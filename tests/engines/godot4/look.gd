# Draws the first frame of clip "a" at five times its size into large.png, with the project's default filter, and leaves
# in result.json what Godot knows of hero.tres.
extends SceneTree

var view := SubViewport.new()
var ticks := 0


func _initialize() -> void:
	var frames: SpriteFrames = load("res://hero.tres")
	var sprite := AnimatedSprite2D.new()
	sprite.sprite_frames = frames
	sprite.animation = "a"
	sprite.scale = Vector2(5, 5)
	sprite.position = Vector2(64, 100)
	view.size = Vector2i(128, 128)
	view.render_target_update_mode = SubViewport.UPDATE_ALWAYS
	view.add_child(sprite)
	root.add_child(view)
	var result := {
		"uid": ResourceUID.id_to_text(ResourceLoader.get_resource_uid("res://hero.tres")),
		"clipsFilter": frames.get_frame_texture("a", 0).filter_clip,
	}
	FileAccess.open("res://result.json", FileAccess.WRITE).store_string(JSON.stringify(result))


func _process(_delta: float) -> bool:
	ticks += 1
	if ticks < 5:
		return false
	view.get_texture().get_image().save_png("res://large.png")
	return true
