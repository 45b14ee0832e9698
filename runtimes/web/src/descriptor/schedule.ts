import { add, divide, type Flicks, max, min, multiply, remainder, subtract } from "../time.js";
import { type Clip, entryAt, type Frame } from "./types.js";

/** One showing of a frame. A ping-pong has two slots for most of its frames. */
export interface Slot {
  readonly index: number;
  readonly frame: Frame;
  /** In local time. */
  readonly start: Flicks;
  readonly duration: number;
  /** The frame has events, spans or a move. */
  readonly hasEvents: boolean;
  /** The slot that follows inside the cycle or the intro. In an endless loop, the cycle's last leads to its first. */
  next: Slot | null;
}

type Order = Pick<Clip, "frames" | "direction" | "intro" | "outro">;

export function moves(frame: Frame): boolean {
  return frame.move.x !== 0 || frame.move.y !== 0;
}

/**
 * A clip's frames in play order: the intro, one cycle of the loop, and the tail. The tail is the frame that a ping-pong
 * ends on, then the outro; an endless loop has none. The cycle is stored once, however often it repeats, so there are two
 * kinds of time. Clip time counts every cycle played, and local time is a position in this list.
 */
export class Schedule {
  readonly slots: Slot[] = [];
  /** The slots that repeat, not including `cycleEnd`. */
  readonly cycleBegin: number;
  readonly cycleEnd: number;
  readonly loops: boolean;
  /** Some frame has events or spans. */
  readonly hasEvents: boolean;
  readonly hasMoves: boolean;
  /** How long the intro and one cycle last. */
  readonly intro: Flicks;
  readonly cycle: Flicks;
  /** The whole of a finite clip, or the intro and one cycle of an endless loop. */
  readonly length: Flicks;
  /** In local time. */
  private end: Flicks = 0;

  /** `cycles` is 0 for an endless loop. */
  constructor(
    { frames, direction, intro, outro }: Order,
    readonly cycles: number,
  ) {
    const count = frames.length - intro - outro;
    const goesBack = direction.startsWith("pingpong") && count > 1;
    this.loops = cycles === 0;
    this.cycleBegin = intro;
    this.cycleEnd = intro + (goesBack ? 2 * (count - 1) : count);

    for (const frame of frames.slice(0, intro)) this.addSlot(frame);
    for (let step = 0; step < this.cycleEnd - intro + (goesBack && !this.loops ? 1 : 0); step++) {
      const outward = step < count ? step : 2 * (count - 1) - step;
      this.addSlot(entryAt(frames, intro + (direction.endsWith("reverse") ? count - 1 - outward : outward)));
    }
    if (!this.loops) for (const frame of frames.slice(intro + count)) this.addSlot(frame);

    for (let index = 1; index < this.cycleEnd; index++)
      entryAt(this.slots, index - 1).next = entryAt(this.slots, index);
    if (this.loops) entryAt(this.slots, this.cycleEnd - 1).next = entryAt(this.slots, intro);

    this.hasEvents = this.slots.some(({ frame }) => frame.events.length + frame.spans.length > 0);
    this.hasMoves = this.slots.some(({ frame }) => moves(frame));
    this.intro = this.startOf(intro);
    this.cycle = subtract(this.startOf(this.cycleEnd), this.intro);
    this.length = add(this.end, multiply(Math.max(cycles - 1, 0), this.cycle));
  }

  /** The index after the last slot gives the end. */
  startOf(slot: number): Flicks {
    return slot < this.slots.length ? entryAt(this.slots, slot).start : this.end;
  }

  /** Which cycle a clip time falls in, from 0. The intro counts as part of the first, and the tail of the last. */
  cycleAt(time: Flicks): number {
    if (this.cycles <= 1 || time < this.intro) return 0;
    return Math.min(Number(divide(subtract(time, this.intro), this.cycle)), this.cycles - 1);
  }

  /** Brings any time into the clip: an endless loop wraps it, and a finite clip clamps it. */
  within(time: Flicks): Flicks {
    if (!this.loops || time < this.length) return min(max(time, 0), this.length);
    return add(this.intro, remainder(subtract(time, this.intro), this.cycle));
  }

  slotAt(localTime: Flicks): Slot {
    let low = 0;
    for (let high = this.slots.length - 1; low < high;) {
      const middle = (low + high + 1) >> 1;
      if (entryAt(this.slots, middle).start <= localTime) low = middle;
      else high = middle - 1;
    }
    return entryAt(this.slots, low);
  }

  private addSlot(frame: Frame): void {
    const hasEvents = frame.events.length + frame.spans.length > 0 || moves(frame);
    this.slots.push({
      index: this.slots.length,
      frame,
      start: this.end,
      duration: frame.duration,
      hasEvents,
      next: null,
    });
    this.end = add(this.end, frame.duration);
  }
}
