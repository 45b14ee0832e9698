@tool
extends "playhead.gd"
## A playhead that plays a resource as a sprite's choices say.

const Choices := preload("choices.gd")

var choices := Choices.new()

var _resource: FlipbookResource


## A start has to follow.
func use(resource: FlipbookResource) -> void:
	if _resource != null:
		_resource.changed.disconnect(_on_resource_changed)
	_resource = resource
	if resource != null:
		resource.changed.connect(_on_resource_changed)
	descriptor = resource.descriptor if resource != null else _no_descriptor
	outfit = FlipbookOutfit.new(descriptor)
	choices.apply_to_outfit(outfit)
	take_outfit()


func start() -> void:
	if choices.wants_machine(descriptor):
		replace(FlipbookMachine.new(descriptor), null)
	else:
		replace(null, FlipbookPlayer.new(descriptor))
		player.play(choices.clip)
	apply()


## Carries on in the resource after a reload. If it cannot, it returns false and needs a start.
func rebind() -> bool:
	descriptor = _resource.descriptor
	outfit.rebind(descriptor)
	choices.apply_to_outfit(outfit)
	take_outfit()
	if choices.wants_machine(descriptor) != (machine != null):
		return false
	if machine != null:
		machine.rebind(descriptor)
		player = machine.player()
	elif not player.rebind(descriptor):
		return false
	elif player.clip_name() != choices.clip and descriptor.find_clip(choices.clip) >= 0:
		return false  # The first clip stood in for this one, which is now back.
	apply()
	return true


## Makes a change to the player or the machine, once the time that has passed is played.
func control(change: Callable) -> void:
	catch_up()
	change.call()
	refresh()


## Changes one of the [member choices], and applies it.
func choose(choice: StringName, value: Variant) -> void:
	if choices.get(choice) != value:
		catch_up()
		choices.set(choice, value)
		apply()


func show_outfit() -> void:
	catch_up()
	take_outfit()
	refresh()


func apply() -> void:
	if machine != null:
		choices.apply_to_machine(machine, descriptor)
	else:
		choices.apply_to_player(player)
	show()


## For a player or machine that has the choices already.
func show() -> void:
	_machine_speed = choices.speed if choices.speed > 0.0 else 0.0
	refresh()


## Call this when the outfit has changed, and then [method refresh].
func take_outfit() -> void:
	_recordings = _resource._recordings_of(outfit) if _resource != null else null


# The sprite is not connected itself, as that would outlast a change of its script.
func _on_resource_changed() -> void:
	(_sprite as FlipbookSprite2D)._reload()
