extends SceneTree
## Times whole frames of 5,000 sprites beside AnimatedSprite2D. It needs --fixed-fps 60, and Linux
## for the CPU time. The rows take turns, and each keeps its best round.

const SPRITES := 5000
const FRAMES := 120
const ROUNDS := 3
const LIMIT := 3.0
const HERO := "res://demo/export/hero.json"
const KNIGHT := "res://tests/export/knight.json"


class Row:
	var title: String
	var make: Callable
	## What the game does to every sprite in every frame, if anything.
	var drive: Callable
	var peer: Row
	var has_limit := false
	var best := INF
	var parent := Node2D.new()

	func _init(text: String, maker: Callable, driver := Callable(), beside: Row = null) -> void:
		title = text
		make = maker
		drive = driver
		peer = beside if beside != null else self


var _hero: FlipbookResource = load(HERO)
var _knight: FlipbookResource = load(KNIGHT)
var _sprite_frames := _as_sprite_frames(_hero)


func _initialize() -> void:
	var peer := Row.new("AnimatedSprite2D, a clip", _animated_sprite)
	var heard_peer := Row.new("AnimatedSprite2D, hearing its frames", _heard_animated_sprite)
	var driven_peer := Row.new("AnimatedSprite2D, play() each frame", _animated_sprite, _pick_clips)
	var rows: Array[Row] = [
		peer,
		Row.new("FlipbookSprite2D, a clip", _clip, Callable(), peer),
		Row.new("FlipbookSprite2D, a machine", _machine.bind(_hero), Callable(), peer),
		Row.new("FlipbookSprite2D, 4 layers and a torch", _machine.bind(_knight), Callable(), peer),
		heard_peer,
		Row.new("FlipbookSprite2D, hearing its steps", _heard_clip, Callable(), heard_peer),
		driven_peer,
		Row.new("FlipbookSprite2D, set each frame", _machine.bind(_hero), _set_speeds, driven_peer),
	]
	rows[1].has_limit = true
	for row in rows:
		_fill(row)
	for turn in ROUNDS:
		for row in rows:
			row.best = minf(row.best, await _milliseconds_a_frame(row))
	var is_over := false
	for row in rows:
		var ratio := row.best / row.peer.best
		print("%-44s %7.2f ms a frame %6.2f times" % [row.title, row.best, ratio])
		is_over = is_over or (row.has_limit and not ratio <= LIMIT)
	for row in rows:
		row.parent.free()
		row.peer = null
	quit(1 if is_over else 0)


func _fill(row: Row) -> void:
	seed(1)
	for index in SPRITES:
		var sprite: Node2D = row.make.call()
		sprite.position = Vector2(randf(), randf()) * root.get_visible_rect().size
		row.parent.add_child(sprite)


func _milliseconds_a_frame(row: Row) -> float:
	root.add_child(row.parent)
	var sprites := row.parent.get_children()
	var start := 0
	for frame in range(-5, FRAMES):
		if frame == 0:
			start = _cpu_nanoseconds()
		if row.drive.is_valid():
			row.drive.call(sprites, frame + 120)
		await process_frame
	var nanoseconds := _cpu_nanoseconds() - start
	root.remove_child(row.parent)
	return nanoseconds / 1e6 / FRAMES


func _animated_sprite() -> Node2D:
	var sprite := AnimatedSprite2D.new()
	sprite.sprite_frames = _sprite_frames
	sprite.texture_filter = CanvasItem.TEXTURE_FILTER_NEAREST
	sprite.play(&"run")
	sprite.set_frame_and_progress(randi() % 8, randf())
	return sprite


# It has no events, so a game looks at every frame to find the steps.
func _heard_animated_sprite() -> Node2D:
	var sprite: AnimatedSprite2D = _animated_sprite()
	sprite.frame_changed.connect(func() -> bool: return sprite.frame % 4 == 0)
	return sprite


func _clip() -> Node2D:
	var sprite := FlipbookSprite2D.new()
	sprite.flipbook = _hero
	sprite.play("run")
	sprite.seek(randf() * 0.6)
	return sprite


func _heard_clip() -> Node2D:
	var sprite: FlipbookSprite2D = _clip()
	sprite.event_fired.connect(func(_event: String, _value: Variant) -> void: pass)
	return sprite


func _machine(resource: FlipbookResource) -> Node2D:
	var sprite := FlipbookSprite2D.new()
	sprite.flipbook = resource
	sprite.set_parameter("speed", 1.0)
	sprite.advance(randf() * 0.6)
	return sprite


# In both of these, each sprite runs for a second and then stands for one.
func _pick_clips(sprites: Array[Node], frame: int) -> void:
	for sprite: AnimatedSprite2D in sprites:
		frame += 1
		sprite.play(&"run" if frame % 120 < 60 else &"idle")


func _set_speeds(sprites: Array[Node], frame: int) -> void:
	for sprite: FlipbookSprite2D in sprites:
		frame += 1
		sprite.set_parameter("speed", 1.0 if frame % 120 < 60 else 0.0)


static func _as_sprite_frames(resource: FlipbookResource) -> SpriteFrames:
	var frames := SpriteFrames.new()
	for clip in resource.descriptor.clips:
		frames.add_animation(clip.name)
		frames.set_animation_speed(clip.name, 1)
		for frame in clip.frames:
			var sprite := resource.descriptor.sprites[frame.sprite]
			var texture := AtlasTexture.new()
			texture.atlas = resource.textures[sprite.image]
			texture.region = sprite.rect
			var seconds := frame.duration / float(FlipbookDescriptor.FLICKS_PER_SECOND)
			frames.add_frame(clip.name, texture, seconds)
	return frames


## Of all threads.
static func _cpu_nanoseconds() -> int:
	var total := 0
	for thread in DirAccess.get_directories_at("/proc/self/task"):
		var file := FileAccess.open("/proc/self/task/%s/schedstat" % thread, FileAccess.READ)
		total += file.get_line().get_slice(" ", 0).to_int()
	return total
