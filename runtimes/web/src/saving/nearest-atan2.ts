// `Math.atan2` is often one bit off, and differs between browsers. Saved bytes hold an angle, and should be the same as
// those of the other runtimes, whose C libraries nearly always give the nearest double.

/** The numbers below are bigints with this many bits after the point. */
const fractionBits = 256;

function toFixed(value: number): bigint {
  return BigInt(Math.round(value * 2 ** fractionBits));
}

/** The sum of a sine's series, with `power` 1, or a cosine's, with 0. */
function series(angle: bigint, power: bigint): bigint {
  const one = toFixed(1);
  let sum = 0n;
  for (let term = power === 0n ? one : angle; term !== 0n; power += 2n) {
    sum += term;
    term = (-term * angle * angle) / (one * one * (power + 1n) * (power + 2n));
  }
  return sum;
}

export function nearestAtan2(y: number, x: number): number {
  const angle = Math.atan2(y, x);
  const length = Math.abs(x) + Math.abs(y);
  if (Math.abs(angle) < 1e-20 || length < 1e-20 || length > 1e20) return angle;
  // Turn the vector back by that angle. What is then left is so small that it equals its tangent.
  const [sine, cosine] = [series(toFixed(angle), 1n), series(toFixed(angle), 0n)];
  const across = toFixed(y) * cosine - toFixed(x) * sine;
  const along = toFixed(x) * cosine + toFixed(y) * sine;
  return angle + Number(across) / Number(along);
}
