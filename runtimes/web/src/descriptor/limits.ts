import { flicksPerSecond } from "../time.js";

const day = 24 * 60 * 60 * flicksPerSecond;

/** What `load` and `parse` accept. Times are in flicks. */
export const limits = {
  fileBytes: 64 << 20,
  /** Counted as commas and opening brackets. */
  values: 12_000_000,
  nesting: 64,
  parameters: 128,
  states: 1024,
  transitions: 4096,
  /** The conditions of one transition. */
  tests: 256,
  skins: 1000,
  layers: 32,
  /** In one layer. */
  parts: 1000,
  /** Points that hold a clip. */
  held: 16,
  /** On one frame. */
  spans: 32,
  frameValues: 256,
  speed: 1000,
  pixels: 1 << 24,
  framesInClip: 1_000_000,
  repeat: 1_000_000,
  frameTime: day,
  clipTime: BigInt(day) * 365n * 50n,
} as const;
