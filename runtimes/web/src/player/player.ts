import type { Descriptor } from "../descriptor/descriptor.js";
import { limits } from "../descriptor/limits.js";
import { entryAt } from "../descriptor/types.js";
import { type RestoreResult, type SavedBytes, SavedReader, SavedWriter } from "../saving/coding.js";
import { readPlayhead, writePlayhead } from "../saving/playhead.js";
import { add, clampStep, type Flicks, flicksPerSecond, fromSeconds, multiply, roundAway } from "../time.js";
import { advanceQuietly } from "./countdown.js";
import type { Handler } from "./events.js";
import { endInterruptedSpans } from "./firing.js";
import { Playhead } from "./playhead.js";
import { rebindPlayhead } from "./rebind.js";
import { normalSpeed } from "./speed.js";
import { runStep } from "./step.js";

/** Plays one clip at a time: it keeps the time, fires the events and gives the pose to draw. */
export class Player extends Playhead {
  /** Plays that clip, or else the first. With an unknown one it shows nothing. */
  constructor(descriptor: Descriptor, clip = descriptor.clips[0]?.name ?? "") {
    super(descriptor);
    this.play(clip);
  }

  /** Playing the current clip changes nothing. An unknown clip returns false and changes nothing. */
  play(name: string): boolean {
    const clip = this.source.findClip(name);
    if (clip && clip !== this.clip) this.startClip(clip);
    return clip !== undefined;
  }

  /** Plays a clip when the current one finishes, or ends its cycle if it loops. */
  queue(name: string): boolean {
    const clip = this.source.findClip(name);
    if (!clip) return false;
    if (!this.slot || this.isFinished) this.startClip(clip);
    else this.queuedClip = clip;
    return true;
  }

  restart(): void {
    if (this.clip) this.startAgain(this.clip);
  }

  /** Lets a loop end its cycle, play its outro and finish. Starting a clip cancels this. */
  release(): void {
    this.isReleased = this.slot !== null;
  }

  /**
   * Moves time on, and calls `onEvent` for each event, in order. If the handler starts a clip, that clip gets the rest of
   * the step. A negative step counts as 0.
   */
  advance(seconds: number, onEvent?: Handler): void {
    this.advanceFlicks(Math.round(seconds * flicksPerSecond), onEvent);
  }

  advanceFlicks(step: Flicks, onEvent?: Handler): void {
    if (advanceQuietly(this, step, onEvent !== undefined)) return;
    this.stopCountdown();
    if (this.slot === null || this.isPaused) endInterruptedSpans(this, onEvent);
    else runStep(this, step, onEvent, false);
  }

  /** Jumps without firing events. The next step ends and begins the spans that differ. */
  seek(seconds: number): void {
    this.seekFlicks(fromSeconds(seconds));
  }

  seekFlicks(time: Flicks): void {
    if (this.clip) this.jumpTo(this.clip, clampStep(time));
  }

  /** Jumps to where that frame first shows. Seeking into the outro releases a loop. */
  seekFrame(index: number): void {
    const { clip } = this;
    if (!clip) return;
    const count = clip.frames.length;
    const frame = Math.min(Math.max(Math.trunc(index) || 0, 0), count - 1);
    const loopEnd = count - clip.outro;
    if (frame >= loopEnd) {
      const { ending } = clip;
      if (clip.schedule.loops) this.release();
      const start = ending.startOf(ending.slots.length - (count - frame));
      this.jumpTo(clip, add(start, multiply(ending.cycles - 1, ending.cycle)));
    } else {
      // The loop's first cycle starts either in the frames' order or in reverse.
      const isInOrder = entryAt(clip.schedule.slots, frame).frame.index === frame;
      this.jumpTo(clip, clip.schedule.startOf(isInOrder ? frame : clip.intro + loopEnd - 1 - frame));
    }
  }

  setPaused(paused: boolean): void {
    if (paused) this.stopCountdown();
    this.isPaused = paused;
  }

  /** Below 0 plays backwards. It is kept to six decimals, up to 1000. */
  setSpeed(speed: number): void {
    const rate = roundAway(Math.min(Math.max(speed, -limits.speed), limits.speed) * normalSpeed) | 0;
    if (rate !== this.rate) this.stopCountdown();
    this.rate = rate;
    if (rate === 0 || rate < 0 === this.isBackwards) return;
    this.isBackwards = rate < 0;
    // The direction has changed. A clip that has just started moves to its other end, and a finished one plays again.
    if (this.clip && this.justStarted) this.rewind(this.clip);
    else if (this.clip && this.isFinished) this.jumpTo(this.clip, this.timeFlicks);
  }

  setFlip(x: boolean, y = false): void {
    this.setLook(x, y, this.currentSkin);
  }

  /** An empty name gives the original images. An unknown one returns false and changes nothing. */
  setSkin(name: string): boolean {
    const skin = name === "" ? null : this.source.findSkin(name);
    if (skin !== undefined) this.setLook(this.flipX, this.flipY, skin);
    return skin !== undefined;
  }

  /** Carries on at the same time in a reloaded descriptor. If the clip is gone, returns false and shows nothing. */
  rebind(descriptor: Descriptor): boolean {
    return rebindPlayhead(this, descriptor);
  }

  /** Becomes a copy of another player, for rollback, or of a machine's playhead. */
  copyFrom(other: Playhead): this {
    this.copyPlayhead(other);
    return this;
  }

  /** All that the player remembers, for a save game or the network. Any Flipbook runtime can restore it. */
  save(): Uint8Array {
    const out = new SavedWriter("P");
    writePlayhead(out, this);
    return out.finish();
  }

  /** Becomes the player that was saved, finding everything by name. If the bytes are refused, nothing changes. */
  restore(bytes: SavedBytes): RestoreResult {
    const saved = new SavedReader(bytes, "P");
    const restored = new Playhead(this.source);
    if (!readPlayhead(saved, restored)) saved.refuse("missingClip");
    const result = saved.finish();
    if (result.ok) this.copyPlayhead(restored);
    return result;
  }
}
