import type { Descriptor } from "./descriptor/descriptor.js";
import { Machine } from "./machine/machine.js";
import { bodyOf, type DrawItem } from "./outfit/draw-list.js";
import { type Holder, Outfit } from "./outfit/outfit.js";
import type { Handler } from "./player/events.js";
import { Player } from "./player/player.js";
import type { Playhead } from "./player/playhead.js";
import type { Pose } from "./player/pose.js";
import { type Flicks, flicksPerSecond } from "./time.js";

const holdsClip = (holder: Holder): boolean => holder.clip !== null;

/** Hands over the spans that have begun, so that each still gets its end. */
function handOverSpans(from: Playhead, to: Playhead): void {
  from.stopCountdown();
  to.openSpans = from.openSpans;
  from.openSpans = null;
}

/**
 * A machine, a player and an outfit under one set of controls. The machine runs, if the descriptor has one, until `play`
 * takes over. The Phaser and PixiJS objects each have one.
 */
export class Character {
  readonly machine: Machine;
  /** It counts only while the machine does not run. */
  readonly player: Player;
  readonly outfit: Outfit;
  private usesMachine: boolean;
  private wasToldToPlay = false;
  private machineSpeed = 1;
  private isPaused = false;
  /** The outfit has neither layers nor held clips. */
  private isPlain = false;
  private holdsClips = false;

  constructor(descriptor: Descriptor) {
    this.player = new Player(descriptor);
    this.machine = new Machine(descriptor);
    this.outfit = new Outfit(descriptor);
    this.usesMachine = this.machine.state !== null;
    this.outfit.onChange = () => this.noteOutfit();
    this.noteOutfit();
  }

  get descriptor(): Descriptor {
    return this.player.descriptor;
  }

  get machineRuns(): boolean {
    return this.usesMachine;
  }

  /** The machine's, or else the player. */
  get playhead(): Playhead {
    return this.usesMachine ? this.machine.player : this.player;
  }

  get pose(): Pose {
    return this.playhead.pose;
  }

  /** Empty while the machine does not run. */
  get stateName(): string {
    return this.usesMachine ? this.machine.stateName : "";
  }

  /** The flips that the game has set, without a state's `mirror`. */
  get flipX(): boolean {
    return this.usesMachine ? this.machine.core.flipX : this.player.flipX;
  }

  get flipY(): boolean {
    return this.playhead.flipY;
  }

  /** While paused, `advance` does nothing. */
  get paused(): boolean {
    return this.isPaused;
  }

  set paused(paused: boolean) {
    this.isPaused = paused;
    this.playhead.isShown = false;
  }

  /** Multiplies time. Below 0 a clip plays backwards, and a machine stands still. */
  get speed(): number {
    return this.machineSpeed;
  }

  set speed(speed: number) {
    this.machineSpeed = speed;
    this.playhead.isShown = false;
    this.player.setSpeed(speed);
  }

  /** Plays a clip without the machine. The current clip just plays on. An unknown one returns false. */
  play(clip: string): boolean {
    if (!this.descriptor.findClip(clip)) return false;
    if (this.usesMachine) {
      const { flipX, flipY } = this;
      this.player.copyFrom(this.machine.player).setFlip(flipX, flipY);
      this.player.setSpeed(this.machineSpeed);
      this.usesMachine = false;
    }
    this.wasToldToPlay = true;
    return this.player.play(clip);
  }

  /** Plays a clip when the current one finishes or ends its cycle. It takes over from the machine, as `play` does. */
  queue(clip: string): boolean {
    if (this.usesMachine && this.descriptor.findClip(clip)) this.play(this.playhead.clip?.name ?? clip);
    return this.player.queue(clip);
  }

  /** Enters a state, by default the one that the machine was in, and lets the machine run. False for an unknown one. */
  runMachine(state?: string): boolean {
    if (this.usesMachine && state === undefined) return true;
    if (!this.machine.enter(state ?? this.machine.stateName)) return false;
    if (!this.usesMachine) handOverSpans(this.player, this.machine.player);
    this.wasToldToPlay = false;
    return (this.usesMachine = true);
  }

  /** Starts the current clip or state again. */
  restart(): void {
    if (this.usesMachine) this.machine.enter(this.machine.stateName);
    else this.player.restart();
  }

  release(): void {
    (this.usesMachine ? this.machine : this.player).release();
  }

  set(parameter: string, value: number | boolean): boolean {
    return this.machine.set(parameter, value);
  }

  fire(trigger: string): boolean {
    return this.machine.fire(trigger);
  }

  face(x: number, y: number): void {
    this.machine.face(x, y);
  }

  setFlip(x: boolean, y = false): void {
    this.player.setFlip(x, y);
    this.machine.setFlip(x, y);
  }

  setSkin(skin: string): boolean {
    return this.player.setSkin(skin) && this.machine.setSkin(skin);
  }

  wear(layer: string, part: string): boolean {
    return this.outfit.wear(layer, part);
  }

  hold(point: string, clip: string): boolean {
    return this.outfit.hold(point, clip);
  }

  advance(seconds: number, onEvent?: Handler): void {
    this.advanceFlicks(Math.round(seconds * flicksPerSecond), onEvent);
  }

  advanceFlicks(step: Flicks, onEvent?: Handler): void {
    if (this.isPaused) return;
    if (!this.usesMachine) this.player.advanceFlicks(step, onEvent);
    else if (this.machineSpeed === 1) this.machine.advanceFlicks(step, onEvent);
    else this.machine.advanceFlicks(Math.round(Number(step) * Math.max(this.machineSpeed, 0)), onEvent);
  }

  /** What to draw, back to front. The next call may overwrite the list, but not its items. */
  drawList(): readonly DrawItem[] {
    return this.outfit.drawList(this.playhead);
  }

  /**
   * Carries on in a reloaded descriptor. Returns false if the state, clip, part or held clip in use is gone; what the
   * descriptor starts with then takes its place.
   */
  rebind(descriptor: Descriptor): boolean {
    const foundClip = this.player.rebind(descriptor);
    const foundState = this.machine.rebind(descriptor);
    const found = this.outfit.rebind(descriptor) && (this.usesMachine ? foundState : foundClip);
    const firstClip = descriptor.clips[0];
    if (!foundClip && firstClip) this.player.play(firstClip.name);
    if (!foundClip) this.wasToldToPlay = false;
    if (!this.wasToldToPlay) this.runMachine();
    if (this.usesMachine && !this.machine.state) {
      handOverSpans(this.machine.player, this.player);
      this.usesMachine = false;
    }
    return found;
  }

  /** @internal What to draw, if that is just the pose. It is quicker than `drawList`. */
  onlyItem(): DrawItem | null {
    return this.isPlain ? bodyOf(this.pose) : null;
  }

  /**
   * @internal A sprite calls this as it shows the draw list. Until the playhead's `isShown` is cleared, it may then count
   * steps off there by itself. A held clip can change frame at any time, so it does not allow that.
   */
  markAsShown(): Playhead {
    const { playhead } = this;
    playhead.isShown = !this.holdsClips && !this.isPaused && this.machineSpeed === 1;
    return playhead;
  }

  private noteOutfit(): void {
    this.holdsClips = this.outfit.holders.some(holdsClip);
    this.isPlain = !this.holdsClips && this.outfit.descriptor.layers.length === 0;
    this.playhead.isShown = false;
  }
}
