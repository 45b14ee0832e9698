@tool
extends RefCounted
## A way from some states to another, and what must hold for a machine to take it.

## Its index in the list of transitions.
var index := 0
## It leaves every state, whatever [member from] lists.
var from_any := true
var from := PackedInt32Array()
var to := -1
## The file's [code]when[/code]. All must hold.
var conditions: Array[Condition] = []
## It waits until the machine has been in the state for this many flicks.
var after := 0
## It waits until the clip has finished, or a loop ends a cycle.
var at_end := false
## It enters [member to] again even if that is the current state.
var restart := false
## The new clip starts as far through its cycle as the old one was.
var keep_phase := false
## It waits until the clip shows that frame or a later one, or has finished.
var from_frame := 0
## Winning releases the loop, and the state is left once the clip has finished.
var release := false

## The parameters that it tests and that are triggers.
var triggers := PackedInt32Array()
## What looking at those above it takes from a step's budget, and the same with itself.
var cost_above := 0
var cost_through := 0


func leaves(state: int) -> bool:
	return from_any or from.has(state)


## Compares a parameter with [member value].
class Condition:
	enum Op { EQUAL, NOT_EQUAL, LESS, LESS_OR_EQUAL, GREATER, GREATER_OR_EQUAL }

	var parameter := -1
	var op := Op.EQUAL
	var value := 1.0

	## [param values] has one for each parameter.
	func holds(values: PackedFloat64Array) -> bool:
		var actual := values[parameter]
		if op <= Op.NOT_EQUAL:
			return (actual == value) == (op == Op.EQUAL)
		if op <= Op.LESS_OR_EQUAL:
			return actual < value if op == Op.LESS else actual <= value
		return actual > value if op == Op.GREATER else actual >= value
