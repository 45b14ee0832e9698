@tool
extends ResourceFormatLoader
## Loads the JSON files that are Flipbook exports, and leaves all others to Godot.

const Images := preload("images.gd")

const FORMAT_FIELD := '"format"\\s*:\\s*"flipbook"'

## Godot drops all script loaders whenever the editor finds new classes.
static var _installed: WeakRef

var _format_first := RegEx.create_from_string("^[^{\\[]*\\{\\s*" + FORMAT_FIELD)
var _format_anywhere := RegEx.create_from_string(FORMAT_FIELD)


static func install() -> void:
	if _installed != null and _installed.get_ref() != null:
		return
	var loader := new()
	_installed = weakref(loader)
	ResourceLoader.add_resource_format_loader(loader, true)
	var files := _editor_files()
	if files != null:
		# Importing ends before a command-line export begins. Without an import there is the other.
		for finish: StringName in [&"resources_reimported", &"filesystem_changed"]:
			files.connect(finish, loader._on_scan_finished, CONNECT_ONE_SHOT)


## Null in a game, and while the editor starts. A game has no editor classes, so they go by name.
static func _editor_files() -> Object:
	if not Engine.is_editor_hint():
		return null
	return Engine.get_singleton(&"EditorInterface").call(&"get_resource_filesystem")


func _get_recognized_extensions() -> PackedStringArray:
	return ["json"]


func _handles_type(type: StringName) -> bool:
	return type == &"Resource" or type == &"FlipbookResource"


## A scene asks for a "Resource", which Godot's own loader refuses. Any JSON file is taken then, so
## that the scene still opens if its export is damaged beyond recognition.
func _recognize_path(path: String, type: StringName) -> bool:
	if type.is_empty():
		return _is_export(path)
	return _handles_type(type) and path.get_extension().to_lower() == "json"


func _get_resource_type(path: String) -> String:
	return "Resource" if _is_export(path) else ""


func _get_resource_script_class(path: String) -> String:
	return "FlipbookResource" if _is_export(path) else ""


## Having this function stops Godot from writing a .uid file beside the export.
func _get_resource_uid(_path: String) -> int:
	return ResourceUID.INVALID_ID


## With these, a game that is exported with only some scenes includes their images.
func _get_dependencies(path: String, _add_types: bool) -> PackedStringArray:
	return Images.paths_of(FlipbookDescriptor.load_file(path), path)


func _load(path: String, _original_path: String, _use_threads: bool, _cache_mode: int) -> Variant:
	var resource := FlipbookResource.new()
	resource.file = path
	return resource


func _is_export(path: String) -> bool:
	if path.get_extension().to_lower() != "json" or not FileAccess.file_exists(path):
		return false
	var text := FileAccess.get_file_as_bytes(path).get_string_from_ascii()
	if _format_first.search(text) != null:
		return true
	if _format_anywhere.search(text) == null:
		return false
	# Either the keys were sorted, or the field belongs to something inside another kind of file.
	var json := JSON.new()
	if json.parse(text.substr(text.find("{"))) != OK or json.data is not Dictionary:
		return false
	var fields: Dictionary = json.data
	return is_same(fields.get("format"), "flipbook")


## The editor remembers an export as plain JSON if it saw that before it had this loader.
func _on_scan_finished(_imported := PackedStringArray()) -> void:
	var files := _editor_files()
	var folders: Array[Object] = [files.call(&"get_filesystem")]
	while not folders.is_empty():
		var folder: Object = folders.pop_back()
		for index: int in folder.call(&"get_subdir_count"):
			folders.append(folder.call(&"get_subdir", index))
		for index: int in folder.call(&"get_file_count"):
			var path: String = folder.call(&"get_file_path", index)
			if folder.call(&"get_file_type", index) == &"JSON" and _is_export(path):
				files.call(&"update_file", path)
