@tool
extends RefCounted
## The textures of a descriptor's images, or why there are none.

var textures: Array[Texture2D] = []
var error := ""


static func paths_of(descriptor: FlipbookDescriptor, descriptor_path: String) -> PackedStringArray:
	var paths := PackedStringArray()
	for image in descriptor.images:
		paths.append(descriptor_path.get_base_dir().path_join(image.file).simplify_path())
	return paths


## With [param is_reload], Godot's cache may hold an old texture, so it is passed over.
func _init(descriptor: FlipbookDescriptor, descriptor_path: String, is_reload: bool) -> void:
	var paths := paths_of(descriptor, descriptor_path)
	for index in paths.size():
		var texture := _load_texture(paths[index], is_reload)
		var problem := _problem_of(texture, paths[index], descriptor.images[index].size)
		if not problem.is_empty():
			error = "%s: images[%d]: %s %s" % [descriptor_path, index, paths[index], problem]
			textures.clear()
			return
		textures.append(texture)


static func _problem_of(texture: Texture2D, path: String, size: Vector2i) -> String:
	if texture == null:
		return "cannot be read as an image" if FileAccess.file_exists(path) else "is missing"
	var actual := Vector2i(texture.get_size())
	if actual.x < size.x or actual.y < size.y:
		return "is %dx%d, and should be %dx%d" % [actual.x, actual.y, size.x, size.y]
	return ""


## An exported game has only the imported texture. A project has the file too, which may be newer.
static func _load_texture(path: String, is_reload: bool) -> Texture2D:
	if FileAccess.file_exists(path) and not _import_is_current(path):
		return _read_file(path)
	if not ResourceLoader.exists(path, "Texture2D"):
		return null
	var mode := ResourceLoader.CACHE_MODE_IGNORE if is_reload else ResourceLoader.CACHE_MODE_REUSE
	return ResourceLoader.load(path, "Texture2D", mode) as Texture2D


## Godot notes the checksum of the file that it imported, beside the result.
static func _import_is_current(path: String) -> bool:
	var settings := ConfigFile.new()
	if settings.load(path + ".import") != OK:
		return false
	var results: PackedStringArray = settings.get_value("deps", "dest_files", [])
	if results.is_empty():
		return false
	var note := ConfigFile.new()
	var note_name := "%s-%s.md5" % [path.get_file(), path.md5_text()]
	if note.load(results[0].get_base_dir().path_join(note_name)) != OK:
		return false
	return note.get_value("", "source_md5", "") == FileAccess.get_md5(path)


static func _read_file(path: String) -> Texture2D:
	if path.get_extension().to_lower() == "png" and not _has_png_ending(path):
		return null
	var image := Image.load_from_file(ProjectSettings.globalize_path(path))
	if image == null:
		return null
	image.fix_alpha_edges()  # As the importer does, so that a smooth filter gives no dark fringe.
	return ImageTexture.create_from_image(image)


## Godot would log errors of its own for a file that is still being written.
static func _has_png_ending(path: String) -> bool:
	const END_CHUNK := "49454e44ae426082"
	return FileAccess.get_file_as_bytes(path).slice(-1024).hex_encode().contains(END_CHUNK)
