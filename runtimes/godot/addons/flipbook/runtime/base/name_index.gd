@tool
extends RefCounted
## Finds the entries of one of a descriptor's lists, by name or by the key in saved bytes.

const Text := preload("text.gd")

var _ids := {}
var _ids_by_key := {}


## Gives the name the next id. Returns false if it has one already.
func add(name: String) -> bool:
	if _ids.has(name):
		return false
	_ids[name] = _ids.size()
	return true


## -1 if there is no such name.
func find(name: String) -> int:
	return _ids.get(name, -1)


## -1 unless just one name has the key.
func find_key(key: int) -> int:
	if _ids_by_key.is_empty():
		for name: String in _ids:
			var its_key := Text.key_of(name)
			_ids_by_key[its_key] = -1 if _ids_by_key.has(its_key) else _ids[name]
	return _ids_by_key.get(key, -1)
