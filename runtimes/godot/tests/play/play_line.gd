extends RefCounted
## Collects the events of one step, and writes the line that flipbook-cli play prints for it.

const Text := preload("res://addons/flipbook/runtime/base/text.gd")
const Decimal := preload("res://addons/flipbook/runtime/loading/decimal.gd")

const KINDS: Array[String] = ["frame", "looped", "finished", "enter", "exit", "spanEnd", "move"]
const MILLIONTHS := 1_000_000.0

static var _short_texts := {}

## What the step has fired, in order.
var fired: Array[FlipbookEvent] = []

var _descriptor: FlipbookDescriptor


## Every digit, where str() would round.
static func number(value: float) -> String:
	if value == floorf(value) and absf(value) < 1e15:
		return str(int(value))
	return String.num_scientific(value)


## The shortest text that gives the same 32 bits, and of those the nearest. Godot's own is sometimes
## a digit longer.
static func short(value: float) -> String:
	if absf(value) < 1000.0 and value * 8.0 == floorf(value * 8.0):
		return str(value)
	if not _short_texts.has(value):
		_short_texts[value] = ("-" if value < 0.0 else "") + _find_short(absf(value))
	return _short_texts[value]


static func _find_short(size: float) -> String:
	var exponent := floori(log(size) / log(10.0)) + 1
	while true:
		var scaled := size * pow(10.0, -exponent) if exponent < 0 else size / pow(10.0, exponent)
		var below := floori(scaled)
		var rounds_up := scaled - below > 0.5 or (scaled - below == 0.5 and below % 2 == 1)
		for digits: int in [below + int(rounds_up), below + int(not rounds_up)]:
			var is_near := absf(digits - scaled) < scaled * 1e-6 or size < 1e-37
			if is_near and Vector2(Decimal.to_float(str(digits), exponent), 0).x == size:
				return "%de%d" % [digits, exponent]
		exponent -= 1
	return ""


static func pair(vector: Vector2) -> String:
	return "%s,%s" % [short(vector.x), short(vector.y)]


static func json_value(value: Variant) -> String:
	if value is String:
		var as_text: String = value
		return Text.quoted(as_text)
	var as_number: float = value
	return number(as_number)


func _init(descriptor: FlipbookDescriptor) -> void:
	_descriptor = descriptor


## [param machine] is null unless it runs, and [param outfit] unless its list is wanted.
func text(
	player: FlipbookPlayer, machine: FlipbookMachine, outfit: FlipbookOutfit, traces: bool
) -> String:
	var pose := player.pose()
	var line := '{"state": %s, ' % Text.quoted(machine.state_name()) if machine != null else "{"
	line += '"clip": %s, "frame": %d' % [_clip_name(player.clip()), player.frame()]
	line += ', "finished": %s%s, ' % [player.is_finished(), _event_fields()]
	line += _picture(pose.image, pose.rect, pose.dest, pose.flip_x, pose.flip_y) + _frame_data(pose)
	if outfit != null:
		line += ', "draw": [%s]' % ", ".join(PackedStringArray(outfit.draw_list(player).map(_item)))
	if traces:
		line += ', "trace": {%s%s}' % [_playhead_trace(player), _machine_trace(machine)]
	return line + "}"


func _clip_name(id: int) -> String:
	return Text.quoted(_descriptor.clips[id].name) if id >= 0 else "null"


# A field that is left out if its list is empty.
func _list_field(name: String, entries: PackedStringArray) -> String:
	return "" if entries.is_empty() else ', "%s": [%s]' % [name, ", ".join(entries)]


func _event_fields() -> String:
	var events := PackedStringArray()
	var ended := PackedStringArray()
	var carried := PackedStringArray()
	var moved_x := 0.0
	var moved_y := 0.0
	# A long step fires the same few events many times, so each is written only once.
	var names := {}
	var values := {}
	for event in fired:
		var kind := event.kind
		if kind == FlipbookEvent.Kind.MOVE:
			moved_x += roundf(event.move_x * MILLIONTHS)
			moved_y += roundf(event.move_y * MILLIONTHS)
		elif kind == FlipbookEvent.Kind.FRAME or kind == FlipbookEvent.Kind.SPAN_END:
			var ends := kind == FlipbookEvent.Kind.SPAN_END
			if not names.has(event):
				names[event] = Text.quoted(event.name)
				if event.value != null:
					values[event] = _carried("ended" if ends else "event", event)
			var name: String = names[event]
			(ended if ends else events).append(name)
			if values.has(event):
				var value: String = values[event]
				carried.append(value)
	var fields := ', "events": [' + ", ".join(events) + "]"
	fields += _list_field("ended", ended) + _list_field("carried", carried)
	if moved_x != 0.0 or moved_y != 0.0:
		var moved := [number(moved_x / MILLIONTHS), number(moved_y / MILLIONTHS)]
		fields += ', "moved": [%s,%s]' % moved
	return fields


func _carried(key: String, event: FlipbookEvent) -> String:
	return '{"%s": %s, "value": %s}' % [key, Text.quoted(event.name), json_value(event.value)]


func _rect(rect: Rect2) -> String:
	return "[%s,%s]" % [pair(rect.position), pair(rect.size)]


func _picture(image: int, rect: Rect2i, dest: Rect2, flip_x: bool, flip_y: bool) -> String:
	var source := "[%d,%d,%d,%d]" % [rect.position.x, rect.position.y, rect.size.x, rect.size.y]
	var fields := '"image": %d, "rect": %s, "dest": %s, "flipX": %s, "flipY": %s'
	return fields % [image, source, _rect(dest), flip_x, flip_y]


func _frame_data(pose: FlipbookPose) -> String:
	var boxes := PackedStringArray()
	for box in pose.boxes:
		boxes.append('{"name": %s, "rect": %s}' % [Text.quoted(box.name), _rect(box.rect)])
	var points := PackedStringArray()
	for point in pose.points:
		points.append('{"name": %s, "at": [%s]}' % [Text.quoted(point.name), pair(point.at)])
	var fields := _list_field("boxes", boxes) + _list_field("points", points)
	if pose.frame == null or pose.frame.values.is_empty():
		return fields
	var values := PackedStringArray()
	for name: String in pose.frame.values:
		values.append(Text.quoted(name) + ": " + json_value(pose.value(name)))
	return fields + ', "values": {%s}' % ", ".join(values)


func _item(item: FlipbookDrawItem) -> String:
	var fields := _picture(item.image, item.rect, item.dest, item.flip_x, item.flip_y)
	if item.is_held:
		fields += ', "angle": %s, "centre": [%s]' % [short(item.angle), pair(item.centre)]
	return '{"layer": %s, %s}' % [Text.quoted(item.layer), fields]


func _milliseconds(flicks: int) -> String:
	return number(FlipbookDescriptor.to_milliseconds(flicks))


func _event_trace(event: FlipbookEvent) -> String:
	var named := '"kind": "%s", "name": %s' % [KINDS[event.kind], Text.quoted(event.name)]
	var move := "[%s,%s]" % [number(event.move_x), number(event.move_y)]
	var entry := '{%s, "clip": %s, "frame": %d, "count": %d, "move": %s}'
	return entry % [named, _clip_name(event.clip), event.frame, event.count, move]


func _playhead_trace(player: FlipbookPlayer) -> String:
	var entries := PackedStringArray()
	var known := {}
	for event in fired:
		if not known.has(event):
			known[event] = _event_trace(event)
		var entry: String = known[event]
		entries.append(entry)
	var fields := '"fired": [' + ", ".join(entries) + '], "time": ' + _milliseconds(player.time())
	fields += ', "timeInFrame": ' + _milliseconds(player.time_in_frame())
	fields += ', "duration": ' + _milliseconds(player.duration())
	return fields + ', "released": %s' % player.is_released()


func _machine_trace(machine: FlipbookMachine) -> String:
	if machine == null:
		return ""
	var parameters := PackedStringArray()
	for id in _descriptor.machine.parameters.size():
		var name := _descriptor.machine.parameters[id].name
		parameters.append(Text.quoted(name) + ": " + number(machine.value(id)))
	var facing: String = FlipbookMachine.Facing.find_key(machine.facing())
	var fields := ', "timeInState": ' + _milliseconds(machine.time_in_state())
	fields += ', "facing": "%s"' % facing.to_lower()
	fields += ', "lastTransition": %d' % machine.last_transition()
	fields += ', "winner": %d' % machine.winner().transition
	return fields + ', "parameters": {%s}' % ", ".join(parameters)
