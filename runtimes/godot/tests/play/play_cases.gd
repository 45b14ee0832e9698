extends SceneTree
## The driver of scripts/play-in: plays each case on standard input, and prints a line for it.

const CaseParser := preload("case_parser.gd")
const ScriptRunner := preload("script_runner.gd")

const LINE_FEED := 10
## Room for a descriptor that is over the loader's limit. Only what a line uses is touched.
const LONGEST_LINE := 250 << 20


func _init() -> void:
	# Godot reads the end of the input as a blank line, so each line's start is read as bytes.
	var line := OS.read_buffer_from_stdin(1)
	while not line.is_empty():
		if line[0] == 0xEF:
			line.append_array(OS.read_buffer_from_stdin(2))  # The rest of a byte-order mark.
		if line[0] != LINE_FEED:
			_play(line + OS.read_string_from_stdin(LONGEST_LINE).to_utf8_buffer())
		line = OS.read_buffer_from_stdin(1)
	quit()


func _play(line: PackedByteArray) -> void:
	var parser := CaseParser.new()
	var case := parser.parse_case(line)
	if parser.is_blank:
		return
	if not parser.error.is_empty():
		print('[{"error": "the case is not a JSON object with a descriptor"}]')
		return
	var file: PackedByteArray = case["descriptor"]
	var script: Array = case.get("script", [])
	var handlers: Array = case.get("handlers", [])
	print("[", ", ".join(ScriptRunner.play(file, script, handlers)), "]")
