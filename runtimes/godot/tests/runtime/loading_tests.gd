extends "runtime_test.gd"
## Files, bytes that are not text, limits and numbers.

const JsonParser := preload("res://addons/flipbook/runtime/loading/json_parser.gd")


func test_a_file_loads_as_users_save_it() -> void:
	var path := "user://héro one.JSON"
	var text := FileAccess.get_file_as_string(FIXTURE).replace("\n", "\r\n")
	FileAccess.open(path, FileAccess.WRITE).store_string("\uFEFF" + text)
	var loaded := FlipbookDescriptor.load_file(path)
	DirAccess.remove_absolute(path)
	check(loaded.error, "")
	check(loaded.images[0].file, "art/hero.png")
	check(loaded.find_clip("torch"), 3)


func test_an_error_names_the_file() -> void:
	var missing := FlipbookDescriptor.load_file("res://gone.json")
	check(missing.error, "res://gone.json: cannot be read: File not found")
	var damaged := FlipbookDescriptor.parse("{\n é", "a.json")
	check(damaged.error, "a.json: line 2, column 2: not valid JSON")


func test_a_refused_descriptor_holds_nothing_and_is_harmless() -> void:
	var text := FileAccess.get_file_as_string(FIXTURE).replace('"to": "run"', '"to": "fly"')
	var refused := FlipbookDescriptor.parse(text)
	check(refused.error, 'machine.transitions[0].to: there is no state named "fly"')
	check(refused.clips.size(), 0)
	var machine := FlipbookMachine.new(refused)
	machine.advance(1.0)
	check(machine.pose().frame, null)
	check(FlipbookOutfit.new(refused).draw_list(machine.player()).size(), 0)


func test_bad_utf_8_is_refused_at_its_byte() -> void:
	# A stray byte, too many bytes, a surrogate, a code above U+10FFFF, and too few bytes.
	var columns := {"80": 2, "c0af": 2, "e09f80": 3, "eda080": 3, "f4908080": 3, "e282": 3}
	for hex: String in columns:
		var error := FlipbookDescriptor.parse_bytes(("22" + hex + "22").hex_decode()).error
		check(error, "line 1, column %d: not valid JSON" % columns[hex])
	var wide := FlipbookDescriptor.parse_bytes("fffe7b00".hex_decode())
	check(wide.error, "is UTF-16; save it as UTF-8")


func test_huge_files_are_refused_unread() -> void:
	var bytes := PackedByteArray()
	bytes.resize(12_000_001)
	bytes.fill(JsonParser.COMMA)
	var error := FlipbookDescriptor.parse_bytes(bytes).error
	check(error, "holds more than the limit of 12000000 values")
	bytes.resize((64 << 20) + 1)
	check(FlipbookDescriptor.parse_bytes(bytes).error, "larger than the limit of 64 MiB")


func test_numbers_become_the_nearest_float() -> void:
	var bits := {
		"8.41e21": 0x447C7E83209E90B2,
		"0.30000000000000004": 0x3FD3333333333334,
		"1e-27": 0x3A53CE9A36F23C10,
		"18446744073709551616": 0x43F0000000000000,
		"9007199254740993": 0x4340000000000000,
		"9007199254740993.%s1" % "0".repeat(900): 0x4340000000000001,
		"1.7976931348623158e308": 0x7FEFFFFFFFFFFFFF,
		"2.2250738585072014e-308": 0x0010000000000000,
		"2.4703282292062328e-324": 1,
		"2.4703282292062327e-324": 0,
		"-0": 0,
		"-0.0": 1 << 63,
	}
	for text: String in bits:
		var number := PackedFloat64Array([JsonParser.new().parse(text.to_ascii_buffer())])
		check(number.to_byte_array().decode_s64(0), bits[text])
	check(FlipbookDescriptor.parse("1.8e308").error, "line 1, column 7: not valid JSON")


func test_times_round_to_the_nearest_flick() -> void:
	check(FlipbookDescriptor.from_seconds(1.0 / 60.0), 11_760_000)
	check(FlipbookDescriptor.from_milliseconds(0.000001), 1)
	check(FlipbookDescriptor.from_seconds(NAN), 0)
	check(FlipbookDescriptor.from_seconds(INF), FlipbookDescriptor.LONGEST_TIME)
	check(FlipbookDescriptor.to_seconds(250 * MS), 0.25)
