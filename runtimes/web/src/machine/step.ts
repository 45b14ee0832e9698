// Moves a machine's time on. A step is cut into stops: the instants at which a frame ends or an `after` comes due.
// Transitions are checked at the stops, so the result does not depend on how long the steps are.
import type { State, Transition } from "../descriptor/graph.js";
import { limits } from "../descriptor/limits.js";
import type { Slot } from "../descriptor/schedule.js";
import { leastNear, LongTime } from "../long-time.js";
import { startCountdown } from "../player/countdown.js";
import { eventsOf, type Handler } from "../player/events.js";
import { fireFrameEvents, fireMove, moveOfCycles, moveOfFrame } from "../player/firing.js";
import { MoveSum } from "../player/root-motion.js";
import { normalSpeed, scale } from "../player/speed.js";
import { minLoopsToMerge, runStep } from "../player/step.js";
import { Pool } from "../pool.js";
import { add, clampStep, divide, type Flicks, longestTime, max, min, multiply, subtract } from "../time.js";
import type { MachineCore } from "./core.js";
import { fireStateEvents, leaveLastState } from "./state-events.js";
import { Search } from "./transitions.js";

/**
 * The budget keeps a huge step from hanging. Each stop and each search of the transitions costs `stopCost`. Each
 * transition, `from` entry and condition costs 1, and so does each event.
 */
const [stepBudget, stopCost] = [32_000_000, 8];
/** Without this limit, a handler that keeps changing the state at one instant would never let time move. */
const maxChecksPerInstant = 64;
/** The C++ runtime also stops this often within a frame. That uses budget, so it is done here too. */
const longestMove = 2 ** 42;

/** A handler may change the machine in any way, so the machine is read afresh after each event. */
class Step {
  onEvent: Handler | undefined = undefined;
  private readonly remaining = new LongTime();
  private readonly search = new Search();
  /** For each state, the last check that entered it. */
  private readonly enteredIn = new Float64Array(limits.states);
  private checks = 0;
  private budget = 0;
  /** The last stop was the end of a cycle of this state's clip. */
  private justLooped = false;
  // What the state's transitions wait for.
  private untilAfter = Infinity;
  private waitsForEnd = false;
  private waitsForFrame = false;

  run(machine: MachineCore, step: Flicks): void {
    this.remaining.set(clampStep(step));
    this.budget = stepBudget;
    this.justLooped = false;
    machine.head.stopCountdown();
    machine.needsCheck = true;
    machine.atCycleEnd = false; // A copy that was made inside a handler may still have it set.
    this.resolveInstant(machine);
    while (this.payForStop()) {
      if (!machine.state || !this.moveToNextStop(machine, machine.state)) return;
      this.resolveInstant(machine);
    }
    // The budget has run out, so the rest of the step passes in this state, and only its moves are reported.
    const rest = this.remaining.total;
    const { rate } = machine;
    this.passLongTime(machine, rest);
    const isTooLong = rate > 0 && divide(rest, normalSpeed) > divide(longestTime, rate);
    runStep(machine.head, isTooLong ? longestTime : scale(rest, rate, machine), this.onEvent, true);
  }

  private payForStop(): boolean {
    return (this.budget -= stopCost) >= 0;
  }

  private findWaits(machine: MachineCore, state: State): void {
    const { costOfFirst, transitions } = machine.graph;
    const timeInState = machine.timeInState.near;
    this.budget -= costOfFirst[transitions.length] ?? 0;
    this.untilAfter = Infinity;
    this.waitsForEnd = machine.pending !== null;
    this.waitsForFrame = false;
    for (const { after, atEnd, fromFrame } of state.exits) {
      if (after > timeInState) this.untilAfter = Math.min(this.untilAfter, after - timeInState);
      if (atEnd) this.waitsForEnd = true;
      if (fromFrame > 0) this.waitsForFrame = true;
    }
  }

  /** Returns false once the step is used up. */
  private moveToNextStop(machine: MachineCore, state: State): boolean {
    const { head } = machine;
    const { slot } = head;
    const { rate } = machine;
    this.findWaits(machine, state);
    if (this.justLooped && rate === normalSpeed && slot && this.skipCycles(machine, slot)) return true;

    // Clip time is counted in millionths of a flick. Reaching the next frame takes a whole number of flicks.
    const distance = slot && rate > 0 ? Math.min(slot.duration - head.timeInSlot, longestMove) : 0;
    const missing = Math.max(distance * normalSpeed - machine.leftover, 0);
    const untilFrame = rate > 0 ? Math.floor((missing + rate - 1) / rate) : Infinity;
    const time = Math.min(this.remaining.near, this.untilAfter, untilFrame);
    if (time >= leastNear || (missing > 2 ** 52 && time * rate > leastNear)) {
      this.reachStop(machine, this.moveFar(machine, distance, rate));
      return true;
    }
    const scaled = machine.leftover + time * rate;
    const played = Math.min(distance, Math.floor(scaled / normalSpeed));
    machine.leftover = (scaled - played * normalSpeed) | 0;
    if (time === 0 && played === 0) {
      if (!machine.isSettled || machine.needsCheck) return false;
      startCountdown(head, Math.min(this.untilAfter, untilFrame, leastNear / Math.max(rate, 1)));
      const isPlain = rate === normalSpeed && machine.leftover < normalSpeed && this.untilAfter === Infinity;
      machine.quietChanges = !isPlain || this.waitsForFrame ? "none" : this.waitsForEnd ? "inCycle" : "all";
      return false;
    }
    this.remaining.move(0 - time);
    machine.timeInState.move(time);
    machine.parameters.passTime(time);
    machine.needsCheck = time === this.untilAfter;
    this.reachStop(machine, played);
    return true;
  }

  /** The arithmetic of `moveToNextStop` where a number cannot hold it. Returns how much of the clip is played. */
  private moveFar(machine: MachineCore, distance: number, rate: number): number {
    let time = min(this.remaining.total, this.untilAfter);
    const missing = max(subtract(multiply(distance, normalSpeed), machine.leftover), 0);
    if (rate > 0) time = min(time, divide(add(missing, rate - 1), rate));
    const scaled = add(machine.leftover, multiply(time, rate));
    const played = Math.min(distance, Number(divide(scaled, normalSpeed)));
    machine.leftover = Number(subtract(scaled, multiply(played, normalSpeed))) | 0;
    this.passLongTime(machine, time);
    return played;
  }

  private passLongTime(machine: MachineCore, time: Flicks): void {
    this.remaining.set(subtract(this.remaining.total, time));
    machine.timeInState.set(min(add(machine.timeInState.total, time), longestTime));
    machine.parameters.passTime(Number(time));
    machine.needsCheck = time === this.untilAfter;
  }

  /** Moves the playhead, to the next frame at most. That frame's events wait until the transitions are checked. */
  private reachStop(machine: MachineCore, played: number): void {
    const { head } = machine;
    const { slot } = head;
    machine.atCycleEnd = this.justLooped = false;
    if (!slot || played === 0) return;
    head.timeInSlot += played;
    head.justStarted = head.frameEventsPending = false;
    if (head.timeInSlot < slot.duration) return;

    const crossed = head.leaveSlot(slot);
    head.frameEventsPending = !head.isFinished;
    machine.atCycleEnd = this.justLooped = crossed !== null && head.scheduleAt(slot).loops;
    if (this.waitsForFrame || (this.waitsForEnd && (machine.atCycleEnd || head.isFinished))) machine.needsCheck = true;
    if (!crossed) return;
    const { onEvent } = this;
    const events = eventsOf((head.slot ?? slot).frame);
    if (crossed === "finished") fireFrameEvents(head, onEvent);
    onEvent?.(crossed === "finished" ? events.finished : events.looped);
  }

  /**
   * Jumps over whole cycles if many fit in the step and have no events to fire. That only starts right after a `looped`
   * event, so that a handler has had its chance to react to it.
   */
  private skipCycles(machine: MachineCore, slot: Slot): boolean {
    const { head } = machine;
    const { onEvent } = this;
    const schedule = head.scheduleAt(slot);
    if (this.waitsForEnd || this.waitsForFrame || !schedule.loops || (onEvent && schedule.hasEvents)) return false;
    if (slot.index !== schedule.cycleBegin || head.timeInSlot !== 0 || this.remaining.total < schedule.cycle)
      return false;
    const cycles = divide(min(this.remaining.total, this.untilAfter), schedule.cycle);
    if (cycles < minLoopsToMerge) return false;

    this.passLongTime(machine, multiply(cycles, schedule.cycle));
    machine.atCycleEnd = head.frameEventsPending = true;
    if (onEvent && schedule.hasMoves) {
      this.budget -= schedule.cycleEnd - schedule.cycleBegin;
      // The last of these cycles ends in a frame that is entered only if no transition comes first.
      const skipped = new MoveSum().add(moveOfCycles(head, schedule, Number(cycles)));
      fireMove(head, skipped.add(moveOfFrame(head, slot.frame), -1).total(), onEvent);
    }
    onEvent?.(eventsOf(slot.frame).loopedTimes(Number(cycles)));
    return true;
  }

  /**
   * Does all that happens at one instant: first the transitions, then the frame's events. If a handler changes
   * something, the transitions are checked again.
   */
  private resolveInstant(machine: MachineCore): void {
    for (let round = 0; round < maxChecksPerInstant; round++) {
      if (machine.needsCheck) this.checkTransitions(machine);
      machine.atCycleEnd = false;
      if (!machine.needsCheck) this.budget -= fireFrameEvents(machine.head, this.onEvent);
      if (!machine.needsCheck) return;
    }
    machine.isSettled = false;
  }

  /** Takes transitions until none wins. It also stops rather than enter a state twice, which would go on for ever. */
  private checkTransitions(machine: MachineCore): void {
    const check = ++this.checks;
    for (let next = this.nextTransition(machine); next; next = this.nextTransition(machine)) {
      if (this.enteredIn[next.to.index] === check) return;
      this.enteredIn[next.to.index] = check;
      machine.lastTransition = next;
      machine.enterState(next.to, next.keepPhase ? "inCycle" : "no");
    }
  }

  /** Reports a change of state, then gives the transition that enters a state now, if there is one. */
  private nextTransition(machine: MachineCore): Transition | null {
    if (machine.stateEventsPending) {
      this.justLooped = false;
      fireStateEvents(machine, this.onEvent);
    }
    if (machine.stateEventsPending || !machine.state || !this.payForStop()) return null;
    this.search.run(machine, machine.state, machine.graph);
    this.budget -= this.search.cost;
    return this.search.effect === "entersState" ? this.search.winner : null;
  }
}

const steps = new Pool(() => new Step());

export function runMachineStep(machine: MachineCore, step: Flicks, onEvent: Handler | undefined): void {
  if (!machine.state) {
    leaveLastState(machine, onEvent);
    return;
  }
  const work = steps.take();
  try {
    work.onEvent = onEvent;
    work.run(machine, step);
  } finally {
    machine.head.isShown = false; // A handler may have shown an earlier pose.
    work.onEvent = undefined;
    steps.giveBack();
  }
}
