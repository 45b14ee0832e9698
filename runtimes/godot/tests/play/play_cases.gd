extends SceneTree
## The driver of scripts/play-in: plays each case on standard input, and prints a line for it.

const CaseParser := preload("case_parser.gd")
const ScriptRunner := preload("script_runner.gd")

const LINE_FEED := 10


func _init() -> void:
	# Godot's own reading of lines mends bad UTF-8, which a case may hold on purpose.
	var line := PackedByteArray()
	var chunk := OS.read_buffer_from_stdin(4096)
	while not chunk.is_empty():
		var start := 0
		var end := chunk.find(LINE_FEED)
		while end >= 0:
			_play(line + chunk.slice(start, end))
			line.clear()
			start = end + 1
			end = chunk.find(LINE_FEED, start)
		line.append_array(chunk.slice(start))
		chunk = OS.read_buffer_from_stdin(4096)
	_play(line)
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
