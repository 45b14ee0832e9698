@tool
extends RefCounted
## Reads the strings, numbers and words of JSON from its bytes.
##
## Each function starts at the token's first byte and ends after its last. On a mistake it sets
## [member _error_at] to the byte at which the other runtimes report it.

const Text := preload("../base/text.gd")
const Decimal := preload("decimal.gd")

const QUOTE := 0x22
const PLUS := 0x2B
const MINUS := 0x2D
const POINT := 0x2E
const ZERO := 0x30
const NINE := 0x39
const BACKSLASH := 0x5C
const LOWER_E := 0x65
## Setting this bit makes a letter lower case.
const LOWER_CASE := 0x20

## The letters that may follow a backslash, apart from u, and what each stands for.
const _ESCAPE_LETTERS := '"/\\bfnrt'
const _ESCAPED := '"/\\\b\f\n\r\t'

# A zero follows the text, so that no loop needs to look out for the end.
var _bytes := PackedByteArray()
var _at := 0
var _error_at := -1
# From the bytes between two quotes to their text.
var _strings := {}


func _fail(at: int) -> void:
	if _error_at < 0:
		_error_at = at


func _read_word(word: String) -> void:
	for i in word.length():
		if _bytes[_at] != word.unicode_at(i):
			_fail(_at)
			return
		_at += 1


func _read_number() -> float:
	var is_negative := _bytes[_at] == MINUS
	var first := _at + int(is_negative)
	var end := first
	var whole := 0
	var byte := _bytes[end]
	while byte >= ZERO and byte <= NINE:
		whole = whole * 10 + byte - ZERO
		end += 1
		byte = _bytes[end]
		if whole == 0 and end == first + 1:
			break  # No digit may follow a leading zero.
	_at = end
	if end == first:
		_fail(end)
	elif byte == POINT or byte | LOWER_CASE == LOWER_E or end - first > 18:
		var size := _read_rest_of_number(_bytes.slice(first, end).get_string_from_ascii())
		return -size if is_negative else size
	return -whole if is_negative else whole


func _read_rest_of_number(whole: String) -> float:
	var fraction := ""
	var exponent := 0
	if _bytes[_at] == POINT:
		_at += 1
		fraction = _read_digits()
	if _bytes[_at] | LOWER_CASE == LOWER_E:
		var is_negative := _bytes[_at + 1] == MINUS
		_at += 2 if is_negative or _bytes[_at + 1] == PLUS else 1
		# Ten digits are already far beyond any float.
		exponent = _read_digits().lstrip("0").left(10).to_int() * (-1 if is_negative else 1)
	return Decimal.to_float(whole + fraction, exponent - fraction.length())


func _read_digits() -> String:
	var first := _at
	while _bytes[_at] >= ZERO and _bytes[_at] <= NINE:
		_at += 1
	if _at == first:
		_fail(_at)
	return _bytes.slice(first, _at).get_string_from_ascii()


# Most strings come many times, so those that end at the next quote are checked only once.
func _read_string() -> String:
	var first := _at + 1
	var end := _bytes.find(QUOTE, first)
	var spelling := _bytes.slice(first, maxi(end, first))
	if end >= 0 and _strings.has(spelling):
		_at = end + 1
		return _strings[spelling]
	_at = first
	var text := _read_characters()
	if _at == end + 1 and _error_at < 0:
		_strings[spelling] = text
	return text


func _read_characters() -> String:
	var utf8 := PackedByteArray()
	while _error_at < 0:
		var byte := _bytes[_at]
		_at += 1
		if byte == QUOTE:
			return Text.from_utf8(utf8)
		if byte == BACKSLASH:
			_read_escape(utf8)
		elif byte < 0x20:
			_fail(_at - 1)
		else:
			utf8.append(byte)
			if byte >= 0x80:
				_read_rest_of_character(byte, utf8)
	return ""


# The ranges rule out surrogates, codes above U+10FFFF, and more bytes than a code needs.
func _read_rest_of_character(lead: int, utf8: PackedByteArray) -> void:
	if lead < 0xC2 or lead > 0xF4:
		_fail(_at - 1)
		return
	var lowest := 0xA0 if lead == 0xE0 else 0x90 if lead == 0xF0 else 0x80
	var highest := 0x9F if lead == 0xED else 0x8F if lead == 0xF4 else 0xBF
	for i in 1 + int(lead >= 0xE0) + int(lead >= 0xF0):
		if _bytes[_at] < lowest or _bytes[_at] > highest:
			_fail(_at)
			return
		utf8.append(_bytes[_at])
		_at += 1
		lowest = 0x80
		highest = 0xBF


func _read_escape(utf8: PackedByteArray) -> void:
	var escape := _ESCAPE_LETTERS.to_ascii_buffer().find(_bytes[_at])
	if escape >= 0:
		utf8.append(_ESCAPED.unicode_at(escape))
		_at += 1
		return
	_read_word("u")
	var code := _read_hexadecimal()
	if code >= 0xD800 and code < 0xDC00:
		_read_word("\\u")
		var low := _read_hexadecimal()
		if low < 0xDC00 or low > 0xDFFF:
			_fail(_at - 1)
		code = 0x10000 + ((code - 0xD800) << 10) + low - 0xDC00
	elif code >= 0xDC00 and code <= 0xDFFF:
		_fail(_at - 1)
	if _error_at < 0:
		utf8.append_array(String.chr(code).to_utf8_buffer() if code > 0 else PackedByteArray([0]))


func _read_hexadecimal() -> int:
	var code := 0
	for i in 4:
		var byte := _bytes[_at]
		var letter := (byte | LOWER_CASE) - 0x61
		if byte >= ZERO and byte <= NINE:
			code = code * 16 + byte - ZERO
		elif letter >= 0 and letter < 6:
			code = code * 16 + 10 + letter
		else:
			_fail(_at)
			return 0
		_at += 1
	return code
