@tool
extends RefCounted
## The rules of transitions, as questions for a debugger. A game that only plays needs none of them.

## What a transition does when it holds. Whichever it is, it uses up the triggers that it tests.
enum Effect {
	ENTERS_STATE,  ## The machine enters its target now.
	WAITS_FOR_FINISH,  ## It releases the loop, and enters its target once the clip has finished.
	KEEPS_STATE,  ## The state plays on, and the transitions below are not looked at.
	SEARCH_GOES_ON,  ## The state plays on, but a transition below may still win.
}

const Transition := preload("../data/transition.gd")


## Fills in [code]after[/code], [code]at_end[/code] and [code]from_frame[/code].
static func timing_status(transition: Transition, position: Position) -> Status:
	var status := Status.new()
	status.after = position.time_in_state >= transition.after
	status.at_end = not transition.at_end or position.finished or position.at_cycle_end
	status.from_frame = (
		position.finished or reaches_frame(transition, position.frame, position.frame_count)
	)
	return status


## A [code]from_frame[/code] beyond the clip means its last frame.
static func reaches_frame(transition: Transition, frame: int, frame_count: int) -> bool:
	return frame >= mini(transition.from_frame, frame_count - 1)


static func effect_of(transition: Transition, state: int, finished: bool) -> Effect:
	if transition.to != state or transition.restart:
		var waits := transition.release and not finished
		return Effect.WAITS_FOR_FINISH if waits else Effect.ENTERS_STATE
	# One that holds only for a moment does not block those below it. Otherwise they would wait
	# until the next step, and the result would depend on the length of the steps.
	var is_momentary := transition.at_end or not transition.triggers.is_empty()
	return Effect.SEARCH_GOES_ON if is_momentary else Effect.KEEPS_STATE


## Where a machine is: all that a transition looks at, apart from the parameters.
class Position:
	var state := -1
	var time_in_state := 0
	## The index of the frame that shows, and how many the clip has.
	var frame := 0
	var frame_count := 0
	## The clip has finished, or the state has none.
	var finished := false
	## An endless loop is ending a cycle at this very instant.
	var at_cycle_end := false


## Which parts of a transition hold. A part that the transition does not use holds.
class Status:
	var from := true
	var conditions := true
	var after := true
	var at_end := true
	var from_frame := true

	func holds() -> bool:
		return from and conditions and after and at_end and from_frame


## The transition that wins a check.
class Winner:
	## Its index, or -1 if none wins.
	var transition := -1
	var effect := Effect.KEEPS_STATE
