// Reads a clip and its frames.
import { MoveSum } from "../player/root-motion.js";
import { fromMilliseconds } from "../time.js";
import type { Field, Names } from "./field.js";
import { limits } from "./limits.js";
import { origin } from "./read-art.js";
import { Schedule } from "./schedule.js";
import { type Clip, directions, type Frame, type FramePoint, type Layer, type Sprite, type Value } from "./types.js";

/** What frames refer to. */
export interface Art {
  readonly sprites: readonly Sprite[];
  readonly layers: readonly Layer[];
  readonly layerOrders: readonly (readonly Layer[])[];
}

const noValues: ReadonlyMap<string, Value> = new Map();

export function readTime(field: Field | null): number {
  if (!field) return 0;
  const time = Number(fromMilliseconds(field.number()));
  if (time < 0) field.fail("must not be negative");
  if (time > limits.frameTime) field.fail("is longer than the limit of 24 hours");
  return time;
}

function readPoint(field: Field): FramePoint {
  return {
    name: field.get("name").text(),
    at: field.get("at").point("float"),
    angle: Math.fround(field.optional("angle")?.number(-360, 360) ?? 0) + 0,
    behind: field.get("behind").flag(),
  };
}

function readValues(object: Field | null): ReadonlyMap<string, Value> {
  if (!object) return noValues;
  const readValue = (name: string): [string, Value] => {
    const { json } = object.get(name);
    if (typeof json === "number" || typeof json === "string") return [name, json];
    // The name is quoted, as it may hold a line break.
    return object.fail(`${JSON.stringify(name)} must be a number or a string`);
  };
  return new Map(object.names(limits.frameValues).map(readValue));
}

function readFrame(field: Field, clip: Clip, index: number, art: Art): Frame {
  const sprite = field.get("sprite").indexInto(art.sprites, "sprites");
  const ms = field.get("ms");
  if (fromMilliseconds(ms.number()) <= 0) ms.fail("must be above 0 (at least 0.000001)");
  return {
    clip,
    index,
    sprite,
    duration: readTime(ms),
    pivot: field.optional("pivot")?.point("float") ?? { x: sprite.size.w / 2, y: sprite.size.h },
    flipX: field.get("flipX").flag(),
    flipY: field.get("flipY").flag(),
    events: field.get("events").list((name) => name.text()),
    spans: field.get("spans").list((name) => name.text(), limits.spans),
    boxes: field.get("boxes").list((box) => ({ name: box.get("name").text(), rect: box.get("rect").rect("float") })),
    points: field.get("points").list(readPoint),
    values: readValues(field.optional("values")),
    move: field.optional("move") ? new MoveSum().add(field.get("move").point("double")).total() : origin,
    layerOrder: field.optional("layerOrder")?.indexInto(art.layerOrders, "layerOrders") ?? art.layers,
    poses: [],
    cachedEvents: null,
  };
}

export function readClip(field: Field, index: number, art: Art, names: Names): Clip {
  // Frames refer to their clip, so it is filled in field by field.
  const clip = { name: names.add(field.get("name")), index } as { -readonly [Key in keyof Clip]: Clip[Key] };
  clip.frames = field.get("frames").list((frame, place) => readFrame(frame, clip, place, art), limits.framesInClip);
  if (clip.frames.length === 0) field.get("frames").fail("must hold at least one frame");
  clip.repeat = field.optional("repeat")?.integer(0, limits.repeat) ?? 0;
  const spare = clip.frames.length - 1; // The loop needs at least one frame.
  clip.intro = field.optional("intro")?.integer(0, spare) ?? 0;
  clip.outro = field.optional("outro")?.integer(0, spare - clip.intro) ?? 0;
  clip.direction = field.optional("direction")?.oneOf(directions) ?? "forward";
  clip.flipX = field.get("flipX").flag();
  clip.flipY = field.get("flipY").flag();
  clip.schedule = new Schedule(clip, clip.repeat);
  clip.ending = clip.schedule.loops ? new Schedule(clip, 1) : clip.schedule;
  if (clip.ending.length >= limits.clipTime) field.fail("lasts longer than the limit of 50 years");
  return clip;
}
