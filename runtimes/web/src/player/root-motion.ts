// Mirrors and adds up the moves of frames.
import type { Frame, Point } from "../descriptor/types.js";
import { roundAway } from "../time.js";

const millionths = 1e6;

/** A frame's move under the frame's, the clip's and the player's flips. Taking it from 0 never gives a negative zero. */
export function mirroredMove(frame: Frame, flipX: boolean, flipY: boolean): Point {
  return {
    x: flipX !== (frame.clip.flipX !== frame.flipX) ? 0 - frame.move.x : frame.move.x,
    y: flipY !== (frame.clip.flipY !== frame.flipY) ? 0 - frame.move.y : frame.move.y,
  };
}

/** Counts whole millionths of a pixel, so that a sum does not depend on its order. */
export class MoveSum {
  private x = 0;
  private y = 0;

  add(move: Point, times = 1): this {
    this.x += roundAway(move.x * millionths) * times;
    this.y += roundAway(move.y * millionths) * times;
    return this;
  }

  total(): Point {
    return { x: this.x / millionths, y: this.y / millionths };
  }
}
