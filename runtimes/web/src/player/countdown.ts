// The short cuts that most steps take. After a full step, a playhead has a countdown to the next thing that can happen.
import type { Flicks } from "../time.js";
import type { Playhead } from "./playhead.js";

/** Browsers keep a whole number up to this inside its object, and a larger one apart. */
const longestCountdown = 2 ** 30 - 1;

export function startCountdown(head: Playhead, flicks: number): void {
  head.countdown = head.countdownStart = Math.min(flicks, longestCountdown) | 0;
}

/** Returns false, and does nothing, if the step needs more than counting. */
export function countOff(head: Playhead, step: number): boolean {
  if (!(step < head.countdown && step >= 0)) return false;
  head.countdown -= step | 0;
  return true;
}

/** The same for a step that ends in the very next frame, if going there has nothing to report or to check. */
export function countIntoNextFrame(head: Playhead, step: number, isHeard: boolean): boolean {
  const { slot, countdown } = head;
  const next = slot?.next;
  if (!next || countdown === 0 || slot.duration > longestCountdown) return false;
  const endsCycle = next.index <= slot.index;
  if (endsCycle && (isHeard || head.isReleased || head.queuedClip)) return false;
  if (isHeard && (next.hasEvents || head.openSpans)) return false;
  const timeInNext = step - countdown;
  if (!(timeInNext >= 0 && timeInNext < next.duration)) return false;
  if (head.owner?.passFrameChange(head.countdownStart + timeInNext, endsCycle) === false) return false;
  head.slot = next;
  head.timeInSlot = timeInNext;
  head.spansOutOfDate = !isHeard;
  head.isShown = false;
  startCountdown(head, next.duration - timeInNext);
  return true;
}

/** Tries both short cuts. */
export function advanceQuietly(head: Playhead, step: Flicks, isHeard: boolean): boolean {
  if (typeof step !== "number" || step < 0 || (isHeard && head.spansOutOfDate)) return false;
  const whole = Math.round(step);
  if (!countOff(head, whole)) return countIntoNextFrame(head, whole, isHeard);
  if (!isHeard && head.owner) head.spansOutOfDate = true;
  return true;
}
