@tool
extends RefCounted
## What one frame fires. The events are made at load, so that playing makes no objects.

const Frame := preload("frame.gd")

var clip: int
var frame: int
var names: PackedStringArray
var spans: PackedStringArray
var events: Array[FlipbookEvent] = []
## One for each different span.
var span_beginnings: Array[FlipbookEvent] = []
var span_ends: Array[FlipbookEvent] = []
## The move under each of a player's flips, where x counts 1 and y 2. Empty if it does not move.
var moves: Array[FlipbookEvent] = []
## What the events, and the spans, count toward a step's limit. All runtimes count alike.
var event_cost: int
var span_cost: int


func _init(source: Frame, clip_id: int, index: int) -> void:
	clip = clip_id
	frame = index
	names = source.events
	spans = source.spans
	for name in source.events:
		events.append(_named(FlipbookEvent.Kind.FRAME, name, source))
	for i in spans.size():
		if spans.find(spans[i]) == i:
			span_beginnings.append(_named(FlipbookEvent.Kind.FRAME, spans[i], source))
			span_ends.append(_named(FlipbookEvent.Kind.SPAN_END, spans[i], source))
	var lookup_cost := source.values.size() >> 3
	event_cost = events.size() * (1 + lookup_cost)
	span_cost = spans.size() * (spans.size() + lookup_cost)


## [param own_flips] are those of the clip and the frame together.
func add_moves(source: Frame, clip_name: String, own_flips: int) -> void:
	for flips in 4:
		var event := FlipbookEvent.new(FlipbookEvent.Kind.MOVE, clip_name, clip, frame)
		# Taking it from 0 avoids a negative zero.
		event.move_x = 0.0 - source.move_x if (flips ^ own_flips) & 1 else source.move_x
		event.move_y = 0.0 - source.move_y if (flips ^ own_flips) & 2 else source.move_y
		moves.append(event)


func _named(kind: FlipbookEvent.Kind, name: String, source: Frame) -> FlipbookEvent:
	var event := FlipbookEvent.new(kind, name, clip, frame)
	event.value = source.values.get(name)
	return event
