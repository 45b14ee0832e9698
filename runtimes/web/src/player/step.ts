// Moves a player's time on, and fires the events that it passes.
import type { Schedule, Slot } from "../descriptor/schedule.js";
import { entryAt } from "../descriptor/types.js";
import { LongTime } from "../long-time.js";
import { Pool } from "../pool.js";
import { add, clampStep, divide, type Flicks, longestTime, max, min, multiply } from "../time.js";
import { roundToFlicks, subtract, toMilliseconds } from "../time.js";
import { startCountdown } from "./countdown.js";
import { eventsOf, type Handler } from "./events.js";
import { fireFrameEvents, fireMove, moveOfCycles, moveOfFrame } from "./firing.js";
import type { Playhead } from "./playhead.js";
import { MoveSum } from "./root-motion.js";
import { normalSpeed, scale } from "./speed.js";

/** When a step skips at least this many cycles, they are reported as one `looped` event. */
export const minLoopsToMerge = 16;
/** One step fires events for at most this many frame changes. After that it fires one `move`, for all the rest. */
const maxFrameChanges = 4_000_000;
/** A frame may have many events, so there is also a limit on the sum of what `fireFrameEvents` returns. */
const maxEventCost = 32_000_000;
/** Without this limit, a handler that keeps starting clips at one instant would never let the step end. */
const maxStartsPerInstant = 64;
const longestMilliseconds = toMilliseconds(longestTime);

function toClipTime(head: Playhead, step: Flicks): Flicks {
  const rate = Math.abs(head.rate);
  if (rate === normalSpeed) return step;
  if (toMilliseconds(divide(step, normalSpeed)) * rate > longestMilliseconds) return longestTime;
  return scale(step, rate, head);
}

/** A handler may change the player in any way, so the player is read afresh after each event. */
class Step {
  /** What is left of the step, already scaled by the speed. */
  private readonly remaining = new LongTime();
  private onEvent: Handler | undefined = undefined;
  /** Once the events have stopped, the handler gets only the sum of the moves. A game would otherwise lose its place. */
  private summed: { readonly move: MoveSum; readonly onEvent: Handler } | null = null;
  private eventCost = 0;
  private frameChanges = 0;
  private startsThisInstant = 0;
  private hasLooped = false;

  run(head: Playhead, step: Flicks, onEvent: Handler | undefined, hasOnlyMoves: boolean): void {
    this.onEvent = onEvent;
    this.eventCost = this.frameChanges = this.startsThisInstant = 0;
    this.hasLooped = false;
    if (hasOnlyMoves) this.stopEvents();
    this.play(head, clampStep(step));
    if (this.summed) fireMove(head, this.summed.move.total(), this.summed.onEvent);
  }

  forgetHandler(): void {
    this.onEvent = undefined;
    this.summed = null;
  }

  private stopEvents(): void {
    if (this.onEvent) this.summed = { move: new MoveSum(), onEvent: this.onEvent };
    this.onEvent = undefined;
  }

  private play(head: Playhead, step: Flicks): void {
    head.justStarted = false;
    this.remaining.set(toClipTime(head, step));
    while (head.slot && !head.isPaused) {
      const { rate } = head;
      head.stopCountdown();
      if (!this.doNextAction(head, head.slot)) return;
      if (head.rate === rate) continue;
      // A handler has changed the speed, so the rest of the step is rescaled.
      if (rate === 0) this.remaining.set(this.frameChanges === 0 ? toClipTime(head, step) : 0);
      else this.remaining.set(roundToFlicks((Number(this.remaining.total) * Math.abs(head.rate)) / Math.abs(rate)));
    }
  }

  private visitsEachFrame(schedule: Schedule): boolean {
    return this.onEvent ? schedule.hasEvents || schedule.hasMoves : this.summed !== null && schedule.hasMoves;
  }

  /** Fires pending events, starts the queued clip or moves to the next frame. Returns false when the step is done. */
  private doNextAction(head: Playhead, slot: Slot): boolean {
    if (!this.onEvent) head.spansOutOfDate = true;
    if (head.frameEventsPending || (this.onEvent && head.spansOutOfDate)) return this.enterFrame(head, slot);
    if (head.isFinished) {
      if (head.rate === normalSpeed && !head.owner) startCountdown(head, Infinity);
      return startQueued(head);
    }

    const { remaining } = this;
    const schedule = head.scheduleAt(slot);
    let untilChange = head.isBackwards ? head.timeInSlot + 1 : slot.duration - head.timeInSlot;
    if (remaining.near >= untilChange && this.frameChanges > 0 && !this.visitsEachFrame(schedule)) {
      slot = this.skipFramesInCycle(head, schedule, slot);
      untilChange = head.isBackwards ? head.timeInSlot + 1 : slot.duration - head.timeInSlot;
    }
    if (remaining.near < untilChange) {
      head.timeInSlot += head.isBackwards ? -remaining.near : remaining.near;
      if (head.rate === normalSpeed && !head.owner) startCountdown(head, untilChange - remaining.near);
      return false;
    }
    remaining.move(0 - untilChange);
    this.startsThisInstant = 0;
    if (++this.frameChanges > maxFrameChanges || this.eventCost > maxEventCost) this.stopEvents();

    const crossed = head.isBackwards ? leaveSlotBackwards(head, schedule, slot) : head.leaveSlot(slot);
    if (crossed !== "finished") head.frameEventsPending = this.visitsEachFrame(schedule);
    if (crossed === "finished") this.finish(head, slot);
    if (crossed === "looped") this.loop(head, schedule);
    return true;
  }

  /** Jumps over frames when there are no events to fire, but never past the start or end of the cycle. */
  private skipFramesInCycle(head: Playhead, schedule: Schedule, slot: Slot): Slot {
    const now = add(slot.start, head.timeInSlot);
    const room = head.isBackwards
      ? subtract(now, now >= schedule.intro ? schedule.intro : 0)
      : max(subtract(schedule.startOf(schedule.cycleEnd), add(now, 1)), 0);
    const distance = min(this.remaining.total, room);
    this.remaining.set(subtract(this.remaining.total, distance));
    return head.placeAt(schedule, head.isBackwards ? subtract(now, distance) : add(now, distance));
  }

  private loop(head: Playhead, schedule: Schedule): void {
    const { frame } = entryAt(schedule.slots, head.isBackwards ? schedule.cycleEnd - 1 : schedule.cycleBegin);
    const startsQueuedClip = schedule.loops && head.queuedClip !== null;
    const skipped = startsQueuedClip ? 0 : this.skipCycles(head, schedule);
    if (skipped > 0) {
      this.summed?.move.add(moveOfCycles(head, schedule, Number(skipped)));
      if (this.onEvent) fireMove(head, moveOfCycles(head, schedule, Number(skipped)), this.onEvent);
    }
    const { onEvent } = this;
    onEvent?.(eventsOf(frame).loopedTimes(Number(add(skipped, 1))));
    if (startsQueuedClip) startQueued(head);
    this.hasLooped = true;
  }

  /**
   * Jumps over whole cycles when there are no frame events to fire, and returns how many. The first `looped` of a step is
   * never merged with others, so that a handler can start a clip at that instant.
   */
  private skipCycles(head: Playhead, schedule: Schedule): Flicks {
    if (this.onEvent && (schedule.hasEvents || !this.hasLooped)) return 0;
    let count = divide(this.remaining.total, schedule.cycle);
    if (!schedule.loops) count = min(count, head.isBackwards ? head.cycle : schedule.cycles - 1 - head.cycle);
    if (count < (this.onEvent ? minLoopsToMerge : 1)) return 0;
    this.remaining.set(subtract(this.remaining.total, multiply(count, schedule.cycle)));
    if (!schedule.loops) head.cycle += (head.isBackwards ? -Number(count) : Number(count)) | 0;
    return count;
  }

  private finish(head: Playhead, slot: Slot): void {
    const { onEvent } = this;
    fireFrameEvents(head, onEvent);
    onEvent?.(eventsOf(slot.frame).finished);
  }

  private enterFrame(head: Playhead, slot: Slot): boolean {
    if (++this.startsThisInstant > maxStartsPerInstant) return false;
    if (head.frameEventsPending) this.summed?.move.add(moveOfFrame(head, slot.frame));
    this.eventCost += fireFrameEvents(head, this.onEvent);
    return true;
  }
}

function startQueued(head: Playhead): boolean {
  if (!head.queuedClip) return false;
  head.startClip(head.queuedClip);
  return true;
}

/** As `Playhead.leaveSlot`, but onto the last flick of the slot before. */
function leaveSlotBackwards(head: Playhead, schedule: Schedule, slot: Slot): "looped" | "finished" | null {
  const atCycleStart = slot.index === schedule.cycleBegin;
  const loops = schedule.loops ? atCycleStart || slot.index === 0 : atCycleStart && head.cycle > 0;
  if (!loops && slot.index === 0) {
    head.timeInSlot = 0;
    head.isFinished = head.spansOutOfDate = true;
    return "finished";
  }
  if (loops && !schedule.loops) head.cycle--;
  head.slot = entryAt(schedule.slots, (loops ? schedule.cycleEnd : slot.index) - 1);
  head.timeInSlot = head.slot.duration - 1;
  return loops ? "looped" : null;
}

const steps = new Pool(() => new Step());

export function runStep(head: Playhead, step: Flicks, onEvent: Handler | undefined, hasOnlyMoves: boolean): void {
  const work = steps.take();
  try {
    work.run(head, step, onEvent, hasOnlyMoves);
  } finally {
    work.forgetHandler();
    steps.giveBack();
  }
}
