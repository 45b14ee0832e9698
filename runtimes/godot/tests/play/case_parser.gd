@tool
extends "res://addons/flipbook/runtime/loading/json_parser.gd"
## Reads a case, and leaves its descriptor as bytes for the runtime's own loader.

## The limit on nesting is for the loader to report, so a descriptor may go this much deeper here.
const EXTRA_DEPTH := 200

## Finds the end of an object much faster than reading it would.
static var _object := RegEx.create_from_string(r'\G(\{(?:[^"{}]++|"(?:[^"\\]++|\\.)*+"|(?1))*+\})')

var is_blank := false


func parse_case(line: PackedByteArray) -> Dictionary:
	var case := {}
	_start(line)
	if _bytes[0] == 0xEF:
		_skip_byte_order_mark()
	is_blank = _next_byte() == 0
	var goes_on := _next_byte() == OPEN_OBJECT
	_at += 1
	while goes_on:
		var key := _read_key()
		if _error_at >= 0:
			break
		if key == "descriptor":
			case[key] = _read_file(line)
		else:
			case[key] = _read_value(0)
		goes_on = _goes_on(CLOSE_OBJECT)
	if _error_at >= 0 or not case.has("descriptor"):
		error = "not a case"
	return case


func _read_file(line: PackedByteArray) -> PackedByteArray:
	_next_byte()
	var start := _at
	# As ASCII, the line has a character for each byte.
	var found := _object.search(line.get_string_from_ascii(), start)
	if found != null:
		_at = found.get_end()
		return line.slice(start, _at)
	var value: Variant = _read_value(-EXTRA_DEPTH)
	var text: String = value if value is String else ""
	return Text.to_utf8(text) if value is String else line.slice(start, _at)
