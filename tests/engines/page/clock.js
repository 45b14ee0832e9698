// Takes an engine through a clip in small steps: a picture at each of `times`, and when it first says it has ended.
export function record({ times, until }, { advance, hasEnded, shoot }) {
  const longestStep = 5;
  const shots = [];
  let now = 0;
  let endedAt = null;
  const runTo = (time) => {
    while (now < time) {
      const next = Math.min(now + longestStep, time);
      advance(next, next - now);
      now = next;
      if (hasEnded()) endedAt ??= now;
    }
  };
  for (const time of times) {
    runTo(time);
    shots.push(shoot());
  }
  runTo(until);
  return { shots, endedAt };
}
