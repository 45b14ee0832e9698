@tool
@icon("icons/resource.svg")
class_name FlipbookResource
extends Resource
## A Flipbook export: its descriptor and its textures. Any number of sprites can share one.
##
## [code]load("res://hero.json")[/code] gives one. In the editor and in a debug build it follows
## its files on disk, and emits [signal Resource.changed] when it has read them again.

const _ExportLoader := preload("internal/export_loader.gd")
const _FileWatcher := preload("internal/file_watcher.gd")
const _Images := preload("internal/images.gd")
const _Recordings := preload("internal/recordings.gd")

## Beyond this the list of outfits starts again, so that a game which keeps changing them does not
## keep growing.
const _MOST_OUTFITS := 256

## The export's JSON file. Set it to load one from outside the project, such as a mod.
@export_file("*.json") var file := "":
	set = _set_file

## The last version of the file that was sound. It is empty if none was.
var descriptor := FlipbookDescriptor.new()
## One for each of the descriptor's images.
var textures: Array[Texture2D] = []
## What is wrong with the files as they are now, or [code]""[/code].
var error := ""

var _recordings: Dictionary[PackedByteArray, _Recordings] = {}
var _watcher: _FileWatcher


# A script that is run with --script starts before Godot has looked for loaders.
static func _static_init() -> void:
	_ExportLoader.install()


## Reads the files again. If they are damaged it logs the [member error], keeps what it had, and
## returns [code]false[/code].
func reload() -> bool:
	return _read(true)


func _set_file(path: String) -> void:
	path = ResourceUID.ensure_path(path)
	if path == file:
		return
	file = path
	descriptor = FlipbookDescriptor.new()
	textures = []
	_recordings.clear()
	error = ""
	_watcher = null
	if file.is_empty():
		emit_changed()
		return
	# A file inside an exported game's pack has no time, and cannot change.
	var is_packed := FileAccess.file_exists(file) and FileAccess.get_modified_time(file) == 0
	if OS.is_debug_build() and not is_packed:
		_watcher = _FileWatcher.new()
		_watcher.changed.connect(reload)
		_watcher.watch([file])
	_read(false)


func _read(is_reload: bool) -> bool:
	var new_descriptor := FlipbookDescriptor.load_file(file)
	if _watcher != null:
		_watcher.watch(_Images.paths_of(new_descriptor, file))
	var images := _Images.new(new_descriptor, file, is_reload)
	error = images.error if new_descriptor.error.is_empty() else new_descriptor.error
	if error.is_empty():
		descriptor = new_descriptor
		textures = images.textures
		_recordings.clear()
	else:
		push_error(error)
	emit_changed()
	return error.is_empty()


func _recordings_of(outfit: FlipbookOutfit) -> _Recordings:
	var key := outfit.save()
	if not _recordings.has(key):
		if _recordings.size() == _MOST_OUTFITS:
			_recordings.clear()
		_recordings[key] = _Recordings.new(descriptor, textures, outfit)
	return _recordings[key]


func _validate_property(property: Dictionary) -> void:
	if property.name == "file" and not file.is_empty() and file == resource_path:
		property.usage |= PROPERTY_USAGE_READ_ONLY
