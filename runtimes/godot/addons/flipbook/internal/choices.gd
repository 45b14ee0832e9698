@tool
extends RefCounted
## What a scene or a game has chosen for one sprite, by name.
##
## It outlasts the player and the machine, and waits while there is no descriptor yet.

var uses_machine := true
var clip := ""
var skin := ""
var flip_h := false
var flip_v := false
var facing := Vector2.ZERO
var speed := 1.0
var parameters: Dictionary[String, float] = {}
## From a layer to its part.
var worn: Dictionary[String, String] = {}
## From a point to its clip.
var held: Dictionary[String, String] = {}
## The properties that a scene has changed. An instance that changes one back has to store that.
var set_by_scene: Dictionary[String, bool] = {}


static func clip_name(descriptor: FlipbookDescriptor, id: int) -> String:
	return descriptor.clips[id].name if id >= 0 else ""


## [param kind] is "box" or "point".
static func names_on_frames(descriptor: FlipbookDescriptor, kind: String) -> PackedStringArray:
	var names := {}
	for each_clip in descriptor.clips:
		for frame in each_clip.frames:
			for item: Object in frame.get(&"boxes" if kind == "box" else &"points"):
				names[item.get(&"name")] = true
	return names.keys()


func wants_machine(descriptor: FlipbookDescriptor) -> bool:
	return uses_machine and not descriptor.machine.states.is_empty()


func apply_to_player(player: FlipbookPlayer) -> void:
	player.set_skin(skin)
	player.set_flip(flip_h, flip_v)
	player.set_speed(speed)


func apply_to_machine(machine: FlipbookMachine, descriptor: FlipbookDescriptor) -> void:
	machine.set_skin(skin)
	machine.set_flip(flip_h, flip_v)
	machine.face(facing)
	for parameter in descriptor.machine.parameters:
		if parameters.has(parameter.name) and parameter.type != parameter.Type.TRIGGER:
			machine.set_parameter(parameter.name, parameters[parameter.name])


func apply_to_outfit(outfit: FlipbookOutfit) -> void:
	for layer in worn:
		outfit.wear(layer, worn[layer])
	for point in held:
		outfit.hold(point, held[point])


func read_player(player: FlipbookPlayer, descriptor: FlipbookDescriptor) -> void:
	clip = player.clip_name()
	flip_h = player.flip_x()
	flip_v = player.flip_y()
	facing = Vector2.ZERO
	speed = player.speed()
	skin = descriptor.skins[player.skin()].name if player.skin() >= 0 else ""


func read_machine(machine: FlipbookMachine, descriptor: FlipbookDescriptor) -> void:
	flip_h = machine.flip_x()
	flip_v = machine.flip_y()
	parameters.clear()
	for id in descriptor.machine.parameters.size():
		var parameter := descriptor.machine.parameters[id]
		if parameter.type != parameter.Type.TRIGGER and machine.value(id) != parameter.value:
			parameters[parameter.name] = machine.value(id)


func read_outfit(outfit: FlipbookOutfit, descriptor: FlipbookDescriptor) -> void:
	var starting := FlipbookOutfit.new(descriptor)
	worn.clear()
	held.clear()
	for layer in descriptor.layers:
		if outfit.worn(layer.name) != starting.worn(layer.name):
			worn[layer.name] = outfit.worn(layer.name)
	for point in names_on_frames(descriptor, "point"):
		if outfit.held(point) != starting.held(point):
			held[point] = clip_name(descriptor, outfit.held(point))
