@tool
extends RefCounted
## A sprite's saved state: the bytes that every Flipbook runtime reads, in a dictionary.

const Playback := preload("playback.gd")

## What the bytes lack, or do not give back, and the choice that each stands for.
const EXTRAS: Dictionary[String, StringName] = {
	"flip_h": &"flip_h", "flip_v": &"flip_v", "facing": &"facing", "speed_scale": &"speed"
}


static func save(playback: Playback) -> Dictionary:
	var saved := {"outfit": playback.outfit.save()}
	if playback.machine != null:
		saved["machine"] = playback.machine.save()
	else:
		saved["player"] = playback.player.save()
	for key in EXTRAS:
		saved[key] = playback.choices.get(EXTRAS[key])
	return saved


## Gives "" or the error. After an error nothing has changed.
static func restore(saved: Dictionary, playback: Playback) -> String:
	var descriptor := playback.descriptor
	var machine := FlipbookMachine.new(descriptor) if saved.has("machine") else null
	var player := FlipbookPlayer.new(descriptor)
	var outfit := FlipbookOutfit.new(descriptor)
	var error := (
		machine.restore(_bytes(saved, "machine"))
		if machine != null
		else player.restore(_bytes(saved, "player"))
	)
	if error.is_empty() and saved.has("outfit"):
		error = outfit.restore(_bytes(saved, "outfit"))
	if not error.is_empty():
		return error

	var choices := playback.choices
	playback.outfit = outfit
	playback.take_outfit()
	playback.replace(machine, player)
	choices.uses_machine = machine != null
	choices.read_player(playback.player, descriptor)
	choices.read_outfit(outfit, descriptor)
	if machine != null:
		choices.read_machine(machine, descriptor)
	for key in EXTRAS:
		if typeof(saved.get(key)) == typeof(choices.get(EXTRAS[key])):
			choices.set(EXTRAS[key], saved[key])
	playback.show()
	return ""


static func _bytes(saved: Dictionary, key: String) -> PackedByteArray:
	return saved[key] if saved.get(key) is PackedByteArray else PackedByteArray()
