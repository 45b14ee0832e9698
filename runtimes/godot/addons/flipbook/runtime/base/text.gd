@tool
extends RefCounted
## Names as the other runtimes see them: as UTF-8.

## A [String] cannot hold U+0000, so this code, which Unicode sets aside for such use, stands in.
const NUL := "\uFDEF"

const _ESCAPES := {8: "\\b", 9: "\\t", 10: "\\n", 12: "\\f", 13: "\\r", 34: '\\"', 92: "\\\\"}
## 14695981039346656037, in 64 bits with a sign.
const _FNV_START := -3750763034362895579
const _FNV_PRIME := 1099511628211


static func to_utf8(text: String) -> PackedByteArray:
	if not text.contains(NUL):
		return text.to_utf8_buffer()
	var bytes := PackedByteArray()
	for piece in text.split(NUL):
		bytes.append_array(piece.to_utf8_buffer())
		bytes.append(0)
	return bytes.slice(0, -1)


static func from_utf8(bytes: PackedByteArray) -> String:
	var text := ""
	var start := 0
	var zero := bytes.find(0)
	while zero >= 0:
		text += _decode(bytes.slice(start, zero)) + NUL
		start = zero + 1
		zero = bytes.find(0, start)
	return text + _decode(bytes.slice(start))


## What stands for a name in saved bytes: its 64-bit FNV-1a hash.
static func key_of(name: String) -> int:
	return key_of_bytes(to_utf8(name))


static func key_of_bytes(bytes: PackedByteArray) -> int:
	var key := _FNV_START
	for byte in bytes:
		key = (key ^ byte) * _FNV_PRIME
	return key


## The text as a JSON string. Godot's own [JSON] leaves some control characters unescaped.
static func quoted(text: String) -> String:
	if text.strip_escapes() == text and not text.contains(NUL):
		return '"' + text.json_escape() + '"'
	var result := '"'
	for character in text:
		var code := 0 if character == NUL else character.unicode_at(0)
		if _ESCAPES.has(code):
			result += _ESCAPES[code]
		else:
			result += "\\u%04x" % code if code < 32 else character
	return result + '"'


## The keys of a JSON object, in the order of their UTF-8.
static func sorted_keys(object: Dictionary) -> PackedStringArray:
	var names := object.keys()
	if "".join(PackedStringArray(names)).contains(NUL):
		names.sort_custom(_comes_before)
	else:
		names.sort()
	return PackedStringArray(names)


static func _comes_before(a: String, b: String) -> bool:
	return to_utf8(a).hex_encode() < to_utf8(b).hex_encode()


# The space keeps Godot from dropping a U+FEFF at the start.
static func _decode(bytes: PackedByteArray) -> String:
	return (PackedByteArray([32]) + bytes).get_string_from_utf8().substr(1)
