import { add, divide, type Flicks, multiply, remainder } from "../time.js";

/** Speeds are kept in millionths, so that scaling time is exact arithmetic on whole numbers. */
export const normalSpeed = 1_000_000;

/** Holds the millionths of a flick that scaling has left over. They count toward the next step, so no time is lost. */
export interface Leftover {
  leftover: number;
}

/** Scales a time by a rate in millionths. It is multiplied in two parts, so that an ordinary step needs no bigint. */
export function scale(time: Flicks, rate: number, owner: Leftover): Flicks {
  const part = Number(remainder(time, normalSpeed)) * rate + owner.leftover;
  const whole = Math.floor(part / normalSpeed);
  owner.leftover = (part - whole * normalSpeed) | 0;
  return add(multiply(divide(time, normalSpeed), rate), whole);
}
