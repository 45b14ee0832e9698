import type { Descriptor } from "../descriptor/descriptor.js";
import { type Facing, facings, type State, type Test, type Transition } from "../descriptor/graph.js";
import { entryAt } from "../descriptor/types.js";
import { advanceQuietly } from "../player/countdown.js";
import type { Handler } from "../player/events.js";
import type { Playhead } from "../player/playhead.js";
import type { Pose } from "../player/pose.js";
import { type RestoreResult, type SavedBytes, SavedReader, SavedWriter } from "../saving/coding.js";
import { readMachine, writeMachine } from "../saving/machine.js";
import { type Flicks, flicksPerSecond, longestTime, min, toSeconds } from "../time.js";
import { MachineCore } from "./core.js";
import { runMachineStep } from "./step.js";
import { type MachinePosition, Search, timingStatus, type TransitionStatus } from "./transitions.js";
import type { WinningTransition } from "./transitions.js";

/** Runs a descriptor's states: the game sets parameters, and the machine picks the clip. */
export class Machine {
  /** @internal */
  readonly core: MachineCore;

  /** It shows nothing if the descriptor has no states. */
  constructor(descriptor: Descriptor) {
    this.core = new MachineCore(descriptor);
  }

  /** An unknown name returns false and changes nothing. A trigger is fired by true and cleared by false. */
  set(name: string, value: number | boolean): boolean {
    const { core } = this;
    const parameter = core.graph.findParameter(name);
    // A trigger's `keep` runs from now, even if it holds already.
    if (parameter?.type === "trigger") core.head.catchUp();
    if (parameter && core.parameters.set(parameter, Number(value))) {
      core.head.stopCountdown();
      core.needsCheck = true;
    }
    return parameter !== undefined;
  }

  /** False if there is no such trigger. */
  fire(trigger: string): boolean {
    return this.core.graph.findParameter(trigger)?.type === "trigger" && this.set(trigger, true);
  }

  /** Turns toward a vector, y down. A zero vector changes nothing. */
  face(x: number, y: number): void {
    if (this.core.heading.face(x, y)) this.core.updateClip("inClip");
  }

  /** Mirrors the pose, on top of what the state does. */
  setFlip(x: boolean, y = false): void {
    const { head, flipX } = this.core;
    head.setLook(head.flipX !== (flipX !== x), y, head.skin);
    this.core.flipX = x;
  }

  /** An empty name gives the original images. An unknown one returns false and changes nothing. */
  setSkin(name: string): boolean {
    const { head } = this.core;
    const skin = name === "" ? null : head.descriptor.findSkin(name);
    if (skin !== undefined) head.setLook(head.flipX, head.flipY, skin);
    return skin !== undefined;
  }

  /** Lets the state's loop end its cycle, play its outro and finish, so that an `atEnd` transition can follow. */
  release(): void {
    this.core.release();
  }

  /** Enters a state, whatever the transitions say. The next step fires `exit` and `enter`. */
  enter(name: string): boolean {
    const state = this.core.graph.findState(name);
    if (state) this.core.enterState(state, "no");
    return state !== undefined;
  }

  /** Takes transitions and moves time on. A handler may call any control, with effect at the instant of the event. */
  advance(seconds: number, onEvent?: Handler): void {
    this.advanceFlicks(Math.round(seconds * flicksPerSecond), onEvent);
  }

  advanceFlicks(step: Flicks, onEvent?: Handler): void {
    if (!advanceQuietly(this.core.head, step, onEvent !== undefined)) runMachineStep(this.core, step, onEvent);
  }

  get pose(): Pose {
    return this.core.head.pose;
  }

  /** The place in the state's clip. */
  get player(): Playhead {
    return this.core.head;
  }

  get descriptor(): Descriptor {
    return this.core.head.descriptor;
  }

  get state(): State | null {
    return this.core.state;
  }

  get stateName(): string {
    return this.core.state?.name ?? "";
  }

  /** In seconds. */
  get timeInState(): number {
    return toSeconds(this.timeInStateFlicks);
  }

  get timeInStateFlicks(): Flicks {
    return min(this.upToDate.timeInState.total, longestTime);
  }

  get facing(): Facing {
    return entryAt(facings, this.core.heading.side);
  }

  /** The index of the last transition that entered a state; -1 before any. */
  get lastTransition(): number {
    return this.core.lastTransition?.index ?? -1;
  }

  /** A bool is 0 or 1, and a trigger is 1 from its firing until it is used or expires. An unknown name gives 0. */
  value(name: string): number {
    const parameter = this.core.graph.findParameter(name);
    return parameter ? this.upToDate.parameters.value(parameter) : 0;
  }

  // The next four say what the transitions would do at this instant. They change nothing, and a handler may call them.

  position(): MachinePosition {
    const { state, head, atCycleEnd } = this.core;
    const frameCount = head.clip?.frames.length ?? 0;
    const finished = head.clip === null || head.finished;
    return { state, timeInState: this.timeInStateFlicks, frame: head.frame, frameCount, finished, atCycleEnd };
  }

  holds(condition: Test): boolean {
    return this.upToDate.parameters.holds(condition);
  }

  /** Every part holds for a `release` transition that has won and is waiting for the clip to finish. */
  status(transition: Transition): TransitionStatus {
    const { state, pending, parameters } = this.upToDate;
    if (transition === pending)
      return { from: true, when: true, after: true, atEnd: true, fromFrame: true, holds: true };
    const timing = timingStatus(transition, this.position());
    const from = state?.exits.includes(transition) ?? false;
    const when = parameters.holdAll(transition.when);
    return { ...timing, from, when, holds: timing.holds && from && when };
  }

  /** The transition that the next step would pick first. After entering a state, that goes on to pick again. */
  winner(): WinningTransition {
    // The search uses up triggers and releases loops as it goes, so it is run on a copy.
    const copy = new MachineCore(this.descriptor).copyFrom(this.core);
    const search = new Search();
    if (copy.state) search.run(copy, copy.state, copy.graph);
    return { transition: search.winner?.index ?? -1, effect: search.effect };
  }

  /**
   * Carries on in a reloaded descriptor, finding the state and the parameters by name. If the state is gone, returns
   * false and enters the start.
   */
  rebind(descriptor: Descriptor): boolean {
    return this.core.rebind(descriptor);
  }

  /** Becomes a copy of another machine, for rollback. */
  copyFrom(other: Machine): this {
    this.core.copyFrom(other.core);
    return this;
  }

  /** All that the machine remembers, for a save game or the network. Any Flipbook runtime can restore it. */
  save(): Uint8Array {
    const out = new SavedWriter("M");
    writeMachine(out, this.upToDate);
    return out.finish();
  }

  /** Becomes the machine that was saved, finding everything by name. If the bytes are refused, nothing changes. */
  restore(bytes: SavedBytes): RestoreResult {
    const saved = new SavedReader(bytes, "M");
    const restored = readMachine(saved, this.descriptor);
    const result = saved.finish();
    if (result.ok) this.core.copyFrom(restored);
    return result;
  }

  private get upToDate(): MachineCore {
    this.core.head.catchUp();
    return this.core;
  }
}
