extends "script_controls.gd"
## Carries out the lines of a script as flipbook-cli play does, through the runtime's interface.

const PlayLine := preload("play_line.gd")

## A line with several commands runs them in this order.
const COMMANDS := (
	"trace, listen, reload, restore, speed, paused, play, restart, enter, queue, seek, seekFrame, "
	+ "release, flipX, flipY, skin, wear, hold, set, fire, face, advance, save"
)

var _commands := COMMANDS.split(", ")
var _printed := PackedStringArray()
var _handlers := []
var _last_saved := {}
var _traces := false
var _listens := true


## What the script prints, with a refusal as the last line.
static func play(file: PackedByteArray, script: Array, handlers: Array) -> PackedStringArray:
	var descriptor := FlipbookDescriptor.parse_bytes(file)
	var runner := new(descriptor)
	var error := descriptor.error
	runner._handlers = handlers
	for index in script.size() if error.is_empty() else 0:
		error = runner._run_line(script[index])
		if not error.is_empty():
			error = "line %d: %s" % [index + 1, error]
			break
	if not error.is_empty():
		runner._printed.append('{"error": %s}' % Text.quoted(error))
	return runner._printed


func _run_line(value: Variant) -> String:
	if not value is Dictionary:
		return 'expected one JSON object, such as {"advance": 100}'
	var line: Dictionary = value
	for command in Text.sorted_keys(line):
		if command not in _commands:
			return "unknown command %s; use %s" % [Text.quoted(command), COMMANDS]
	if line.has("play"):
		_leave_machine()
	for command in _commands:
		if line.has(command):
			var error := _run(command, line[command])
			if not error.is_empty():
				return error
	return ""


func _run(command: String, value: Variant) -> String:
	match command:
		"advance":
			return _advance(value)
		"set", "fire", "face", "enter":
			return _feed_machine(command, value)
		"trace", "listen", "restart", "release", "flipX", "flipY", "save":
			return _set_switch(command, value)
		"skin":
			return _choose_skin(value)
		"wear":
			return _wear_parts(value)
		"hold":
			return _hold_clips(value)
		"reload":
			return _reload(value)
		"restore":
			return _restore(value)
	return _control_player(command, value)


func _set_switch(command: String, value: Variant) -> String:
	if not value is bool:
		return '"%s" takes true or false' % command
	var on: bool = value
	if command == "trace":
		_traces = on
	elif command == "listen":
		_listens = on
	elif command == "save" and on:
		var bytes := _machine.save() if _machine_runs else _player.save()
		_last_saved = {"saved": bytes.hex_encode(), "outfit": _outfit.save().hex_encode()}
		_printed.append(JSON.stringify(_last_saved))
	else:
		_switch(command, on)
	return ""


func _advance(value: Variant) -> String:
	var error := _check_time("advance", value)
	if not error.is_empty():
		return error
	var milliseconds: float = value
	var step := FlipbookDescriptor.from_milliseconds(milliseconds)
	var line := PlayLine.new(_descriptor)
	var handler := _react.bind(line) if _listens else Callable()
	var only_collects := _listens and _handlers.is_empty()
	if _machine_runs and only_collects:
		_machine.advance_collecting(step, line.fired)
	elif _machine_runs:
		_machine.advance_flicks(step, handler)
	elif only_collects:
		_player.advance_collecting(step, line.fired)
	else:
		_player.advance_flicks(step, handler)
	if _descriptor.clips.is_empty() and not _machine_runs:
		return "the descriptor has no clips to play"
	var draws := _shows_draw_list or _descriptor.layers.size() + _descriptor.held.size() > 0
	var shown := _machine.player() if _machine_runs else _player
	var machine := _machine if _machine_runs else null
	_printed.append(line.text(shown, machine, _outfit if draws else null, _traces))
	return ""


func _react(event: FlipbookEvent, line: PlayLine) -> void:
	line.fired.append(event)
	for handler: Dictionary in _handlers:
		if handler["kind"] == PlayLine.KINDS[event.kind]:
			if handler.get("name", event.name) == event.name:
				_run_line(handler["do"])


func _is_hexadecimal(value: Variant) -> bool:
	var text: String = value if value is String else "?"
	return text.length() % 2 == 0 and text.lstrip("0123456789abcdefABCDEF").is_empty()


func _restore(value: Variant) -> String:
	var saved: Dictionary = value if value is Dictionary else {}
	if value is bool and value:
		saved = _last_saved
	if not (_is_hexadecimal(saved.get("saved")) and _is_hexadecimal(saved.get("outfit"))):
		return '"restore" takes a line that "save" printed, or true for the last one'
	var playhead: String = saved["saved"]
	var outfit: String = saved["outfit"]
	var bytes := playhead.hex_decode()
	var problem := _machine.restore(bytes) if _machine_runs else _player.restore(bytes)
	var outfit_problem := _outfit.restore(outfit.hex_decode())
	_printed.append(JSON.stringify({"problem": problem, "outfitProblem": outfit_problem}))
	return ""


func _reload(value: Variant) -> String:
	if not value is String:
		return '"reload" takes the text of a descriptor'
	var text: String = value
	var loaded := FlipbookDescriptor.parse_bytes(Text.to_utf8(text))
	if not loaded.error.is_empty():
		return loaded.error
	_descriptor = loaded
	var player_found := _player.rebind(loaded)
	var machine_found := _machine.rebind(loaded)
	var found := machine_found if _machine_runs else player_found
	_printed.append(JSON.stringify({"found": found, "outfitFound": _outfit.rebind(loaded)}))
	return ""
