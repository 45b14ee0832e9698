@tool
class_name FlipbookFormatLoader
extends ResourceFormatLoader
## Makes [method @GDScript.load] give a [FlipbookResource] for a Flipbook export.
##
## Godot finds a loader by its class name, in the editor and in an exported game, so there is no
## plugin to enable. It asks such a loader after its own, which takes every JSON file. So this one
## puts the real loader in front.

const _ExportLoader := preload("internal/export_loader.gd")


func _init() -> void:
	_ExportLoader.install()
