// Fires a frame's move and events, and begins and ends its spans. A playhead remembers which spans are open and fires
// only the difference from the frame that shows. So each beginning gets one end, even across seeks and changes of clip.
import { moves, type Schedule } from "../descriptor/schedule.js";
import { entryAt, type Frame, type Point } from "../descriptor/types.js";
import { eventsOf, type FlipbookEvent, type Handler, makeEvent } from "./events.js";
import type { Playhead } from "./playhead.js";
import { MoveSum } from "./root-motion.js";

function fireSpans(events: readonly FlipbookEvent[], except: Frame | null, onEvent: Handler): void {
  for (const event of events) if (!except?.spans.includes(event.name)) onEvent(event);
}

/**
 * Fires the ends of spans, then the frame's move and events, then the beginnings of spans. All fire, even if the handler
 * changes the clip on the first. Returns a measure of the work done, which counts toward a step's limit.
 */
export function fireFrameEvents(head: Playhead, onEvent: Handler | undefined): number {
  const isEntered = head.frameEventsPending;
  if (isEntered) head.justStarted = head.frameEventsPending = false;
  if (!onEvent) head.spansOutOfDate = true;
  if (!onEvent || !(isEntered || head.spansOutOfDate)) return 0;

  const { slot, openSpans: oldSpans } = head;
  const spansCarryOn = !head.spansInterrupted;
  head.spansInterrupted = head.spansOutOfDate = false;
  const newSpans = slot && !head.isFinished && slot.frame.spans.length > 0 ? slot.frame : null;
  head.openSpans = newSpans;
  const entered = isEntered && slot?.hasEvents ? slot.frame : null;
  const move = entered && moves(entered) ? eventsOf(entered).move(head.flipX, head.flipY) : null;

  if (oldSpans) fireSpans(eventsOf(oldSpans).spanEnds, spansCarryOn ? newSpans : null, onEvent);
  if (move) onEvent(move);
  if (entered) for (const event of eventsOf(entered).own) onEvent(event);
  if (newSpans) fireSpans(eventsOf(newSpans).spanBeginnings, spansCarryOn ? oldSpans : null, onEvent);
  return (entered ? eventsOf(entered).ownCost : 0) + (newSpans ? eventsOf(newSpans).spanCost : 0);
}

export function endInterruptedSpans(head: Playhead, onEvent: Handler | undefined): void {
  const { openSpans } = head;
  if (!onEvent || !head.spansInterrupted || !openSpans) return;
  head.openSpans = null;
  fireSpans(eventsOf(openSpans).spanEnds, null, onEvent);
}

export function moveOfFrame(head: Playhead, frame: Frame): Point {
  return eventsOf(frame).move(head.flipX, head.flipY).move;
}

export function moveOfCycles(head: Playhead, schedule: Schedule, count: number): Point {
  const cycle = new MoveSum();
  for (let slot = schedule.cycleBegin; schedule.hasMoves && slot < schedule.cycleEnd; slot++) {
    cycle.add(moveOfFrame(head, entryAt(schedule.slots, slot).frame));
  }
  return new MoveSum().add(cycle.total(), count).total();
}

/** Fires nothing for a move of 0. */
export function fireMove(head: Playhead, move: Point, onEvent: Handler): void {
  const frame = head.slot?.frame;
  if (frame && (move.x !== 0 || move.y !== 0)) onEvent(makeEvent("move", frame.clip.name, frame, move));
}
