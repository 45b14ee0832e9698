@tool
extends RefCounted
## Time, in a unit that divides a millisecond and every common frame rate, so nothing drifts.

const PER_SECOND := 705_600_000
const PER_MILLISECOND := 705_600
## About a century. Two such times can be added without overflow.
const LONGEST := 2_300_000_000_000_000_000
## Speeds are stored in millionths, so that scaling time is exact integer arithmetic.
const NORMAL_SPEED := 1_000_000
## A longer time could overflow 64 bits when it is counted in millionths of a flick.
const LONGEST_SCALED := 1 << 42


## Rounds to a whole flick. Not-a-number gives 0, and huge values stop at [constant LONGEST].
static func nearest(flicks: float) -> int:
	return 0 if is_nan(flicks) else roundi(clampf(flicks, -LONGEST, LONGEST))


## How long a clip takes to play [param distance] at [param speed], rounded up to a whole flick.
## [param head_start] is in millionths of a flick, and the distance is at most
## [constant LONGEST_SCALED].
static func to_cover(distance: int, speed: int, head_start: int) -> int:
	@warning_ignore("integer_division")
	return (maxi(distance * NORMAL_SPEED - head_start, 0) + speed - 1) / speed
