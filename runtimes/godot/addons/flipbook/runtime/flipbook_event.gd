@tool
class_name FlipbookEvent
extends RefCounted
## Something that happened during a step of a [FlipbookPlayer] or a [FlipbookMachine].
##
## Events are made once and shared. A handler may keep one, but must not change it.

enum Kind {
	FRAME,  ## One of a frame's events, or the beginning of a span.
	LOOPED,  ## One cycle of a clip has given way to the next.
	FINISHED,  ## A finite clip has run out.
	ENTER,  ## A machine has entered a state.
	EXIT,  ## A machine has left a state.
	SPAN_END,  ## A span has ended.
	MOVE,  ## A frame with root motion was entered.
}

var kind: Kind
## An event's or span's own name; for [constant ENTER] and [constant EXIT] the state's; else the
## clip's.
var name: String
## The clip's id, or -1.
var clip: int
## An index into the clip's frames.
var frame: int
## How many [constant LOOPED] events this one stands for. It is above 1 only when a very long step
## skips cycles of a clip that has no frame events.
var count := 1
## For [constant FRAME] and [constant SPAN_END], the [float] or [String] of the same name on
## [member frame], or [code]null[/code].
var value: Variant = null
## For [constant MOVE], how far the object moves, mirrored as the pose is.
var move: Vector2:
	get:
		return Vector2(move_x, move_y)
## [member move]'s x in 64 bits, for sums that must be exact.
var move_x := 0.0
## [member move]'s y in 64 bits.
var move_y := 0.0


func _init(its_kind := Kind.FRAME, its_name := "", its_clip := -1, its_frame := 0) -> void:
	kind = its_kind
	name = its_name
	clip = its_clip
	frame = its_frame
