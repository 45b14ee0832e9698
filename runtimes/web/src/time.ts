/**
 * Time, in 1/705,600,000 s. A number counts those exactly for 147 days. Only a longer time is a bigint, so two equal
 * times are always `===`.
 */
export type Flicks = number | bigint;

export const flicksPerSecond = 705_600_000;
export const flicksPerMillisecond = 705_600;
/** About a century. A longer step, or a longer time in a state, is clamped to this. */
export const longestTime = 2_300_000_000_000_000_000n;

const largestExact = Number.MAX_SAFE_INTEGER;

export function fromBig(time: bigint): Flicks {
  return time <= largestExact && time >= -largestExact ? Number(time) : time;
}

/** Rounds halves away from zero. Not-a-number gives 0, and huge values stop at about a century. */
export function roundToFlicks(flicks: number): Flicks {
  if (Math.abs(flicks) <= largestExact) return roundAway(flicks);
  return Number.isNaN(flicks) ? 0 : BigInt(Math.min(Math.max(flicks, -2.3e18), 2.3e18));
}

/** Rounds halves away from zero, and never gives a negative zero. */
export function roundAway(value: number): number {
  return value < 0 ? 0 - Math.round(-value) : Math.round(value) + 0;
}

export function fromSeconds(seconds: number): Flicks {
  return roundToFlicks(seconds * flicksPerSecond);
}

export function fromMilliseconds(milliseconds: number): Flicks {
  return roundToFlicks(milliseconds * flicksPerMillisecond);
}

export function toSeconds(time: Flicks): number {
  return Number(time) / flicksPerSecond;
}

export function toMilliseconds(time: Flicks): number {
  return Number(time) / flicksPerMillisecond;
}

/** Makes any number or bigint a whole time from 0 to `longestTime`. */
export function clampStep(step: Flicks): Flicks {
  if (!(step > 0)) return 0;
  return typeof step === "number" ? roundToFlicks(step) : fromBig(step < longestTime ? step : longestTime);
}

export function add(a: Flicks, b: Flicks): Flicks {
  if (typeof a === "number" && typeof b === "number" && Math.abs(a + b) <= largestExact) return a + b;
  return fromBig(BigInt(a) + BigInt(b));
}

export function subtract(a: Flicks, b: Flicks): Flicks {
  if (typeof a === "number" && typeof b === "number" && Math.abs(a - b) <= largestExact) return a - b;
  return fromBig(BigInt(a) - BigInt(b));
}

export function multiply(a: Flicks, b: Flicks): Flicks {
  if (typeof a === "number" && typeof b === "number" && Math.abs(a * b) <= largestExact) return a * b;
  return fromBig(BigInt(a) * BigInt(b));
}

/** Rounds down. Neither may be negative. */
export function divide(a: Flicks, b: Flicks): Flicks {
  return typeof a === "number" && typeof b === "number" ? Math.floor(a / b) : fromBig(BigInt(a) / BigInt(b));
}

export function remainder(a: Flicks, b: Flicks): Flicks {
  return typeof a === "number" && typeof b === "number" ? a % b : fromBig(BigInt(a) % BigInt(b));
}

export function min(a: Flicks, b: Flicks): Flicks {
  return b < a ? b : a;
}

export function max(a: Flicks, b: Flicks): Flicks {
  return b > a ? b : a;
}
