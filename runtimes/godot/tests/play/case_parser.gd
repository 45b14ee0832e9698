@tool
extends "res://addons/flipbook/runtime/loading/json_parser.gd"
## Reads a case, and leaves its descriptor as bytes for the runtime's own loader.

## The limit on nesting is for the loader to report, so a case may go this much deeper.
const EXTRA_DEPTH := 300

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
		var start := _at
		case[key] = _read_value(-EXTRA_DEPTH)
		if key == "descriptor" and case[key] is String:
			var text: String = case[key]
			case[key] = Text.to_utf8(text)
		elif key == "descriptor":
			case[key] = line.slice(start, _at)
		goes_on = _goes_on(CLOSE_OBJECT)
	if _error_at >= 0 or not case.has("descriptor"):
		error = "not a case"
	return case
