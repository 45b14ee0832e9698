@tool
extends RefCounted
## The properties that a sprite has because of its descriptor, such as [code]wear/hat[/code].

const Choices := preload("choices.gd")

const PARAMETERS := "parameters/"
const WEAR := "wear/"
const HOLD := "hold/"


static func names_of(items: Array) -> PackedStringArray:
	return items.map(func(item: Object) -> String: return item.get(&"name"))


## Makes a property a menu. A menu cannot list a name with a comma, so that one has to be typed.
static func offer(property: Dictionary, names: PackedStringArray, allows_none: bool) -> void:
	var listed := PackedStringArray()
	for name in names:
		if not (name.is_empty() or name.contains(",") or name.begins_with(";")):
			listed.append(name)
	var is_closed := not allows_none and listed.size() == names.size()
	property.hint = PROPERTY_HINT_ENUM if is_closed else PROPERTY_HINT_ENUM_SUGGESTION
	property.hint_string = ",".join(listed)


static func set_usage(property: Dictionary, flags: int, is_on: bool) -> void:
	property.usage = property.usage | flags if is_on else property.usage & ~flags


## Shows of a sprite's own properties only what its descriptor has a use for.
static func adjust(
	property: Dictionary, sprite: FlipbookSprite2D, descriptor: FlipbookDescriptor
) -> void:
	var has_machine := not descriptor.machine.states.is_empty()
	var runs_machine := has_machine and sprite.use_machine
	match property.name:
		"use_machine":
			set_usage(property, PROPERTY_USAGE_EDITOR, has_machine)
		"clip":
			offer(property, names_of(descriptor.clips), false)
			set_usage(property, PROPERTY_USAGE_READ_ONLY, runs_machine)
			set_usage(property, PROPERTY_USAGE_STORAGE, not sprite.use_machine)
		"frame":
			set_usage(property, PROPERTY_USAGE_DEFAULT, sprite.paused and not runs_machine)
		"_inherits_filter":
			set_usage(property, PROPERTY_USAGE_STORAGE, sprite._inherits_filter)
		"facing":
			set_usage(property, PROPERTY_USAGE_EDITOR, runs_machine)
		"skin":
			offer(property, names_of(descriptor.skins), true)
			set_usage(property, PROPERTY_USAGE_EDITOR, not descriptor.skins.is_empty())


## Null if there is no such property. A trigger is a button, whose value is what it calls.
static func get_property(sprite: FlipbookSprite2D, path: String) -> Variant:
	if not path.contains("/"):
		return null
	var descriptor := sprite._playback.descriptor
	var name := path.trim_prefix(PARAMETERS)
	if name != path and descriptor.machine.is_trigger(descriptor.machine.find_parameter(name)):
		return sprite.fire.bind(name)
	return _value_of(path, descriptor, sprite._choices)


static func set_property(sprite: FlipbookSprite2D, path: String, value: Variant) -> bool:
	if path.begins_with(PARAMETERS):
		sprite.set_parameter(path.trim_prefix(PARAMETERS), value)
	elif path.begins_with(WEAR):
		sprite.wear(path.trim_prefix(WEAR), str(value))
	elif path.begins_with(HOLD):
		sprite.hold(path.trim_prefix(HOLD), str(value))
	else:
		return false
	var first: Variant = first_value_of(path, sprite._playback.descriptor)
	if not sprite.is_node_ready() and not is_same(value, first):
		sprite._choices.set_by_scene[path] = true
	return true


static func list(descriptor: FlipbookDescriptor, choices: Choices) -> Array[Dictionary]:
	var properties: Dictionary[String, Dictionary] = {}
	for parameter in descriptor.machine.parameters:
		properties[PARAMETERS + parameter.name] = _of_parameter(parameter)
	for layer in descriptor.layers:
		properties[WEAR + layer.name] = _menu(names_of(layer.parts))
	for point in Choices.names_on_frames(descriptor, "point"):
		properties[HOLD + point] = _menu(names_of(descriptor.clips))

	# Only what differs from the descriptor is saved, so that the rest follows a new export.
	var chosen := _chosen_values(choices)
	for path in chosen:
		var first: Variant = first_value_of(path, descriptor)
		var differs := not is_same(_value_of(path, descriptor, choices), first)
		if descriptor.clips.is_empty():
			properties[path] = {type = typeof(chosen[path]), usage = PROPERTY_USAGE_STORAGE}
		elif properties.has(path) and (differs or choices.set_by_scene.has(path)):
			properties[path].usage |= PROPERTY_USAGE_STORAGE
	for path in properties:
		properties[path].name = path
	return properties.values()


static func _value_of(path: String, descriptor: FlipbookDescriptor, choices: Choices) -> Variant:
	var first: Variant = first_value_of(path, descriptor)
	var name := path.substr(path.find("/") + 1)
	if path.begins_with(PARAMETERS) and choices.parameters.has(name):
		return type_convert(choices.parameters[name], TYPE_BOOL if first is bool else TYPE_FLOAT)
	if path.begins_with(WEAR):
		return choices.worn.get(name, first)
	if path.begins_with(HOLD):
		return choices.held.get(name, first)
	return first


## What the descriptor starts with. Null for a trigger, and if there is no such property.
static func first_value_of(path: String, descriptor: FlipbookDescriptor) -> Variant:
	var name := path.substr(path.find("/") + 1)
	if path.begins_with(PARAMETERS) and descriptor.machine.find_parameter(name) >= 0:
		var parameter := descriptor.machine.parameters[descriptor.machine.find_parameter(name)]
		if parameter.type == parameter.Type.BOOL:
			return parameter.value != 0.0
		if parameter.type == parameter.Type.NUMBER:
			return parameter.value
	if path.begins_with(WEAR) and descriptor.find_layer(name) >= 0:
		return FlipbookOutfit.new(descriptor).worn(name)
	if path.begins_with(HOLD):
		return Choices.clip_name(descriptor, FlipbookOutfit.new(descriptor).held(name))
	return null


static func _chosen_values(choices: Choices) -> Dictionary[String, Variant]:
	var values: Dictionary[String, Variant] = {}
	for parameter in choices.parameters:
		values[PARAMETERS + parameter] = choices.parameters[parameter]
	for layer in choices.worn:
		values[WEAR + layer] = choices.worn[layer]
	for point in choices.held:
		values[HOLD + point] = choices.held[point]
	return values


static func _of_parameter(parameter: FlipbookDescriptor.Parameter) -> Dictionary:
	if parameter.type == parameter.Type.TRIGGER:
		return {
			type = TYPE_CALLABLE,
			usage = PROPERTY_USAGE_EDITOR,
			hint = PROPERTY_HINT_TOOL_BUTTON,
			hint_string = "Fire %s,Play" % parameter.name.replace(",", " "),
		}
	var type := TYPE_BOOL if parameter.type == parameter.Type.BOOL else TYPE_FLOAT
	return {type = type, usage = PROPERTY_USAGE_EDITOR}


static func _menu(names: PackedStringArray) -> Dictionary:
	var property := {type = TYPE_STRING, usage = PROPERTY_USAGE_EDITOR}
	offer(property, names, true)
	return property
