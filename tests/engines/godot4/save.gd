# Saves hero.tres in Godot's own layout and gives it a uid, as the editor does.
extends SceneTree


func _initialize() -> void:
	var saved := ResourceSaver.save(load("res://hero.tres"))
	var named := ResourceSaver.set_uid("res://hero.tres", ResourceUID.create_id())
	quit(0 if saved == OK and named == OK else 1)
