import type { Character, Descriptor, Rect } from "../../src/index.js";
import { overlap } from "../geometry.js";
import { ground } from "../scenes/platformer.js";
import { stepSeconds } from "../scenes/scene.js";

/** Only a box of this name hits the dummy. */
export const hitBoxName = "hit";

export function hasHitBox({ clips }: Descriptor): boolean {
  return clips.some(({ frames }) => frames.some(({ boxes }) => boxes.some(({ name }) => name === hitBoxName)));
}

/** The target that the platformer's character can hit. */
export class Dummy {
  readonly at = { x: 640, y: ground };
  readonly bounds: Rect = { x: this.at.x - 14, y: this.at.y - 64, w: 28, h: 64 };
  hits = 0;
  stepsSinceHit = Infinity;
  private touched = false;

  /** `character` plays its clip at each hit. Without one, the dummy is a post. */
  constructor(readonly character: Character | null) {}

  /** `box` is the hit box in the scene. One touch is one hit, however many frames it lasts. */
  step(box: Rect | null): void {
    const touches = box !== null && overlap(box, this.bounds);
    this.stepsSinceHit++;
    if (touches && !this.touched) {
      this.hits++;
      this.stepsSinceHit = 0;
      this.character?.player.restart();
    }
    this.touched = touches || (this.touched && box !== null);
    if (this.hits > 0) this.character?.advance(stepSeconds);
  }
}
