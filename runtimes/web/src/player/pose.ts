import type { Box, Frame, NamedPoint, Point, Rect, Skin, Sprite, Value } from "../descriptor/types.js";
import type { PoseItems } from "../outfit/draw-list.js";

const noRect: Rect = { x: 0, y: 0, w: 0, h: 0 };
const none: readonly never[] = [];

/** Copy `rect` of `image` to `dest` plus the object's position, with the flips. */
export interface Picture {
  /** An index into the descriptor's `images`, already swapped for the skin's. */
  readonly image: number;
  /** An index into the descriptor's `sprites`, for a cache of textures; -1 if nothing shows. */
  readonly sprite: number;
  readonly rect: Rect;
  readonly dest: Rect;
  readonly flipX: boolean;
  readonly flipY: boolean;
}

/** The C++ runtime places in 32-bit floats, so each result is rounded to one. */
function placeEdge(edge: number, length: number, pivot: number, isFlipped: boolean): number {
  return isFlipped ? Math.fround(Math.fround(pivot - edge) - length) : Math.fround(edge - pivot);
}

/** A frame, ready to draw. It never changes, and is the same object each time that the frame shows in the same way. */
export class Pose implements Picture {
  readonly image: number;
  readonly sprite: number;
  /** A pose whose `rect` has no area is blank. */
  readonly rect: Rect;
  readonly dest: Rect;
  readonly flipX: boolean;
  readonly flipY: boolean;
  /** Like `dest`, boxes and points are mirrored, and relative to the object's position. */
  readonly boxes: readonly Box[];
  readonly points: readonly NamedPoint[];
  /** @internal */
  cachedItems: PoseItems | null = null;

  /** `poseOf` gives the same without making a new one. */
  constructor(
    /** Null if nothing shows. */
    readonly frame: Frame | null,
    flipX: boolean,
    flipY: boolean,
    readonly skin: Skin | null,
  ) {
    this.image = frame ? skinnedImage(frame.sprite, skin) : 0;
    this.sprite = frame?.sprite.index ?? -1;
    this.rect = frame?.sprite.rect ?? noRect;
    this.flipX = frame !== null && flipX !== (frame.clip.flipX !== frame.flipX);
    this.flipY = frame !== null && flipY !== (frame.clip.flipY !== frame.flipY);
    this.dest = frame ? this.place(rectInCell(frame.sprite)) : noRect;
    this.boxes = frame?.boxes.length ? frame.boxes.map(({ name, rect }) => ({ name, rect: this.place(rect) })) : none;
    this.points = frame?.points.length ? frame.points.map(({ name, at }) => ({ name, at: this.placePoint(at) })) : none;
  }

  box(name: string): Rect | undefined {
    for (const box of this.boxes) if (box.name === name) return box.rect;
    return undefined;
  }

  point(name: string): Point | undefined {
    for (const point of this.points) if (point.name === name) return point.at;
    return undefined;
  }

  value(name: string): Value | undefined {
    return this.frame?.values.get(name);
  }

  /** Gives `otherwise` unless the frame has a number of that name. */
  number(name: string, otherwise = 0): number {
    const value = this.value(name);
    return typeof value === "number" ? value : otherwise;
  }

  /** Gives `otherwise` unless the frame has a text of that name. */
  text(name: string, otherwise = ""): string {
    const value = this.value(name);
    return typeof value === "string" ? value : otherwise;
  }

  /** Converts from the cell's coordinates to those of `dest`. */
  place({ x, y, w, h }: Rect): Rect {
    const pivot = this.frame?.pivot ?? noRect;
    return { x: placeEdge(x, w, pivot.x, this.flipX), y: placeEdge(y, h, pivot.y, this.flipY), w, h };
  }

  placePoint(inCell: Point): Point {
    const { x, y } = this.place({ x: inCell.x, y: inCell.y, w: 0, h: 0 });
    return { x, y };
  }
}

export const noPose = new Pose(null, false, false, null);

export function skinnedImage(sprite: Sprite, skin: Skin | null): number {
  return skin?.images[sprite.image] ?? sprite.image;
}

export function rectInCell({ trim, rect }: Sprite): Rect {
  return { x: trim.x, y: trim.y, w: rect.w, h: rect.h };
}

/** A number for each way in which a frame can show. */
export function lookOf(flipX: boolean, flipY: boolean, skin: Skin | null): number {
  return (flipX ? 1 : 0) + (flipY ? 2 : 0) + (skin ? 4 * (skin.index + 1) : 0);
}

/** The pose of one frame, without a player. */
export function poseOf(frame: Frame, flipX = false, flipY = false, skin: Skin | null = null): Pose {
  return (frame.poses[lookOf(flipX, flipY, skin)] ??= new Pose(frame, flipX, flipY, skin));
}
