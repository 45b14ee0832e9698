// Changes a playhead's clip while keeping its phase: how far through the cycle it is. Turning and `keepPhase` use this.
import type { Schedule } from "../descriptor/schedule.js";
import { type Clip, entryAt, type Frame } from "../descriptor/types.js";
import { add, max, min, multiply, roundToFlicks, subtract } from "../time.js";
import type { Playhead } from "./playhead.js";

/**
 * With `inCycle`, the new clip starts as far through its first cycle as the old clip was through the current one.
 * `inClip` also keeps the number of cycles played, a release and a finish.
 */
export type KeepPhase = "no" | "inCycle" | "inClip";

type Part = "intro" | "cycle" | "tail";

/** The limit keeps the search linear when long clips have no events in common. */
const searchLimit = 256;

export function areSameNames(a: readonly string[], b: readonly string[]): boolean {
  if (a.length !== b.length) return false;
  for (let index = 0; index < a.length; index++) if (a[index] !== b[index]) return false;
  return true;
}

function beginOf(schedule: Schedule, part: Part): number {
  return part === "intro" ? 0 : part === "cycle" ? schedule.cycleBegin : schedule.cycleEnd;
}

function endOf(schedule: Schedule, part: Part): number {
  return part === "intro" ? schedule.cycleBegin : part === "cycle" ? schedule.cycleEnd : schedule.slots.length;
}

function lengthOf(schedule: Schedule, part: Part): number {
  return Number(subtract(schedule.startOf(endOf(schedule, part)), schedule.startOf(beginOf(schedule, part))));
}

function frameAt(schedule: Schedule, slot: number): Frame {
  return entryAt(schedule.slots, slot).frame;
}

function changesSpans(schedule: Schedule, slot: number, part: Part): boolean {
  const { spans } = frameAt(schedule, slot);
  return slot === beginOf(schedule, part) ? spans.length > 0 : !areSameNames(spans, frameAt(schedule, slot - 1).spans);
}

/** The first slot of `to`, from `first` on, that fires what a slot of `from` does; -1 if there is none. */
function findSameEvents(from: Schedule, slot: number, to: Schedule, first: number, part: Part): number {
  const { events, spans } = frameAt(from, slot);
  const firesSpans = changesSpans(from, slot, part);
  if (events.length === 0 && !firesSpans) return -1;
  for (let match = first; match < Math.min(endOf(to, part), first + searchLimit); match++) {
    if (events.length > 0 && areSameNames(events, frameAt(to, match).events)) return match;
    if (firesSpans && changesSpans(to, match, part) && areSameNames(spans, frameAt(to, match).spans)) return match;
  }
  return -1;
}

export function switchClip(head: Playhead, clip: Clip | null, keepPhase: KeepPhase): void {
  head.stopCountdown();
  const { slot, timeInSlot, cycle, isReleased, isFinished, justStarted, spansInterrupted, frameEventsPending } = head;
  const from = slot && head.scheduleAt(slot);
  if (!clip) {
    head.stop();
    return;
  }
  head.startClip(clip);
  if (keepPhase === "inClip") {
    head.isReleased = isReleased;
    head.spansInterrupted = spansInterrupted;
  }
  if (keepPhase === "no" || !slot || !from || justStarted) return;
  const to = head.isReleased ? clip.ending : clip.schedule;
  const part = slot.index < from.cycleBegin ? "intro" : slot.index < from.cycleEnd ? "cycle" : "tail";
  const begin = beginOf(to, part);
  const end = endOf(to, part);
  if (keepPhase === "inCycle" && (isFinished || part === "tail" || begin === end)) return;
  if (isFinished || begin === end) {
    head.jumpTo(clip, isFinished ? to.length : part === "intro" ? 0 : subtract(to.length, 1));
    return;
  }

  // Match up, in order, the frames that fire the same events, such as the footsteps of a walk and a run.
  const firstUnfired = slot.index + (frameEventsPending ? 0 : 1);
  let lastFired = -1;
  let nextToFire = end;
  for (let index = beginOf(from, part); index < endOf(from, part) && nextToFire === end; index++) {
    const match = findSameEvents(from, index, to, Math.max(lastFired + 1, begin), part);
    if (match >= 0 && index >= firstUnfired) nextToFire = match;
    else if (match >= 0) lastFired = match;
  }

  // Go to the same fraction of the part, but stay between the same two events, so that none is repeated or lost.
  const timeInPart = Number(subtract(add(slot.start, timeInSlot), from.startOf(beginOf(from, part))));
  let time = add(to.startOf(begin), roundToFlicks(timeInPart * (lengthOf(to, part) / lengthOf(from, part))));
  time = min(time, subtract(to.startOf(nextToFire), nextToFire === end ? 1 : 0));
  time = max(time, to.startOf(Math.max(lastFired, begin)));
  const lastCycle = Math.max(to.cycles - 1, 0);
  const cyclesPlayed = part === "tail" ? lastCycle : Math.min(cycle, lastCycle);
  head.jumpTo(clip, add(time, keepPhase === "inClip" ? multiply(cyclesPlayed, to.cycle) : 0));
  const joined = head.slot?.index ?? 0;
  head.frameEventsPending =
    joined === nextToFire || (frameEventsPending && joined !== lastFired && time === to.startOf(joined));
}
