import type { Clip, Frame, Point, Value } from "../descriptor/types.js";
import { mirroredMove } from "./root-motion.js";

export type EventKind = "frame" | "spanEnd" | "move" | "looped" | "finished" | "enter" | "exit";

/** It never changes, so it can be kept. The same object may be fired again. */
export interface FlipbookEvent {
  readonly kind: EventKind;
  /** An event's or span's own name; for `enter` and `exit` the state's; else the clip's. */
  readonly name: string;
  readonly clip: Clip | null;
  /** An index into the clip's `frames`. */
  readonly frame: number;
  /** How many `looped` events this one stands for. It is above 1 only when a very long step skips cycles. */
  readonly count: number;
  /** For `frame` and `spanEnd`, the value of the same name on `frame`, if it has one. */
  readonly value: Value | undefined;
  /** For `move`, how far the object moves, mirrored as the pose is. */
  readonly move: Point;
}

export type Handler = (event: FlipbookEvent) => void;

const noMove: Point = { x: 0, y: 0 };

export function makeEvent(kind: EventKind, name: string, frame: Frame | null, move = noMove, count = 1): FlipbookEvent {
  const value = kind === "frame" || kind === "spanEnd" ? frame?.values.get(name) : undefined;
  return { kind, name, clip: frame?.clip ?? null, frame: frame?.index ?? 0, count, value, move };
}

/** All that a frame can fire. It is made once, so that firing allocates nothing. */
export class FrameEvents {
  readonly own: readonly FlipbookEvent[];
  readonly spanBeginnings: readonly FlipbookEvent[];
  readonly spanEnds: readonly FlipbookEvent[];
  readonly looped: FlipbookEvent;
  readonly finished: FlipbookEvent;
  /** What firing them counts toward a step's limit. */
  readonly ownCost: number;
  readonly spanCost: number;
  private readonly moves: (FlipbookEvent | null)[] = [null, null, null, null];

  constructor(private readonly frame: Frame) {
    const spans = [...new Set(frame.spans)];
    this.own = frame.events.map((name) => makeEvent("frame", name, frame));
    this.spanBeginnings = spans.map((name) => makeEvent("frame", name, frame));
    this.spanEnds = spans.map((name) => makeEvent("spanEnd", name, frame));
    this.looped = makeEvent("looped", frame.clip.name, frame);
    this.finished = makeEvent("finished", frame.clip.name, frame);
    const lookupCost = frame.values.size >> 3;
    this.ownCost = frame.events.length * (1 + lookupCost);
    this.spanCost = frame.spans.length * (frame.spans.length + lookupCost);
  }

  move(flipX: boolean, flipY: boolean): FlipbookEvent {
    const { frame } = this;
    const flips = (flipX ? 1 : 0) + (flipY ? 2 : 0);
    return (this.moves[flips] ??= makeEvent("move", frame.clip.name, frame, mirroredMove(frame, flipX, flipY)));
  }

  loopedTimes(count: number): FlipbookEvent {
    return count === 1 ? this.looped : makeEvent("looped", this.looped.name, this.frame, noMove, count);
  }
}

export function eventsOf(frame: Frame): FrameEvents {
  return (frame.cachedEvents ??= new FrameEvents(frame));
}
