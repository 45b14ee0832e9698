@tool
extends RefCounted
## Says when files have changed on disk and come to rest.

signal changed

const LOOK_EVERY_MSEC := 100
## A file's time counts in seconds, so a second write can hide in it. This long after a time is
## first seen, the contents are compared too.
const COMPARE_FOR_MSEC := 2500


class WatchedFile:
	var path: String
	var time := -1
	var checksum := ""
	var compare_until := 0

	func _init(file: String) -> void:
		path = file
		look()

	## Whether it differs from the last look.
	func look() -> bool:
		var new_time := FileAccess.get_modified_time(path) if FileAccess.file_exists(path) else 0
		var is_overdue := Time.get_ticks_msec() > compare_until
		if new_time != time:
			time = new_time
			compare_until = Time.get_ticks_msec() + COMPARE_FOR_MSEC
		elif compare_until == 0:
			return false
		elif is_overdue:
			compare_until = 0
		var old_checksum := checksum
		checksum = FileAccess.get_md5(path)
		return checksum != old_checksum


var _files: Dictionary[String, WatchedFile] = {}
var _next_look := 0
var _has_seen_change := false


func _init() -> void:
	_start.call_deferred()  # A resource may be loaded on another thread, or before there is a tree.


## Call this before reading the files, so that no write falls between the two.
func watch(paths: PackedStringArray) -> void:
	for path in paths:
		if not _files.has(path):
			_files[path] = WatchedFile.new(path)


func _start() -> void:
	var tree := Engine.get_main_loop() as SceneTree
	if tree != null:
		tree.process_frame.connect(_look)


func _look() -> void:
	if Time.get_ticks_msec() < _next_look:
		return
	_next_look = Time.get_ticks_msec() + LOOK_EVERY_MSEC
	var is_changing := false
	for file: WatchedFile in _files.values():
		is_changing = file.look() or is_changing
	var has_come_to_rest := _has_seen_change and not is_changing
	_has_seen_change = is_changing
	if has_come_to_rest:
		changed.emit()
