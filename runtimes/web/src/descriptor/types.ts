// The parts of a descriptor. Geometry is in pixels, and y points down.
import type { FrameEvents } from "../player/events.js";
import type { Pose } from "../player/pose.js";
import type { Schedule } from "./schedule.js";

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly w: number;
  readonly h: number;
}

export interface Rect extends Point, Size {}

/** An entry of a list, such as a clip. */
export interface Named {
  readonly name: string;
  /** Its place in the list. */
  readonly index: number;
}

export interface Image {
  /** A path from the descriptor's folder. */
  readonly file: string;
  readonly size: Size;
}

export interface Sprite {
  readonly index: number;
  readonly image: number;
  /** In the image. A blank frame has no area. */
  readonly rect: Rect;
  /** Where `rect` sits in the untrimmed cell. */
  readonly trim: Point;
  /** Of the untrimmed cell. */
  readonly size: Size;
}

export interface Box {
  readonly name: string;
  readonly rect: Rect;
}

export interface NamedPoint {
  readonly name: string;
  readonly at: Point;
}

export interface FramePoint extends NamedPoint {
  /** How far a clip that it holds is turned, in degrees clockwise. */
  readonly angle: number;
  /** A clip that it holds is drawn behind all layers. */
  readonly behind: boolean;
}

/** A number or a text that the game reads, such as a hit's damage. */
export type Value = number | string;

/** The pivot, boxes, points and move are in the untrimmed, unmirrored cell. */
export interface Frame {
  readonly clip: Clip;
  readonly index: number;
  readonly sprite: Sprite;
  /** In flicks. */
  readonly duration: number;
  readonly pivot: Point;
  readonly flipX: boolean;
  readonly flipY: boolean;
  readonly events: readonly string[];
  /** Events with a length: each lasts while the frames that show list it. */
  readonly spans: readonly string[];
  readonly boxes: readonly Box[];
  readonly points: readonly FramePoint[];
  readonly values: ReadonlyMap<string, Value>;
  /** How far the object moves as the frame is entered. */
  readonly move: Point;
  /** The layers, back to front. */
  readonly layerOrder: readonly Layer[];
  /** @internal By `lookOf`. Each is worked out once. */
  readonly poses: (Pose | undefined)[];
  /** @internal */
  cachedEvents: FrameEvents | null;
}

export const directions = ["forward", "reverse", "pingpong", "pingpong_reverse"] as const;
export type Direction = (typeof directions)[number];

export interface Clip extends Named {
  /** Never empty. */
  readonly frames: readonly Frame[];
  /** Cycles to play; 0 loops for ever. */
  readonly repeat: number;
  readonly direction: Direction;
  /** Leading frames that play once. */
  readonly intro: number;
  /** Trailing frames that play once: after the repeats, or when a loop is released. */
  readonly outro: number;
  readonly flipX: boolean;
  readonly flipY: boolean;
  /** @internal */
  readonly schedule: Schedule;
  /** @internal The play order once released. For a finite clip it is `schedule`. */
  readonly ending: Schedule;
}

/** Replacement images for the same clips, such as another colour scheme. */
export interface Skin extends Named {
  /** For each image, the index of the one to draw instead. */
  readonly images: readonly number[];
}

/** One thing that a layer can wear, such as a helmet. */
export interface Part extends Named {
  /** For each sprite that frames show, the part's own; null, or no entry, where it has none. */
  readonly sprites: readonly (Sprite | null)[];
}

export interface Layer extends Named {
  readonly parts: readonly Part[];
  /** The part that it starts with. */
  readonly worn: Part | null;
}

/** A clip that is drawn at a point, such as a sword at `hand`. */
export interface Held {
  readonly point: string;
  readonly clip: Clip;
}

/** The entry at an index that is known to be in the list. */
export function entryAt<T>(list: ArrayLike<T>, index: number): T {
  return list[index] as T;
}

export function byName<T extends Named>(list: readonly T[]): ReadonlyMap<string, T> {
  return new Map(list.map((each) => [each.name, each]));
}
