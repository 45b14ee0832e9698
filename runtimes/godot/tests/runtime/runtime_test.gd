extends RefCounted
## What the runtime's tests share. Each function named test_… runs in a new instance.

const FIXTURE := "res://tests/runtime/fixture.json"
const MS := 705_600

var failures := PackedStringArray()
var check_count := 0
var hero := FlipbookDescriptor.load_file(FIXTURE)


func check(actual: Variant, expected: Variant = true) -> void:
	check_count += 1
	if typeof(actual) != typeof(expected) or actual != expected:
		failures.append("check %d gave %s, not %s" % [check_count, actual, expected])


func names_of(events: Array[FlipbookEvent]) -> String:
	var names := PackedStringArray()
	for event in events:
		names.append("%s %s" % [FlipbookEvent.Kind.find_key(event.kind), event.name])
	return ", ".join(names)
