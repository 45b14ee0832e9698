import { lengthOf } from "../geometry.js";
import type { Scene } from "../settings.js";
import type { Actor } from "./actor.js";

/** Turns the top-down scene's chaser toward its heading, keeping the phase. A single clip is mirrored to face left. */
export function turnChaser({ body: { heading }, character }: Actor, sides: Scene["chaser"]): void {
  const current = character.playhead.clip?.name;
  const fit = ({ clip, eighthsOfTurn }: Scene["chaser"][number]): number => {
    const angle = (eighthsOfTurn * Math.PI) / 4;
    // The current direction gets a bias, so that the chaser does not flicker on a diagonal.
    return (
      Math.cos(angle) * heading.x + Math.sin(angle) * heading.y + (clip === current ? 0.15 * lengthOf(heading) : 0)
    );
  };
  const { clip } = sides.reduce((best, side) => (fit(side) > fit(best) ? side : best));
  if (clip !== current) {
    const { time } = character.playhead;
    character.play(clip);
    character.player.seek(time);
  }
  character.setFlip(sides.length === 1 && heading.x < 0, false);
}
