extends SceneTree
## Runs the runtime's tests. They cover what scripts/play-in cannot reach.

const RuntimeTest := preload("runtime_test.gd")
const FOLDER := "res://tests/runtime"


func _init() -> void:
	var count := 0
	var failures := 0
	for file in DirAccess.get_files_at(FOLDER):
		if not file.ends_with("_tests.gd") or file == "run_tests.gd":
			continue
		var script: GDScript = load(FOLDER.path_join(file))
		for method in script.get_script_method_list():
			var name: String = method["name"]
			if name.begins_with("test_"):
				count += 1
				failures += int(not _passes(script, name))
	print("%d tests of the runtime, %d failed" % [count, failures])
	quit(1 if failures > 0 or count == 0 else 0)


func _passes(script: GDScript, name: String) -> bool:
	var test: RuntimeTest = script.new()
	test.call(name)
	if test.check_count == 0:
		test.failures.append("it checks nothing")
	for failure in test.failures.slice(0, 5):
		print("FAILED %s: %s" % [name, failure])
	return test.failures.is_empty()
