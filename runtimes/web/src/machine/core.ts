import type { Descriptor } from "../descriptor/descriptor.js";
import type { Graph, State, Transition } from "../descriptor/graph.js";
import { LongTime } from "../long-time.js";
import { type KeepPhase, switchClip } from "../player/keep-phase.js";
import { type Owner, Playhead } from "../player/playhead.js";
import { rebindPlayhead } from "../player/rebind.js";
import { normalSpeed } from "../player/speed.js";
import { Heading } from "./heading.js";
import { Parameters } from "./parameters.js";

const mostNameBytes = 127;

/** Saved bytes have room for only so much of the name of a state that is gone. It is cut between two characters. */
export function cutName(name: string): Uint8Array {
  const bytes = new Uint8Array(mostNameBytes);
  return bytes.subarray(0, new TextEncoder().encodeInto(name, bytes).written);
}

/** All that a `Machine` remembers, and how it changes state. */
export class MachineCore implements Owner {
  /** While the countdown runs: which changes of frame need no check of the transitions. */
  quietChanges: "none" | "inCycle" | "all" = "none";
  /** Something that transitions depend on has changed since they were last checked. */
  needsCheck = false;
  /** The last check changed nothing, and so would the next. */
  isSettled = false;
  /** Its speed stays 1. The machine applies the state's speed itself. */
  readonly head: Playhead;
  readonly timeInState = new LongTime();
  /** What scaling by the state's speed has left over, in millionths of a flick of the clip's time. */
  leftover = 0;
  parameters: Parameters;
  state: State | null = null;
  readonly heading = new Heading();
  flipX = false;
  /** The last state whose `enter` has fired. */
  reportedState: State | null = null;
  /** The name of a reported state that a reload has taken away, and whose `exit` has not fired yet. */
  goneName: Uint8Array | null = null;
  lastTransition: Transition | null = null;
  /** A `release` transition that has won and now waits for the clip to finish. */
  pending: Transition | null = null;
  /** A loop has just ended a cycle. This lasts for one check, within one step. */
  atCycleEnd = false;
  /** The state has changed, but `exit` and `enter` have not fired yet. */
  stateEventsPending = false;

  constructor(descriptor: Descriptor) {
    this.head = new Playhead(descriptor);
    this.head.owner = this;
    this.parameters = new Parameters(descriptor.machine);
    this.enterState(descriptor.machine.start, "no");
  }

  get graph(): Graph {
    return this.parameters.graph;
  }

  /** The state's speed in millionths, or 0 if there is nothing left to play. */
  get rate(): number {
    return this.state && this.head.slot && !this.head.isFinished ? this.state.rate : 0;
  }

  passFrameChange(flicks: number, endsCycle: boolean): boolean {
    if (this.quietChanges === "none" || (endsCycle && this.quietChanges === "inCycle")) return false;
    this.timeInState.move(flicks);
    this.parameters.passTime(flicks);
    return true;
  }

  passQuietTime(flicks: number): void {
    const { rate } = this;
    if (rate > 0) {
      const scaled = this.leftover + flicks * rate;
      const played = Math.floor(scaled / normalSpeed);
      this.leftover = (scaled - played * normalSpeed) | 0;
      this.head.timeInSlot += played;
    }
    this.timeInState.move(flicks);
    this.parameters.passTime(flicks);
  }

  enterState(state: State | null, keepPhase: KeepPhase): void {
    this.head.stopCountdown();
    this.state = state;
    this.timeInState.set(0);
    this.leftover = 0;
    this.pending = null;
    this.atCycleEnd = false;
    this.stateEventsPending = true;
    this.updateClip(keepPhase);
  }

  /** Gives the playhead the clip and the flip that the state and the heading call for. */
  updateClip(keepPhase: KeepPhase): void {
    const { state, head } = this;
    const side = state && this.heading.choose(state.clips);
    const clip = side?.clip ?? state?.clip ?? null;
    const isMirrored = state !== null && state.mirror && !side && this.heading.isLeft;
    head.setLook(this.flipX !== isMirrored, head.flipY, head.skin);
    if (keepPhase === "inClip" && clip === head.clip) return;
    switchClip(head, clip, keepPhase);
    this.needsCheck = true;
  }

  release(): void {
    this.head.isReleased = this.head.slot !== null;
  }

  /**
   * Goes on in a state whose clip and transitions may have changed. Transitions have no names, so the pending one is
   * known by the state that it leads to, and is looked for first at `pendingIndex`.
   */
  carryOnInState(pendingTarget: State | undefined, pendingIndex: number): void {
    const candidates = this.state?.exits.filter((each) => each.release && each.to === pendingTarget);
    this.pending = candidates?.find((each) => each.index === pendingIndex) ?? candidates?.[0] ?? null;
    this.updateClip("inClip");
    // A clip that replaces one which is gone must also finish, or the pending transition would wait for ever.
    if (this.pending) this.release();
  }

  rebind(descriptor: Descriptor): boolean {
    const graph = descriptor.machine;
    const { reportedState, lastTransition, pending } = this;
    rebindPlayhead(this.head, descriptor);
    this.parameters = new Parameters(graph, this.parameters);
    const state = this.state && (graph.findState(this.state.name) ?? null);
    const last = lastTransition && graph.transitions[lastTransition.index];
    this.lastTransition = last?.to === state ? last : null;
    this.reportedState = reportedState && (graph.findState(reportedState.name) ?? null);
    if (reportedState && !this.reportedState) this.goneName = cutName(reportedState.name);
    this.state = state;
    if (state) this.carryOnInState(pending ? graph.findState(pending.to.name) : undefined, pending?.index ?? -1);
    else this.enterState(graph.start, "no");
    return state !== null;
  }

  copyFrom(other: MachineCore): this {
    const { head, timeInState, heading } = this;
    other.head.catchUp();
    Object.assign(this, other, { head, timeInState, heading });
    head.copyPlayhead(other.head);
    Object.assign(timeInState, other.timeInState);
    Object.assign(heading, other.heading);
    this.parameters = new Parameters(other.graph, other.parameters);
    return this;
  }
}
