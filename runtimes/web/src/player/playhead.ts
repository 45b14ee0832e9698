import type { Descriptor } from "../descriptor/descriptor.js";
import type { Schedule, Slot } from "../descriptor/schedule.js";
import { type Clip, entryAt, type Frame, type Skin } from "../descriptor/types.js";
import { leastNear, type LongTime } from "../long-time.js";
import { add, type Flicks, min, multiply, subtract, toSeconds } from "../time.js";
import { lookOf, noPose, type Pose, poseOf } from "./pose.js";
import { normalSpeed } from "./speed.js";

/** A machine, which has more than the clip's time to keep. */
export interface Owner {
  /** Applies time that the playhead has counted off, in which there was no stop. */
  passQuietTime(flicks: number): void;
  /** Applies time in which the playhead went on to the next frame, unless a transition may be waiting for that. */
  passFrameChange(flicks: number, endsCycle: boolean): boolean;
}

/**
 * A place in a clip, to be read. A `Player` is one, with controls, and a `Machine` has one.
 *
 * The place is kept as a cycle, a slot and a time in that slot. Each fits in a number, however long the clip is.
 */
export class Playhead {
  /** @internal A shorter step than this, in flicks, changes nothing that shows, and is only counted off here. */
  countdown = 0;
  /** @internal A sprite sets this once it shows the pose. Any change clears it. */
  isShown = false;
  /** @internal What `countdown` was when the times were last brought up to date. */
  countdownStart = 0;
  /** @internal Null if there is no clip. */
  slot: Slot | null = null;
  /** @internal It is up to date only after `catchUp`. */
  timeInSlot = 0;
  /** @internal The open spans may differ from those of the frame that shows. */
  spansOutOfDate = false;
  /** @internal The flips and the skin, by `lookOf`. */
  look = 0;
  /** @internal Which cycle of a finite clip this is. */
  cycle = 0;
  /** @internal */
  queuedClip: Clip | null = null;
  /** @internal A span is open from its `frame` event to its `spanEnd`. This frame lists those that are. */
  openSpans: Frame | null = null;
  /** @internal All open spans must end, even those that the next frame lists. */
  spansInterrupted = false;
  /** @internal The speed in millionths. */
  rate = normalSpeed;
  /** @internal */
  leftover = 0;
  /** @internal The last speed other than 0 was negative. */
  isBackwards = false;
  /** @internal There has been no step or seek since the clip started. */
  justStarted = false;
  /** @internal The frame was entered, but its events have not fired yet. */
  frameEventsPending = false;
  /** @internal */
  isFinished = false;
  /** @internal */
  isReleased = false;
  /** @internal */
  isPaused = false;
  /** @internal */
  currentSkin: Skin | null = null;
  /** @internal */
  source: Descriptor;
  /** @internal */
  owner: Owner | null = null;

  /** @internal */
  constructor(descriptor: Descriptor) {
    this.source = descriptor;
  }

  get descriptor(): Descriptor {
    return this.source;
  }

  get pose(): Pose {
    const { slot } = this;
    if (slot === null) return noPose;
    return slot.frame.poses[this.look] ?? poseOf(slot.frame, this.flipX, this.flipY, this.currentSkin);
  }

  get clip(): Clip | null {
    return this.slot ? this.slot.frame.clip : null;
  }

  /** An index into the clip's `frames`. */
  get frame(): number {
    return this.slot ? this.slot.frame.index : 0;
  }

  /** The seconds since the clip's start. In an endless loop they wrap round with each cycle. */
  get time(): number {
    return toSeconds(this.timeFlicks);
  }

  /** The seconds since the frame that shows began. */
  get timeInFrame(): number {
    return toSeconds(this.timeInFrameFlicks);
  }

  /** In seconds: the whole of a finite clip, or the intro and one cycle of an endless loop. */
  get duration(): number {
    return toSeconds(this.durationFlicks);
  }

  get timeFlicks(): Flicks {
    const { slot } = this;
    this.catchUp();
    return slot ? add(add(slot.start, this.timeInSlot), multiply(this.cycle, this.scheduleAt(slot).cycle)) : 0;
  }

  get timeInFrameFlicks(): Flicks {
    this.catchUp();
    return this.timeInSlot;
  }

  get durationFlicks(): Flicks {
    return this.slot ? this.scheduleAt(this.slot).length : 0;
  }

  /** From 0 to 1 over `duration`. */
  get progress(): number {
    return this.slot ? Number(this.timeFlicks) / Number(this.durationFlicks) : 0;
  }

  get finished(): boolean {
    return this.isFinished;
  }

  get released(): boolean {
    return this.isReleased;
  }

  get paused(): boolean {
    return this.isPaused;
  }

  get speed(): number {
    return this.rate / normalSpeed;
  }

  get skin(): Skin | null {
    return this.currentSkin;
  }

  get flipX(): boolean {
    return (this.look & 1) !== 0;
  }

  get flipY(): boolean {
    return (this.look & 2) !== 0;
  }

  /** @internal Applies the time that has been counted off. */
  catchUp(): void {
    const elapsed = this.countdownStart - this.countdown;
    if (elapsed === 0) return;
    this.countdownStart = this.countdown;
    if (this.owner) this.owner.passQuietTime(elapsed);
    else if (!this.isFinished) this.timeInSlot += elapsed;
  }

  /** @internal Call this before any change that the countdown does not allow for. */
  stopCountdown(): void {
    this.catchUp();
    this.countdown = this.countdownStart = 0;
    this.isShown = false;
  }

  /** @internal Gives `timeFlicks` in a way that allocates nothing, as returning a large number would. */
  readTime(time: LongTime): void {
    const { slot } = this;
    this.catchUp();
    const near = slot ? Number(slot.start) + this.timeInSlot + this.cycle * Number(this.scheduleAt(slot).cycle) : 0;
    time.near = near;
    time.far = null;
    if (near > leastNear) time.set(this.timeFlicks);
  }

  /** @internal A released loop's schedule begins with the same slots as its own. */
  scheduleAt(slot: Slot): Schedule {
    return this.isReleased ? slot.frame.clip.ending : slot.frame.clip.schedule;
  }

  /** @internal */
  setLook(flipX: boolean, flipY: boolean, skin: Skin | null): void {
    const look = lookOf(flipX, flipY, skin);
    if (look !== this.look) this.isShown = false;
    this.currentSkin = skin;
    this.look = look;
  }

  /** @internal */
  startClip(clip: Clip): void {
    this.queuedClip = null;
    this.startAgain(clip);
  }

  /** @internal */
  startAgain(clip: Clip): void {
    this.isReleased = false;
    this.spansInterrupted = true;
    this.rewind(clip);
  }

  /** @internal Goes to where the clip starts, which is its end when playing backwards. */
  rewind(clip: Clip): void {
    this.jumpTo(clip, this.isBackwards ? subtract(clip.schedule.length, 1) : 0);
    this.justStarted = this.frameEventsPending = true;
  }

  /** @internal Leaves it without a clip, so that it shows nothing. */
  stop(): void {
    this.stopCountdown();
    this.slot = this.queuedClip = null;
    this.timeInSlot = this.cycle = 0;
    this.isFinished = this.frameEventsPending = this.isReleased = false;
    this.spansInterrupted = true;
  }

  /** @internal Fires nothing. */
  jumpTo(clip: Clip, anyTime: Flicks): void {
    this.stopCountdown();
    const schedule = this.isReleased ? clip.ending : clip.schedule;
    const time = this.isBackwards
      ? min(schedule.within(anyTime), subtract(schedule.length, 1))
      : schedule.within(anyTime);
    this.cycle = schedule.cycleAt(time);
    this.placeAt(schedule, subtract(time, multiply(this.cycle, schedule.cycle)));
    this.isFinished = time === schedule.length;
    this.justStarted = this.frameEventsPending = false;
    this.spansOutOfDate = true;
  }

  /** @internal Stays in the same cycle. */
  placeAt(schedule: Schedule, localTime: Flicks): Slot {
    const slot = schedule.slotAt(localTime);
    this.timeInSlot = Number(subtract(localTime, slot.start));
    return (this.slot = slot);
  }

  /** @internal Leaves a slot whose time has run out, and says if that ends a cycle or the clip. */
  leaveSlot(slot: Slot): "looped" | "finished" | null {
    const schedule = this.scheduleAt(slot);
    const next = slot.index + 1;
    const loops = next === schedule.cycleEnd && (schedule.loops || this.cycle + 1 < schedule.cycles);
    if (!loops && next === schedule.slots.length) {
      this.timeInSlot = slot.duration;
      this.isFinished = this.spansOutOfDate = true;
      return "finished";
    }
    if (loops && !schedule.loops) this.cycle++;
    this.slot = entryAt(schedule.slots, loops ? schedule.cycleBegin : next);
    this.timeInSlot = 0;
    return loops ? "looped" : null;
  }

  /** @internal */
  copyPlayhead(other: Playhead): void {
    other.stopCountdown();
    Object.assign(this, other, { owner: this.owner });
  }
}
