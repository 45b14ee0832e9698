import { add, type Flicks } from "./time.js";

/** While there is a far part, the near part is at least this. It is 18 days, so longer than any frame. */
export const leastNear = 2 ** 50;
const usualNear = 2n ** 51n;
const mostNear = 2 ** 52;

/**
 * A time of any length that changes in small amounts. A field that has once held a bigint allocates for each number
 * that is stored in it, so the time is split into a number, which does the daily work, and a bigint that is seldom there.
 */
export class LongTime {
  near = 0;
  far: bigint | null = null;

  get total(): Flicks {
    return this.far === null ? this.near : add(this.near, this.far);
  }

  set(time: Flicks): void {
    if (typeof time === "number" && time <= mostNear) {
      this.near = time;
      this.far = null;
    } else {
      this.near = Number(usualNear);
      this.far = BigInt(time) - usualNear;
    }
  }

  /** `change` is at most `leastNear`, or for a negative one, at most `near`. */
  move(change: number): void {
    this.near += change;
    if (this.near > mostNear || (this.far !== null && this.near < leastNear)) this.set(this.total);
  }
}
