// Lists what an outfit shows in a pose, back to front. Each item is worked out once, and kept with the pose.
import { type Clip, entryAt, type Frame, type Layer, type Part, type Point } from "../descriptor/types.js";
import type { LongTime } from "../long-time.js";
import { type Picture, type Pose, poseOf, rectInCell, skinnedImage } from "../player/pose.js";
import { multiply, subtract } from "../time.js";

/** One picture of a draw list. Draw it as a pose is drawn, then turn it by `angle` about `centre`. It never changes. */
export interface DrawItem extends Picture {
  /** The layer's name or, for a held clip, its point's. Empty for a body without layers. */
  readonly layer: string;
  readonly isHeld: boolean;
  /** In degrees, clockwise. Only a held clip has one. */
  readonly angle: number;
  /** The point that holds the clip, relative to the object's position. */
  readonly centre: Point;
  /** @internal An engine's texture for it, and the asset that made that. */
  texture: unknown;
  /** @internal */
  textureOwner: object | null;
}

const noCentre: Point = { x: 0, y: 0 };

function makeItem(layer: string, picture: Picture, isHeld = false, angle = 0, centre = noCentre): DrawItem | null {
  const { image, sprite, rect, dest, flipX, flipY } = picture;
  if (rect.w === 0 || rect.h === 0) return null;
  return { layer, image, sprite, rect, dest, flipX, flipY, isHeld, angle, centre, texture: null, textureOwner: null };
}

/** The items of one pose. Null stands for one that is blank. */
export class PoseItems {
  readonly body: DrawItem | null;
  private readonly parts = new Map<Part, DrawItem | null>();
  /** For each of the frame's points, by the frame that it holds. */
  private readonly held: Map<Frame, DrawItem | null>[] = [];

  constructor(
    private readonly pose: Pose,
    private readonly frame: Frame,
  ) {
    this.body = makeItem("", pose);
  }

  ofPart(layer: Layer, part: Part): DrawItem | null {
    let item = this.parts.get(part);
    if (item === undefined) this.parts.set(part, (item = this.makePart(layer, part)));
    return item;
  }

  ofHeld(point: number, frame: Frame): DrawItem | null {
    const items = (this.held[point] ??= new Map<Frame, DrawItem | null>());
    let item = items.get(frame);
    if (item === undefined) items.set(frame, (item = this.makeHeld(point, frame)));
    return item;
  }

  private makePart(layer: Layer, part: Part): DrawItem | null {
    const { flipX, flipY, skin } = this.pose;
    const sprite = part.sprites[this.frame.sprite.index];
    if (!sprite) return null;
    const dest = this.pose.place(rectInCell(sprite));
    const image = skinnedImage(sprite, skin);
    return makeItem(layer.name, { image, sprite: sprite.index, rect: sprite.rect, dest, flipX, flipY });
  }

  private makeHeld(point: number, frame: Frame): DrawItem | null {
    const { pose } = this;
    const { name, angle } = entryAt(this.frame.points, point);
    const centre = entryAt(pose.points, point).at;
    const { image, sprite, rect, dest: own, flipX, flipY } = poseOf(frame, pose.flipX, pose.flipY, pose.skin);
    const dest = { x: Math.fround(own.x + centre.x), y: Math.fround(own.y + centre.y), w: own.w, h: own.h };
    // One mirror turns clockwise into anticlockwise. Taking the angle from 0 never gives a negative zero.
    const turn = pose.flipX !== pose.flipY ? 0 - angle : angle;
    return makeItem(name, { image, sprite, rect, dest, flipX, flipY }, true, turn, centre);
  }
}

export function itemsOf(pose: Pose, frame: Frame): PoseItems {
  return (pose.cachedItems ??= new PoseItems(pose, frame));
}

/** The pose itself as an item; null if it is blank. */
export function bodyOf(pose: Pose): DrawItem | null {
  return pose.frame && itemsOf(pose, pose.frame).body;
}

/** The frame that a player would show after a seek to that time. */
export function frameAtTime(clip: Clip, time: LongTime): Frame {
  const { schedule } = clip;
  const { slots, intro, cycle, length } = schedule;
  if (time.far !== null || typeof length === "bigint") {
    const within = schedule.within(time.total);
    return schedule.slotAt(subtract(within, multiply(schedule.cycleAt(within), cycle))).frame;
  }
  // The same in plain numbers. It runs in every tick, and passing a large one to a function may allocate.
  const cycles = Math.max(Math.floor((time.near - Number(intro)) / Number(cycle)), 0);
  const localTime = time.near - (schedule.loops ? cycles : Math.min(cycles, schedule.cycles - 1)) * Number(cycle);
  let low = 0;
  for (let high = slots.length - 1; low < high;) {
    const middle = (low + high + 1) >> 1;
    if (entryAt(slots, middle).start <= localTime) low = middle;
    else high = middle - 1;
  }
  return entryAt(slots, low).frame;
}

/** Collects items into a list that it reuses. It keeps one for each length, as a list that grows again allocates. */
export class DrawListBuilder {
  private readonly items: DrawItem[] = [];
  private readonly listsByLength: DrawItem[][] = [];
  private count = 0;

  add(item: DrawItem | null): void {
    if (item) this.items[this.count++] = item;
  }

  finish(): readonly DrawItem[] {
    const { items, count } = this;
    const list = (this.listsByLength[count] ??= items.slice(0, count));
    for (let index = 0; index < count; index++) list[index] = entryAt(items, index);
    this.count = 0;
    return list;
  }
}
