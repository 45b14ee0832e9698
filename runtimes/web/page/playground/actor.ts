import type { Character, Clip, FlipbookEvent, Point } from "../../src/index.js";
import { plus, zero } from "../geometry.js";
import { type Body, type Drive, stepSeconds } from "../scenes/scene.js";

/** A body of the scene, and the character that it shows. */
export interface Actor {
  readonly body: Body;
  readonly character: Character;
}

function driveOfClip({ frames }: Clip): Drive {
  if (frames.some(({ move }) => move.y !== 0)) return "clipWithHeight";
  return frames.some(({ move }) => move.x !== 0) ? "clip" : "keys";
}

/** A clip with root motion moves the body. Once it has finished, the keys and gravity do again. */
export function driveOf({ playhead }: Character): Drive {
  return playhead.clip && !playhead.finished ? driveOfClip(playhead.clip) : "keys";
}

/** Advances a character by one step, and returns its root motion. */
export function stepCharacter(character: Character, onEvent?: (event: FlipbookEvent) => void): Point {
  let moved = zero;
  character.advance(stepSeconds, (event) => {
    if (event.kind === "move") moved = plus(moved, event.move);
    onEvent?.(event);
  });
  return moved;
}
