extends SceneTree
## Compiles every script of the project, addons included, with warnings as errors.

const WARNINGS := "debug/gdscript/warnings/"
const AS_ERROR := 2
## The style guide itself asks for [code]:=[/code], and Godot's own [code]append[/code],
## [code]resize[/code] and [code]connect[/code] return values that nobody reads.
const ALLOWED: Array[String] = ["inferred_declaration", "return_value_discarded"]


func _init() -> void:
	if "--write-settings" in OS.get_cmdline_user_args():
		quit(_write_settings())
		return
	var scripts := _scripts_in("res://")
	var failures := 0
	for path in scripts:
		var script: GDScript = load(path)
		if script == null or not script.can_instantiate():
			failures += 1
	print("%d scripts, %d with findings" % [scripts.size(), failures])
	quit(1 if failures > 0 else 0)


func _write_settings() -> Error:
	var settings := ConfigFile.new()
	for property in ProjectSettings.get_property_list():
		var setting: String = property["name"]
		var is_warning: bool = setting.begins_with(WARNINGS) and property["type"] == TYPE_INT
		if is_warning and setting.get_file() not in ALLOWED:
			settings.set_value("debug", setting.trim_prefix("debug/"), AS_ERROR)
	settings.set_value("debug", "gdscript/warnings/directory_rules", {"res://addons": 1})
	return settings.save("res://override.cfg")


func _scripts_in(folder: String) -> PackedStringArray:
	var paths := PackedStringArray()
	for file in DirAccess.get_files_at(folder):
		if file.get_extension() == "gd":
			paths.append(folder.path_join(file))
	for child in DirAccess.get_directories_at(folder):
		paths.append_array(_scripts_in(folder.path_join(child)))
	return paths
