@tool
extends RefCounted
## Runs one sprite's player or machine on a clock, and draws it.
##
## The player is left behind the clock for as long as nothing happens that anybody listens to. So
## call [method catch_up] before reading or changing it, and [method refresh] after a change.

const Clock := preload("clock.gd")
const Picture := preload("picture.gd")
const Recording := preload("recording.gd")
const Recordings := preload("recordings.gd")

const LONGEST_TIME := FlipbookDescriptor.LONGEST_TIME
## A machine that has no check to make for this long is waiting only for the game.
const FOR_EVER := LONGEST_TIME >> 1

var descriptor := _no_descriptor
## Null while a clip plays without it.
var machine: FlipbookMachine
## The machine's own while there is one.
var player := FlipbookPlayer.new(_no_descriptor)
var outfit := FlipbookOutfit.new(_no_descriptor)
## Set this if a script draws on the canvas item too. Then only Godot may clear it.
var shares_canvas := false
var is_reporting := false

static var _no_descriptor := FlipbookDescriptor.new()

var _sprite: CanvasItem
var _report: Callable
var _recordings: Recordings
## What was last drawn here. While the clock has a picture for this sprite, that one shows.
var _picture: Picture
## A machine has no speed of its own, so its steps are scaled.
var _machine_speed := 1.0
## Counts the starts, so that the rest of a step that was under way can be ignored.
var _run := 0
var _handler := Callable()
var _clock: Clock
var _slot := 0
## The clock's time that the player has reached.
var _time := 0
## From this time on, the clock may have gone on to other pictures.
var _picture_end := 0


func _init(sprite: CanvasItem, report: Callable) -> void:
	_sprite = sprite
	_report = report


# A sprite whose script is replaced never leaves the tree.
func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE and is_instance_valid(_clock):
		_clock.leave(_slot)


func pose() -> FlipbookPose:
	catch_up()
	return player.pose()


## Takes a machine or, if that is null, a player.
func replace(new_machine: FlipbookMachine, new_player: FlipbookPlayer) -> void:
	machine = new_machine
	player = machine.player() if machine != null else new_player
	_run += 1
	_handler = _on_event.bind(_run)


## Null stops it.
func follow(clock: Clock) -> void:
	if clock == _clock:
		return
	if _clock != null:
		_pass_quiet_time()
		_take_picture_back()
		_clock.leave(_slot)
	_clock = clock
	if clock != null:
		_slot = clock.join(_sprite, _step)
		_time = clock.now
		clock.due[_slot] = _time


func advance(seconds: float) -> void:
	catch_up()
	_advance(FlipbookDescriptor.from_seconds(seconds), _handler)
	var shown := player.pose()
	# At a point, a held clip may have moved on within the pose.
	if _clock != null or _picture == null or shown != _picture.pose or not shown.points.is_empty():
		refresh()


func catch_up() -> void:
	if _clock == null or _clock.now == _time:
		return
	if _clock.now < _clock.due[_slot]:
		_pass_quiet_time()
	else:
		_step()  # The clock is in mid-tick, and has not come to this sprite yet.


func set_parameter(id: int, value: float) -> void:
	catch_up()
	if machine != null:
		machine.set_parameter_id(id, value)
		if _clock != null and machine.flicks_until_change() == 0:
			_take_picture_back()
			_clock.due[_slot] = _time


## Shows what the player shows, and tells the clock what comes next.
func refresh() -> void:
	_take_picture_back()
	var old := _picture
	var recording := _recordings.find(player) if _recordings != null else null
	var index := recording.ends.bsearch(player.time(), false) if recording != null else 0
	if recording == null:
		_picture = null
	elif index < recording.ends.size() and not player.is_released():
		_picture = recording.pictures[index]
	else:
		_picture = Picture.new(player, outfit, _recordings.textures)
		recording = null
	if _clock != null:
		_schedule(recording, index)
	if _picture == old:
		return
	if shares_canvas:
		_sprite.queue_redraw()
	else:
		draw()
	if old == null or _picture == null or _picture.pose != old.pose:
		_sprite.emit_signal(&"pose_changed")


func shown_picture() -> Picture:
	var is_with_clock := _clock != null and _clock.pictures[_slot] != null
	return _clock.pictures[_slot] if is_with_clock else _picture


func draw() -> void:
	var picture := shown_picture()
	var canvas := _sprite.get_canvas_item()
	RenderingServer.canvas_item_clear(canvas)
	if picture != null:
		for command in picture.commands:
			command.call(canvas)
	if shares_canvas:
		_take_picture_back()


func _take_picture_back() -> void:
	if _clock != null and _clock.pictures[_slot] != null:
		_picture = _clock.pictures[_slot]
		_clock.pictures[_slot] = null


func _step() -> void:
	_pass_quiet_time(_picture_end)
	var step := _clock.now - _time
	_time = _clock.now
	_advance(step, _handler)
	refresh()


## Takes the player as far as nothing is due, if that is at least [param from]. What the clock has
## passed had no listener, and without a handler a step of any length is quick.
func _pass_quiet_time(from := 0) -> void:
	var until := mini(_clock.now, _clock.due[_slot] - 1)
	if until > _time and until >= from:
		var step := until - _time
		_time = until
		_advance(step, Callable() if until >= _picture_end else _handler)


func _advance(step: int, handler: Callable) -> void:
	if machine == null:
		player.advance_flicks(step, handler)
	else:
		machine.advance_flicks(_scaled(step, _machine_speed), handler)


func _on_event(event: FlipbookEvent, run: int) -> void:
	is_reporting = true
	if _sprite.has_connections(&"pose_changed"):
		refresh()  # So that a handler finds the boxes and points where the event's frame has them.
	if run == _run:
		_report.call(event)
	is_reporting = false


## [param recording] is null if the picture is not from one.
func _schedule(recording: Recording, index: int) -> void:
	var countdown := player.flicks_until_change() if machine == null else _machine_countdown()
	# A longer one means that the clip stands still: it has finished, or its speed is 0.
	if countdown > 0 and countdown < FOR_EVER:
		var speed := player.speed() if machine == null else _machine_speed
		var is_free := machine == null or machine.flicks_until_check() > FOR_EVER
		if is_free and speed > 0.0 and recording != null and not shares_canvas:
			# At another speed than 1, the player may be part of a flick further than its time says.
			countdown = _scaled(recording.ends[index] - player.time() - 1, 1.0 / speed) + 1
			_clock.pictures[_slot] = _picture
			_clock.loop_starts[_slot] = recording.loop_start if player.queued_clip() < 0 else null
			_clock.paces[_slot] = 1.0 / speed
		else:
			countdown = mini(countdown, _held_countdown(speed))
	_picture_end = _time + countdown
	_clock.due[_slot] = _picture_end


func _machine_countdown() -> int:
	var countdown := machine.flicks_until_change()
	if countdown == 0 or countdown >= FOR_EVER:
		return countdown
	return _scaled(countdown, 1.0 / _machine_speed)


func _held_countdown(speed: float) -> int:
	if machine != null:
		speed *= descriptor.machine.states[machine.state()].speed
	return _scaled(maxi(outfit.flicks_until_change(player), 1), 1.0 / absf(speed))


## It rounds down, so that a sprite wakes too early rather than too late.
static func _scaled(flicks: int, factor: float) -> int:
	return flicks if factor == 1.0 else int(minf(flicks * factor, LONGEST_TIME))
