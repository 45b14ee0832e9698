import type { Side } from "../descriptor/graph.js";
import { nearestAtan2 } from "../saving/nearest-atan2.js";
import { roundAway } from "../time.js";

/**
 * The direction must pass the line between two sides by this many degrees before the side changes. Otherwise a stick that
 * is held on a diagonal would make the character flicker between two clips.
 */
const hysteresis = 5;
const [down, up] = [2, 6];

/** A function that returned a cost would allocate for it. */
const costs = new Float64Array(8);

/** Which way a machine faces. Sides are numbered as `facings` is. */
export class Heading {
  hasFaced = false;
  /** Degrees clockwise from right. */
  angle = 0;
  /** The last vector that was not vertical was to the left. */
  isLeft = false;
  /** The nearest of all eight sides. */
  nearest = 0;
  /** The side that was last chosen from a state's `clips`. */
  shown = 0;
  /** The last vector. A game gives the same one for many ticks, and only the first changes anything. */
  private x = NaN;
  private y = NaN;

  get side(): number {
    return this.hasFaced ? this.nearest : this.shown;
  }

  /** `angle` to its last bit, which takes too long to find for each vector. */
  get exactAngle(): number {
    const isFromVector = !Number.isNaN(this.x) && Math.abs(this.angle) !== 90;
    return isFromVector ? (nearestAtan2(this.y, this.x) * 180) / Math.PI : this.angle;
  }

  /** Returns false if that cannot have changed anything. */
  face(x: number, y: number): boolean {
    if ((x === 0 && y === 0) || Number.isNaN(x) || Number.isNaN(y)) return false;
    if (Object.is(x, this.x) && Object.is(y, this.y)) return false;
    this.x = x;
    this.y = y;
    const current = this.side;
    const angle = (Math.atan2(y, x) * 180) / Math.PI;
    const isVertical = Math.abs(Math.abs(angle) - 90) < hysteresis;
    this.hasFaced = true;
    this.angle = isVertical ? Math.sign(y) * 90 : angle;
    if (!isVertical) this.isLeft = x < 0;
    const nearest = (roundAway(this.angle / 45) + 8) & 7;
    this.weigh(current, current);
    this.weigh(nearest, current);
    this.nearest = isCheaper(nearest, current) ? nearest : current;
    return true;
  }

  /** Null if there are no sides. */
  choose(sides: readonly Side[]): Side | null {
    let best: Side | null = null;
    for (const side of sides) {
      this.weigh(side.eighths, this.shown);
      if (!best || isCheaper(side.eighths, best.eighths)) best = side;
    }
    if (best) this.shown = best.eighths;
    return best;
  }

  /**
   * The side with the lowest cost is shown. The cost is the angle to it in degrees, less a bonus for the current side. A
   * tie goes to the half, left or right, that was last faced.
   */
  private weigh(side: number, current: number): void {
    const apart = Math.abs(45 * side - this.angle) % 360;
    const turn = Math.min(apart, 360 - apart);
    const isVertical = side === down || side === up;
    // Before the first vector, a character looks down if it can.
    if (!this.hasFaced && side === down) costs[side] = -360;
    else if (!isVertical && this.isLeft !== (side > down && side < up)) costs[side] = turn + 0.001;
    else costs[side] = turn - (side === current ? 2 * hysteresis : 0) - (isVertical ? 0 : 0.001);
  }
}

function isCheaper(side: number, other: number): boolean {
  return (costs[side] ?? 0) < (costs[other] ?? 0);
}
