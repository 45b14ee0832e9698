import { type Ticker, UPDATE_PRIORITY } from "pixi.js";
import { flicksPerMillisecond } from "../time.js";

interface Ticking {
  advanceFlicks(step: number): void;
}

/** Advances all the sprites of one ticker. A listener for each would cost more, and take long to add and remove. */
export class Clock {
  private static readonly ofTicker = new WeakMap<Ticker, Clock>();
  private readonly sprites = new Set<Ticking>();
  private step = 0;
  private isListening = false;

  private constructor(private readonly ticker: Ticker) {}

  static of(ticker: Ticker): Clock {
    const clock = Clock.ofTicker.get(ticker) ?? new Clock(ticker);
    Clock.ofTicker.set(ticker, clock);
    return clock;
  }

  add(sprite: Ticking): void {
    // This is after the game's own listeners and before drawing, so that what the game sets shows in the same tick.
    if (!this.isListening) this.ticker.add(this.tick, undefined, UPDATE_PRIORITY.NORMAL - 1);
    this.isListening = true;
    this.sprites.add(sprite);
  }

  remove(sprite: Ticking): void {
    this.sprites.delete(sprite);
  }

  private readonly tick = (): void => {
    this.step = Math.round(this.ticker.deltaMS * flicksPerMillisecond);
    this.sprites.forEach(this.advance);
    // This waits for a tick, as a ticker that the game has destroyed by now would throw.
    this.isListening = this.sprites.size > 0;
    if (!this.isListening) this.ticker.remove(this.tick);
  };

  private readonly advance = (sprite: Ticking): void => sprite.advanceFlicks(this.step);
}
