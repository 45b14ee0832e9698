@tool
extends RefCounted
## A clip's frames in play order: the intro, one cycle of the loop, and the tail.
##
## The tail is the frame that a ping-pong ends on, then the outro; an endless loop has none. A slot
## is one showing of a frame. The cycle is stored once, however often it repeats, so there are two
## kinds of time. Clip time counts every cycle played, and local time is a position in this list.

const FrameEvents := preload("frame_events.gd")

## Each slot's start in local time, and then the end of the last.
var starts := PackedInt64Array([0])
## Each slot's frame.
var frames := PackedInt32Array()
## What each slot fires; [code]null[/code] if nothing.
var events: Array[FrameEvents] = []
var last_slot := 0
## The slots that repeat, not including [member cycle_end].
var cycle_begin := 0
var cycle_end := 0
## How many cycles play; 0 for an endless loop.
var cycles := 0
var loops := true
## Some frame has events or spans.
var has_events := false
var has_moves := false
## How long the intro and one cycle last.
var intro := 0
var cycle := 0
## The whole of a finite clip, or the intro and one cycle of an endless loop.
var length := 0


## Which cycle a clip time falls in, from 0. The intro counts as part of the first, and the tail as
## part of the last.
func cycle_at(time: int) -> int:
	if cycles <= 1 or time < intro + cycle:
		return 0
	@warning_ignore("integer_division")
	return mini((time - intro) / cycle, cycles - 1)


## Converts clip time to local time.
func local(time: int) -> int:
	return time if cycles <= 1 else time - cycle_at(time) * cycle


## Takes whole cycles off an endless loop's time, until it lies in the first.
func wrapped(time: int) -> int:
	return intro + (time - intro) % cycle if loops and time >= length else time


func slot_at(local_time: int) -> int:
	return clampi(starts.bsearch(local_time, false) - 1, 0, last_slot)
