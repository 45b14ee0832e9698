// The rules of transitions: when one holds, what it then does, and which one wins.
import type { Graph, State, Transition } from "../descriptor/graph.js";
import type { Flicks } from "../time.js";
import type { MachineCore } from "./core.js";

/** Where a machine is: all that a transition looks at, apart from the parameters. */
export interface MachinePosition {
  readonly state: State | null;
  readonly timeInState: Flicks;
  /** The index of the frame that shows. */
  readonly frame: number;
  /** How many frames the clip has. */
  readonly frameCount: number;
  /** The clip has finished, or the state has none. */
  readonly finished: boolean;
  /** An endless loop is ending a cycle at this very instant. */
  readonly atCycleEnd: boolean;
}

/** Which parts of a transition hold. A part that the transition does not use holds. */
export interface TransitionStatus {
  readonly from: boolean;
  readonly when: boolean;
  readonly after: boolean;
  readonly atEnd: boolean;
  readonly fromFrame: boolean;
  /** All five. */
  readonly holds: boolean;
}

/**
 * What a transition does when it holds: it enters `to` now; releases the loop and waits; lets the state play on and
 * blocks those below it; or lets it play on while one below may still win.
 */
export type TransitionEffect = "entersState" | "waitsForFinish" | "keepsState" | "searchGoesOn";

export interface WinningTransition {
  /** Its index in the machine's `transitions`; -1 if none wins. */
  readonly transition: number;
  readonly effect: TransitionEffect;
}

function hasReachedFrame(transition: Transition, frame: number, frameCount: number): boolean {
  // A `fromFrame` beyond the clip means its last frame.
  return frame >= Math.min(transition.fromFrame, frameCount - 1);
}

function effectIn(transition: Transition, state: State | null, isFinished: boolean): TransitionEffect {
  if (transition.to !== state || transition.restart) {
    return transition.release && !isFinished ? "waitsForFinish" : "entersState";
  }
  // One that holds only for a moment does not block those below it. Otherwise they would be delayed until the next
  // step, and the result would depend on the length of the steps.
  return transition.atEnd || transition.testsTrigger ? "searchGoesOn" : "keepsState";
}

/** Fills in `after`, `atEnd` and `fromFrame`, for a position that may be made up. */
export function timingStatus(transition: Transition, position: MachinePosition): TransitionStatus {
  const after = position.timeInState >= transition.after;
  const atEnd = !transition.atEnd || position.finished || position.atCycleEnd;
  const fromFrame = position.finished || hasReachedFrame(transition, position.frame, position.frameCount);
  return { from: true, when: true, after, atEnd, fromFrame, holds: after && atEnd && fromFrame };
}

export function effectOf(transition: Transition, position: MachinePosition): TransitionEffect {
  return effectIn(transition, position.state, position.finished);
}

/** The same as `timingStatus(...).holds`, without making a position. */
function isDue(machine: MachineCore, transition: Transition): boolean {
  if (machine.timeInState.near < transition.after) return false;
  const { slot, isFinished } = machine.head;
  if (!slot || isFinished) return true;
  if (transition.atEnd && !machine.atCycleEnd) return false;
  return hasReachedFrame(transition, slot.frame.index, slot.frame.clip.frames.length);
}

function releaseFor(machine: MachineCore, transition: Transition): void {
  const { head } = machine;
  machine.release();
  if (!transition.atEnd || !machine.atCycleEnd) return;
  machine.atCycleEnd = false;
  if (!head.clip) return;
  // The cycle that has just ended was the last, so go on to the outro and not round again.
  const { ending } = head.clip;
  head.jumpTo(head.clip, ending.startOf(ending.cycleEnd));
  head.frameEventsPending = !head.isFinished;
}

/** One search of the transitions, and what it found. */
export class Search {
  winner: Transition | null = null;
  effect: TransitionEffect = "keepsState";
  /** What it takes from a step's budget. That counts every transition above the winner, whichever state it leaves. */
  cost = 0;

  /**
   * Searches from the top, and does all that the winner does except enter its state. A pending transition still counts
   * as holding, so only those above it are looked at.
   */
  run(machine: MachineCore, state: State, graph: Graph): void {
    const { head, parameters, atCycleEnd } = machine;
    let end = machine.pending ? machine.pending.index : graph.transitions.length;
    let changesNothing = !atCycleEnd;
    this.winner = null;
    this.effect = "keepsState";
    for (const transition of state.exits) {
      if (transition.index >= end) break;
      if (!isDue(machine, transition) || !parameters.holdAll(transition.when)) continue;
      if (transition.testsTrigger) {
        for (const { parameter } of transition.when) if (parameter.type === "trigger") parameters.store(parameter, 0);
      }
      if (transition.release) releaseFor(machine, transition);
      if (transition.release || transition.testsTrigger) changesNothing = false;
      const effect = effectIn(transition, state, !head.slot || head.isFinished);
      if (effect === "searchGoesOn") continue;
      this.winner = transition;
      this.effect = effect;
      end = transition.index + 1;
      break;
    }
    this.cost = graph.costOfFirst[end] ?? 0;
    // If a release has moved the playhead into the outro, other transitions may hold there.
    machine.needsCheck = machine.atCycleEnd !== atCycleEnd;

    if (this.effect === "waitsForFinish") machine.pending = this.winner;
    if (this.effect === "keepsState" && machine.pending) {
      this.winner = machine.pending;
      this.effect = !head.slot || head.isFinished ? "entersState" : "waitsForFinish";
    }
    machine.isSettled = changesNothing && this.effect !== "entersState";
  }
}
