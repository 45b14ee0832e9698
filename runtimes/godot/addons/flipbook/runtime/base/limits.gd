@tool
extends RefCounted
## What the loader accepts. Within these, no sum of times or pixels overflows.

const Flicks := preload("flicks.gd")

const FILE_BYTES := 64 << 20
## Counted as commas and opening brackets.
const VALUES := 12_000_000
const NESTING := 64
const PARAMETERS := 128
const STATES := 1024
const TRANSITIONS := 4096
## In one transition.
const CONDITIONS := 256
const SKINS := 1000
const LAYERS := 32
## In one layer.
const PARTS := 1000
## Points that hold a clip.
const HELD := 16
## On one frame.
const SPANS := 32
const FRAME_VALUES := 256
const SPEED := 1000
const PIXELS := 1 << 24
const FRAMES_IN_CLIP := 1_000_000
const REPEAT := 1_000_000
const FRAME_TIME := 24 * 3600 * Flicks.PER_SECOND
const CLIP_TIME := 50 * 365 * FRAME_TIME
