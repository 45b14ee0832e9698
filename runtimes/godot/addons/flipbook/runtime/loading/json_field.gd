@tool
extends RefCounted
## A JSON value that may be absent, with its path in the file.
##
## Reading a wrong value records the first error and returns something harmless, so the code that
## reads a descriptor need not check each step.

const Field := preload("json_field.gd")
const Flicks := preload("../base/flicks.gd")
const Limits := preload("../base/limits.gd")
const NameIndex := preload("../base/name_index.gd")
const Text := preload("../base/text.gd")

const MOST_INT := 0x7FFFFFFF
## Stands for an absent value. No JSON has this type.
const _ABSENT := Vector2i.ZERO

var json: Variant

# All the fields of a file share this. It holds the first error, once there is one.
var _errors: PackedStringArray
var _parent: Field
# The name or the index that the parent has for it.
var _key: Variant


func _init(value: Variant, parent: Field = null, key: Variant = null) -> void:
	json = value
	_parent = parent
	_key = key
	if parent != null:
		_errors = parent._errors


func failed() -> bool:
	return not _errors.is_empty()


func error() -> String:
	return _errors[0] if failed() else ""


func fail(cause: String) -> void:
	if not failed():
		_errors.append(cause if _parent == null else _path().substr(1) + ": " + cause)


## Its fields, which are none unless it is an object.
func object() -> Dictionary:
	if json is Dictionary:
		return json
	_fail_type("an object")
	return {}


func has(key: String) -> bool:
	return object().has(key)


func at(key: String) -> Field:
	var fields: Dictionary = json if json is Dictionary else object()
	return Field.new(fields.get(key, _ABSENT), self, key)


## How many entries there are to read. An absent list is empty, and so is any after an error.
func list_size(most := MOST_INT) -> int:
	if json is Array:
		var entries: Array = json
		check_size(entries.size(), most)
		return entries.size() if _errors.is_empty() else 0
	if json is Vector2i:
		return 0
	_fail_type("a list")
	return 0


## An entry of a list whose size is known.
func entry(index: int) -> Field:
	return Field.new(json[index], self, index)


## Calls [param read] with each entry of a list until there is an error, and gives the results.
func list(read: Callable, most := MOST_INT) -> Array:
	var results := []
	for index in list_size(most):
		results.append(read.call(Field.new(json[index], self, index)))
		if not _errors.is_empty():
			break
	return results


func check_size(size: int, most: int) -> void:
	if size > most:
		fail("has more entries than the limit of %d" % most)


## Reads a list of pixel values. Those from [param first_size] on are sizes, so not negative.
func pixels(count: int, are_whole: bool, first_size := 2) -> PackedFloat64Array:
	var values := PackedFloat64Array([0, 0, 0, 0])
	if not json is Array:
		_fail_type("a list")
	elif list_size() != count:
		fail("must be a list of %d numbers" % count)
	else:
		for index in count:
			var low := -Limits.PIXELS if index < first_size else 0
			var value: float = json[index] if json[index] is float else NAN
			var is_in_range := value >= low and value <= Limits.PIXELS
			if is_in_range and (not are_whole or value == floorf(value)):
				values[index] = value
			else:
				entry(index).integer(low, Limits.PIXELS)  # This says what is wrong with it.
	return values


func number() -> float:
	if json is float:
		return json
	_fail_type("a number")
	return 0.0


func number_in(low: int, high: int) -> float:
	var value: float = json if json is float else number()
	if value >= low and value <= high:
		return value
	fail("must be from %d to %d" % [low, high])
	return low


func integer(low: int, high: int) -> int:
	var value := number_in(low, high)
	if value != floorf(value):
		fail("must be a whole number")
	return int(value)


func index_into(count: int, list_name: String) -> int:
	var index := integer(0, MOST_INT)
	if index < count:
		return index
	fail("there is no %s[%d]" % [list_name, index])
	return 0


## Reads milliseconds as flicks.
func time() -> int:
	var flicks := Flicks.nearest(number() * Flicks.PER_MILLISECOND)
	if flicks < 0:
		fail("must not be negative")
	if flicks > Limits.FRAME_TIME:
		fail("is longer than the limit of 24 hours")
	return flicks


func number_or_flag() -> float:
	if json is bool:
		return 1.0 if json else 0.0
	return number()


## Reads one of an object's fields as a bool, which is false if it is absent.
func flag(key: String) -> bool:
	var value: Variant = object().get(key, false)
	if value is bool:
		return value
	at(key).fail("must be true or false")
	return false


func text() -> String:
	if json is String:
		return json
	_fail_type("a string")
	return ""


func text_not_empty() -> String:
	if text().is_empty():
		fail("must not be empty")
	return text()


## Reads a string that must be one of [param choices], as its index.
func one_of(choices: Array[String]) -> int:
	var index := choices.find(text())
	if index < 0:
		fail("must be %s or %s" % [", ".join(PackedStringArray(choices.slice(0, -1))), choices[-1]])
	return maxi(index, 0)


## Reads the name of a new [param kind] of thing, such as a clip, and adds it to [param names].
func new_name(names: NameIndex, kind: String, may_be_empty := true) -> String:
	var name := text() if may_be_empty else text_not_empty()
	if not names.add(name):
		fail("an earlier %s has the same name" % kind)
	return name


## Reads one of [param names], as its id.
func id_in(names: NameIndex, kind: String) -> int:
	var id := names.find(text())
	if id < 0:
		fail("there is no %s named %s" % [kind, Text.quoted(text())])
	return id


func _fail_type(expected: String) -> void:
	fail("is missing" if json is Vector2i else "must be " + expected)


func _path() -> String:
	if _parent == null:
		return ""
	return _parent._path() + ("[%d]" % _key if _key is int else ".%s" % _key)
