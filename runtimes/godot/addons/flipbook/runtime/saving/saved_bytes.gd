@tool
extends RefCounted
## Writes and reads the parts that all saved bytes are made of: the header, numbers, keys of names
## and the checksum. Games keep these bytes: a change of their layout needs a new version.

const Text := preload("../base/text.gd")

## The kinds, as the letter in the header.
const PLAYER := "P"
const MACHINE := "M"
const OUTFIT := "O"

const NO_DESCRIPTOR := "there is no descriptor to restore into"
const DAMAGED := "the saved bytes are damaged"
const NEWER_VERSION := "the bytes were saved by a newer version of the runtime"
const OTHER_KIND := "the bytes of a player, a machine or an outfit fit only the same kind"
const MISSING_CLIP := "the descriptor lacks the saved clip, or has its name twice"
const MISSING_SKIN := "the descriptor lacks the saved skin, or has its name twice"
const MISSING_STATE := "the descriptor lacks the saved state, or has its name twice"
const MISSING_PART := "the descriptor lacks a saved part or its layer, or has its name twice"
const NO_ROOM := "more parameters are set, or more points hold a clip, than there is room for"

const _MAGIC := "FB"
const _VERSION := 1
const _HEADER_SIZE := 4
const _CHECKSUM_SIZE := 4


class Writer:
	var _bytes: PackedByteArray

	## CRC-32, as in zlib and PNG. Godot's gzip ends with it, and then the length.
	static func checksum_of(bytes: PackedByteArray) -> int:
		var zipped := bytes.compress(FileAccess.COMPRESSION_GZIP)
		return zipped.decode_u32(zipped.size() - 8)

	func _init(kind: String) -> void:
		_bytes = (_MAGIC + kind).to_ascii_buffer()
		number(1, _VERSION)

	## Writes the lowest [param size] bytes of the value, lowest first.
	func number(size: int, value: int) -> void:
		var end := _bytes.size()
		_bytes.resize(end + 8)
		_bytes.encode_s64(end, value)
		_bytes.resize(end + size)

	func real(value: float) -> void:
		# Processors differ in the bits that they give a not-a-number.
		number(8, 0x7FF8000000000000)
		if not is_nan(value):
			_bytes.encode_double(_bytes.size() - 8, value)

	func key(name: String) -> void:
		number(8, Text.key_of(name))

	## Two bytes, with the first flag in the lowest bit.
	func flags(all: Array[bool]) -> void:
		var bits := 0
		for position in all.size():
			bits |= int(all[position]) << position
		number(2, bits)

	func finish() -> PackedByteArray:
		number(_CHECKSUM_SIZE, checksum_of(_bytes))
		return _bytes


## After a problem it can still be read from, and never reads past the end. So the caller asks once,
## at the end.
class Reader:
	var _body := PackedByteArray()
	var _at := 0
	var _header_problem := ""
	var _problem := ""
	var _is_damaged := false

	func _init(bytes: PackedByteArray, kind: String) -> void:
		var checked := bytes.size() - _CHECKSUM_SIZE
		if checked < _HEADER_SIZE or bytes.slice(0, 2) != _MAGIC.to_ascii_buffer() or bytes[3] == 0:
			_header_problem = DAMAGED
		elif Writer.checksum_of(bytes.slice(0, checked)) != bytes.decode_u32(checked):
			_header_problem = DAMAGED
		elif bytes[3] > _VERSION:
			_header_problem = NEWER_VERSION
		elif bytes[2] != kind.unicode_at(0):
			_header_problem = OTHER_KIND
		else:
			_body = bytes.slice(_HEADER_SIZE, checked)

	func number(size: int) -> int:
		return _take(size).decode_s64(0)

	## A number that is damaged if it is above [param most]. It then gives 0.
	func up_to(most: int, size: int) -> int:
		var value := number(size)
		var fits := value >= 0 and value <= most
		require(fits)
		return value if fits else 0

	func real() -> float:
		return _take(8).decode_double(0)

	func key() -> int:
		return number(8)

	func flags(count: int) -> Array[bool]:
		var bits := up_to((1 << count) - 1, 2)
		var all: Array[bool] = []
		for position in count:
			all.append((bits >> position) & 1 == 1)
		return all

	## Marks the bytes as damaged unless this holds.
	func require(holds: bool) -> void:
		_is_damaged = _is_damaged or not holds

	## The first problem is kept.
	func refuse(problem: String) -> void:
		if _problem.is_empty():
			_problem = problem

	## The problem, or an empty string. The bytes must have been read to their end.
	func finish() -> String:
		if not _header_problem.is_empty():
			return _header_problem
		return DAMAGED if _is_damaged or _at != _body.size() else _problem

	# The next bytes, and zeros after them.
	func _take(size: int) -> PackedByteArray:
		var zeros := PackedByteArray([0, 0, 0, 0, 0, 0, 0, 0])
		if _at + size > _body.size():
			_is_damaged = true
			return zeros
		_at += size
		return _body.slice(_at - size, _at) + zeros
