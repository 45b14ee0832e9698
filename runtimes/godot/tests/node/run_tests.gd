extends SceneTree
## Runs the node's tests: those that draw if there is a window, and else the others.
## It needs --fixed-fps 60. Arguments after -- pick tests by a part of their name.

const NodeTest := preload("node_test.gd")


class ErrorLog:
	extends Logger
	var test: NodeTest

	func _log_error(
		_function: String,
		_file: String,
		_line: int,
		code: String,
		rationale: String,
		_notify: bool,
		_type: int,
		_backtraces: Array[ScriptBacktrace]
	) -> void:
		if is_instance_valid(test):
			test.logged.append(rationale if not rationale.is_empty() else code)


var _errors := ErrorLog.new()


func _initialize() -> void:
	OS.add_logger(_errors)
	var count := 0
	var failures := 0
	for file in DirAccess.get_files_at("res://tests/node"):
		if not file.ends_with("_tests.gd") or file == "run_tests.gd":
			continue
		if (file == "drawing_tests.gd") == (DisplayServer.get_name() == "headless"):
			continue
		var script: GDScript = load("res://tests/node".path_join(file))
		failures += int(not script.can_instantiate())
		for method in script.get_script_method_list():
			var test_name: String = method.name
			if test_name.begins_with("test_") and _is_picked(file + test_name):
				count += 1
				failures += int(not await _passes(script, test_name))
	OS.remove_logger(_errors)
	print("%d tests of the node, %d failed" % [count, failures])
	quit(1 if failures > 0 or count == 0 else 0)


func _is_picked(test_name: String) -> bool:
	var parts := Array(OS.get_cmdline_user_args())
	return parts.is_empty() or parts.any(test_name.contains)


func _passes(script: GDScript, test_name: String) -> bool:
	var test: NodeTest = script.new()
	_errors.test = test
	root.add_child(test)
	await process_frame
	await test.frames(0)
	await test.call(test_name)
	var problems := test.failures + test.logged
	if test.check_count == 0:
		problems.append("it checks nothing")
	for problem in problems:
		print("FAILED %s: %s" % [test_name, problem])
	test.queue_free()
	return problems.is_empty()
