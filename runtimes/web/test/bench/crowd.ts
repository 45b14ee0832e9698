// The benchmark's side in the browser: 5,000 sprites of one kind, which an engine's script makes.
import type { AnySprite } from "../stage/stage.js";

/** test/browser/bench.ts says what each is. A machine has a parameter set in every tick. */
export type Kind = "own" | "clip" | "heard" | "machine" | "layers";

export interface Crowd {
  /** One tick of the engine's loop, without drawing. */
  readonly animate: (milliseconds: number) => void;
  readonly animateAndDraw: (milliseconds: number) => void;
  /** Flipbook's sprites, if they are that. */
  readonly sprites: readonly AnySprite[];
  /** Stands for the picture that the first sprite shows. */
  readonly shown: () => unknown;
}

export const spriteCount = 5000;
export const stageSize = [256, 128] as const;
export const spriteScale = 1 / 16;
export const clipName = "run";

export const fileOf = (kind: Kind): string => (kind === "layers" ? "knight.json" : "hero.json");
export const placeOf = (index: number): [number, number] => [
  4 + (index % 100) * 2.5,
  4 + Math.floor(index / 100) * 2.4,
];

/** Spreads the sprites over their cycle. */
export function start(sprite: AnySprite, kind: Kind, index: number): void {
  if (kind === "heard") sprite.on("frameevent", () => undefined);
  if (kind === "clip" || kind === "heard") sprite.play(clipName);
  else sprite.set("speed", 1);
  sprite.advance(index / spriteCount);
}

// Without a graphics card the pixels are drawn in software, which takes long and is not what is measured.
for (const { prototype } of [WebGLRenderingContext, WebGL2RenderingContext]) {
  prototype.drawElements = prototype.drawArrays = () => undefined;
}

let ticksSoFar = 0;

/** Each sprite stops for half a second in every two. */
function steer(sprites: readonly AnySprite[]): void {
  for (let index = 0; index < sprites.length; index++) {
    sprites[index]?.set("speed", (ticksSoFar + index) % 120 < 30 ? 0 : 1);
  }
}

declare global {
  var makeCrowd: (kind: Kind) => Promise<Crowd>;
  var crowd: Crowd;
  /** Returns how often the first sprite's picture changed, as proof that there was work to do. */
  var runTicks: (kind: Kind, count: number, draws: boolean) => number;
}

globalThis.runTicks = (kind, count, draws) => {
  let changes = 0;
  for (let left = count; left > 0; left--, ticksSoFar++) {
    const before = crowd.shown();
    if (kind === "machine" || kind === "layers") steer(crowd.sprites);
    // A browser's ticks are not all alike.
    (draws ? crowd.animateAndDraw : crowd.animate)(ticksSoFar % 3 === 0 ? 16.6 : 16.7);
    if (crowd.shown() !== before) changes++;
  }
  return changes;
};
