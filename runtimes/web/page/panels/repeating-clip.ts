import type { Character, Clip, FlipbookEvent } from "../../src/index.js";
import { characterPlaying, type Look } from "../look.js";

/** How long a clip that has finished rests before it plays again. */
const restSeconds = 0.6;

/** A clip that plays over and over, whether it loops or not. */
export class RepeatingClip {
  readonly character: Character;
  private rested = 0;

  constructor(
    look: Look,
    readonly clip: Clip,
  ) {
    this.character = characterPlaying(look.descriptor, clip.name);
  }

  advance(seconds: number, onEvent?: (event: FlipbookEvent) => void): void {
    this.rested = this.character.playhead.finished ? this.rested + seconds : 0;
    if (this.rested > restSeconds) this.character.player.restart();
    this.character.advance(seconds, onEvent);
  }
}
