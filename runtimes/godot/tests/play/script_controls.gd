extends RefCounted
## The commands of a script that only control the character. Each returns its error, or "".

const Text := preload("res://addons/flipbook/runtime/base/text.gd")
const Limits := FlipbookDescriptor.Limits

var _descriptor: FlipbookDescriptor
var _player: FlipbookPlayer
var _machine: FlipbookMachine
var _outfit: FlipbookOutfit
var _machine_runs: bool
var _shows_draw_list := false


func _init(descriptor: FlipbookDescriptor) -> void:
	_descriptor = descriptor
	_player = FlipbookPlayer.new(descriptor)
	_machine = FlipbookMachine.new(descriptor)
	_outfit = FlipbookOutfit.new(descriptor)
	_machine_runs = _machine.state() >= 0


# The player carries on from where the machine is, with the script's own flips.
func _leave_machine() -> void:
	if _machine_runs:
		var before := _player
		_machine_runs = false
		_player = _machine.player().copy()
		_player.set_flip(before.flip_x(), before.flip_y())


func _unless(is_found: bool, kind: String, name: String) -> String:
	return "" if is_found else "there is no %s named %s" % [kind, Text.quoted(name)]


func _check_time(command: String, value: Variant) -> String:
	if not value is float:
		return '"%s" takes a number' % command
	return '"%s" takes milliseconds, 0 or more' % command if value < 0.0 else ""


func _switch(command: String, on: bool) -> void:
	if command == "flipX" or command == "flipY":
		var x := on if command == "flipX" else _player.flip_x()
		var y := on if command == "flipY" else _player.flip_y()
		_player.set_flip(x, y)
		_machine.set_flip(x, y)
	elif command == "release" and on and _machine_runs:
		_machine.release()
	elif command == "release" and on:
		_player.release()
	elif command == "restart" and on:
		_player.restart()
		_machine.enter(_machine.state())


func _control_player(command: String, value: Variant) -> String:
	if _machine_runs:
		return '"%s" needs a "play" line first, as the state machine is running' % command
	if command == "play" or command == "queue":
		if not value is String:
			return '"%s" takes the name of a clip' % command
		var name: String = value
		var is_found := _player.play(name) if command == "play" else _player.queue(name)
		return _unless(is_found, "clip", name)
	if command == "paused":
		if not value is bool:
			return '"paused" takes true or false'
		var paused: bool = value
		_player.set_paused(paused)
		return ""
	if not value is float or (command == "seek" and value < 0.0):
		return _check_time(command, value)
	var number: float = value
	match command:
		"seek":
			_player.seek(FlipbookDescriptor.from_milliseconds(number))
		"seekFrame":
			_player.seek_frame(int(clampf(number, 0, Limits.FRAMES_IN_CLIP)))
		"speed":
			_player.set_speed(number)
	return ""


func _feed_machine(command: String, value: Variant) -> String:
	if _machine.state() < 0:
		return '"%s" needs a state machine, and the descriptor has none' % command
	if command == "set":
		return _set_parameters(value)
	if command == "face":
		return _face(value)
	var kind := "state" if command == "enter" else "trigger"
	if not value is String:
		return '"%s" takes the name of a %s' % [command, kind]
	var name: String = value
	if command == "enter":
		return _unless(_machine.enter(_descriptor.machine.find_state(name)), kind, name)
	return _unless(_machine.fire(name), kind, name)


func _face(value: Variant) -> String:
	var vector: Array = value if value is Array else []
	if vector.size() != 2 or not (vector[0] is float and vector[1] is float):
		return '"face" takes a vector, such as [1, 0]'
	var x: float = vector[0]
	var y: float = vector[1]
	_machine.face_xy(x, y)
	return ""


func _set_parameters(value: Variant) -> String:
	if not value is Dictionary:
		return '"set" takes parameters and their values, such as {"vx": 3}'
	var values: Dictionary = value
	for name in Text.sorted_keys(values):
		if not (values[name] is float or values[name] is bool):
			return Text.quoted(name) + " takes a number, true or false"
		var number: float = values[name]
		if not _machine.set_parameter(name, number):
			return _unless(false, "parameter", name)
	return ""


func _choose_skin(value: Variant) -> String:
	if not value is String:
		return '"skin" takes the name of a skin, or "" for the original'
	var name: String = value
	return _unless(_player.set_skin(name) and _machine.set_skin(name), "skin", name)


func _is_object_of_names(value: Variant) -> bool:
	var object: Dictionary = value if value is Dictionary else {"": null}
	return object.values().all(func(each: Variant) -> bool: return each is String)


func _wear_parts(value: Variant) -> String:
	if not _is_object_of_names(value):
		return '"wear" takes layers and their parts, such as {"hat": "helmet"}'
	var parts: Dictionary = value
	for layer in Text.sorted_keys(parts):
		var part: String = parts[layer]
		if _outfit.wear(layer, part):
			continue
		if _descriptor.find_layer(layer) < 0:
			return _unless(false, "layer", layer)
		return "the layer %s has no part named %s" % [Text.quoted(layer), Text.quoted(part)]
	return ""


func _hold_clips(value: Variant) -> String:
	if not _is_object_of_names(value):
		return '"hold" takes points and their clips, such as {"hand": "torch"}'
	var clips: Dictionary = value
	_shows_draw_list = true
	for point in Text.sorted_keys(clips):
		var clip: String = clips[point]
		if _outfit.hold(point, clip):
			continue
		if not clip.is_empty() and _descriptor.find_clip(clip) < 0:
			return _unless(false, "clip", clip)
		# Emptying a point needs no room, so it fails only for an unknown one.
		if not _outfit.hold(point, ""):
			return _unless(false, "point", point)
		return "at most %d points can hold a clip" % Limits.HELD
	return ""
