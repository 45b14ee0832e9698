@tool
extends "json_tokens.gd"
## Reads JSON exactly as the other runtimes do.
##
## Godot's own [JSON] accepts trailing commas, [code]01[/code] and [code]1.[/code], rounds some
## numbers wrongly and gives no column, so a file could load here and nowhere else.

const Limits := preload("../base/limits.gd")

const LINE_FEED := 0x0A
const SPACE := 0x20
const COMMA := 0x2C
const COLON := 0x3A
const OPEN_LIST := 0x5B
const CLOSE_LIST := 0x5D
const OPEN_OBJECT := 0x7B
const CLOSE_OBJECT := 0x7D

const _WORDS := {0x74: "true", 0x66: "false", 0x6E: "null"}
const _WORD_VALUES := {0x74: true, 0x66: false, 0x6E: null}

## Empty if the text was JSON.
var error := ""


## Every number becomes a [float]. Of two fields with one name, the last counts.
func parse(bytes: PackedByteArray) -> Variant:
	_start(bytes)
	if _bytes[0] == 0xEF:
		_skip_byte_order_mark()
	var value: Variant = _read_value(0) if _error_at < 0 else null
	if _error_at < 0 and _next_byte() != 0:
		_fail_at_token()
	if _error_at >= 0 and error.is_empty():
		error = _describe_error()
	return value if _error_at < 0 else null


func _start(bytes: PackedByteArray) -> void:
	_bytes = bytes + PackedByteArray([0])
	_at = 0
	_error_at = -1
	error = ""


func _skip_byte_order_mark() -> void:
	for byte: int in [0xEF, 0xBB, 0xBF]:
		if _bytes[_at] != byte:
			_fail(_at)
			return
		_at += 1


# Skips white space, and gives the byte after it.
func _next_byte() -> int:
	var byte := _bytes[_at]
	while byte <= SPACE and (byte == SPACE or byte == LINE_FEED or byte == 0x09 or byte == 0x0D):
		_at += 1
		byte = _bytes[_at]
	return byte


func _read_value(depth: int) -> Variant:
	var byte := _bytes[_at]
	if byte <= SPACE:
		byte = _next_byte()
	if (byte >= ZERO and byte <= NINE) or byte == MINUS:
		var number := _read_number()
		if is_inf(number):
			_fail(_at - 1)
		return number
	if byte == QUOTE:
		return _read_string()
	if byte == OPEN_LIST or byte == OPEN_OBJECT:
		if depth >= Limits.NESTING:
			error = "nested deeper than the limit of %d" % Limits.NESTING
			_fail(_at)
			return null
		_at += 1
		if byte == OPEN_LIST:
			return _read_list(depth + 1)
		return _read_object(depth + 1)
	_fail_unless_word(byte)
	return _WORD_VALUES.get(byte)


func _read_list(depth: int) -> Array:
	var list := []
	if _next_byte() == CLOSE_LIST:
		_at += 1
		return list
	while true:
		list.append(_read_value(depth))
		if _error_at < 0 and _bytes[_at] == COMMA:
			_at += 1
		elif not _goes_on(CLOSE_LIST):
			break
	return list


func _read_object(depth: int) -> Dictionary:
	var object := {}
	if _next_byte() == CLOSE_OBJECT:
		_at += 1
		return object
	while true:
		var key := _read_key()
		if _error_at >= 0:
			break
		object[key] = _read_value(depth)
		if not _goes_on(CLOSE_OBJECT):
			break
	return object


# Reads a field's name and its colon.
func _read_key() -> String:
	if _next_byte() != QUOTE:
		_fail_at_token()
		return ""
	var key := _read_string()
	if _error_at < 0 and _bytes[_at] != COLON and _next_byte() != COLON:
		_fail_at_token()
	_at += 1
	return key


# Reads the comma or the closing bracket after an entry.
func _goes_on(closing: int) -> bool:
	if _error_at >= 0:
		return false
	var byte := _bytes[_at]
	if byte <= SPACE:
		byte = _next_byte()
	if byte == COMMA or byte == closing:
		_at += 1
	else:
		_fail_at_token()
	return byte == COMMA


func _fail_unless_word(byte: int) -> void:
	if _WORDS.has(byte):
		var word: String = _WORDS[byte]
		_read_word(word)
	else:
		_fail(_at)


# A token that is out of place is reported at its last byte, unless it has a mistake of its own.
func _fail_at_token() -> void:
	var byte := _bytes[_at]
	if byte == QUOTE:
		_read_string()
	elif (byte >= ZERO and byte <= NINE) or byte == MINUS:
		_read_number()
	else:
		_fail_unless_word(byte)
	_fail(_at - 1)


func _describe_error() -> String:
	var before := _bytes.slice(0, _error_at)
	var line := before.slice(before.rfind(LINE_FEED) + 1) if _error_at > 0 else before
	var column := 1
	for byte in line:
		column += int(byte & 0xC0 != 0x80)
	var cause := "the JSON ends too early" if _error_at == _bytes.size() - 1 else "not valid JSON"
	return "line %d, column %d: %s" % [before.count(LINE_FEED) + 1, column, cause]
