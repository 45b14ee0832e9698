import { type Ticker, UPDATE_PRIORITY } from "pixi.js";
import { countOff } from "../player/countdown.js";
import type { Playhead } from "../player/playhead.js";
import { flicksPerMillisecond } from "../time.js";

interface Ticking {
  readonly playhead: Playhead;
  placeInClock: number;
  advanceFlicks(step: number): void;
}

/** Advances all the sprites of one ticker. In most ticks it touches only a sprite's playhead. */
export class Clock {
  private static readonly ofTicker = new WeakMap<Ticker, Clock>();
  /** A handler may destroy a sprite during a tick, so that leaves a gap, which is closed afterwards. */
  private readonly sprites: (Ticking | null)[] = [];
  private readonly playheads: (Playhead | null)[] = [];
  private hasGaps = false;

  private constructor(private readonly ticker: Ticker) {}

  static of(ticker: Ticker): Clock {
    const clock = Clock.ofTicker.get(ticker) ?? new Clock(ticker);
    Clock.ofTicker.set(ticker, clock);
    return clock;
  }

  add(sprite: Ticking): void {
    // This is after the game's own listeners and before drawing, so that what the game sets shows in the same tick.
    if (this.sprites.length === 0) this.ticker.add(this.tick, undefined, UPDATE_PRIORITY.NORMAL - 1);
    this.put(sprite, this.sprites.length);
  }

  remove(sprite: Ticking): void {
    if (sprite.placeInClock < 0) return;
    this.sprites[sprite.placeInClock] = this.playheads[sprite.placeInClock] = null;
    sprite.placeInClock = -1;
    this.hasGaps = true;
  }

  /** A sprite has another playhead once a clip takes over from its machine, or the other way round. */
  notePlayhead(sprite: Ticking): void {
    if (sprite.placeInClock >= 0) this.put(sprite, sprite.placeInClock);
  }

  private put(sprite: Ticking, place: number): void {
    sprite.placeInClock = place;
    this.sprites[place] = sprite;
    this.playheads[place] = sprite.playhead;
  }

  private readonly tick = (): void => {
    const { sprites, playheads } = this;
    const step = Math.round(this.ticker.deltaMS * flicksPerMillisecond);
    // One that a handler adds starts with the next tick.
    for (let place = 0, count = sprites.length; place < count; place++) {
      const playhead = playheads[place];
      if (!(playhead?.isShown && countOff(playhead, step))) sprites[place]?.advanceFlicks(step);
    }
    if (this.hasGaps) this.closeGaps();
  };

  private closeGaps(): void {
    let count = 0;
    for (const sprite of this.sprites) if (sprite) this.put(sprite, count++);
    this.sprites.length = this.playheads.length = count;
    this.hasGaps = false;
    if (count === 0) this.ticker.remove(this.tick);
  }
}
