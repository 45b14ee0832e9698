@tool
extends RefCounted
## Turns the runtime's events into one sprite's signals.
##
## A new player or machine knows nothing of the spans and the state that the last one left open,
## so they are remembered here.

var _sprite: FlipbookSprite2D
## From each open span to its value.
var _spans: Dictionary[String, Variant] = {}
## The state that has been entered and not left, if there is one.
var _state := PackedStringArray()


func _init(sprite: FlipbookSprite2D) -> void:
	_sprite = sprite


func report(event: FlipbookEvent) -> void:
	match event.kind:
		FlipbookEvent.Kind.FRAME:
			_report_frame_event(event)
		FlipbookEvent.Kind.LOOPED:
			_sprite.looped.emit(event.name, event.count)
		FlipbookEvent.Kind.SPAN_END:
			_spans.erase(event.name)
			_sprite.span_ended.emit(event.name, event.value)
		FlipbookEvent.Kind.MOVE:
			_sprite.moved.emit(event.move)
		FlipbookEvent.Kind.FINISHED:
			_sprite.finished.emit(event.name)
		FlipbookEvent.Kind.ENTER:
			_state = [event.name]
			_sprite.state_entered.emit(event.name)
		FlipbookEvent.Kind.EXIT:
			_state = []
			_sprite.state_exited.emit(event.name)


func end_all() -> void:
	var spans := _spans
	var state := _state
	_spans = {}
	_state = []
	for span in spans:
		_sprite.span_ended.emit(span, spans[span])
	for name in state:
		_sprite.state_exited.emit(name)


## After a restore, what is open is what shows.
func take_as_reported(pose: FlipbookPose, machine: FlipbookMachine) -> void:
	_state = [machine.state_name()] if machine != null else []
	_spans = {}
	if pose.frame != null:
		for span in pose.frame.spans:
			_spans[span] = pose.value(span)


func _report_frame_event(event: FlipbookEvent) -> void:
	var frame := _sprite._playback.descriptor.clips[event.clip].frames[event.frame]
	if frame.spans.has(event.name) and not _spans.has(event.name):
		_spans[event.name] = event.value
		_sprite.span_started.emit(event.name, event.value)
	_sprite.event_fired.emit(event.name, event.value)
