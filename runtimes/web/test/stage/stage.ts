// What the tests ask of an engine, so that each is written once. The files of this folder run in the browser.
import type { AssetOptions } from "../../src/engine/asset.js";
import type { FlipbookSprite as PhaserSprite } from "../../src/phaser/index.js";
import type { FlipbookSprite as PixiSprite } from "../../src/pixi/index.js";
import type { expected as expectations } from "./expected.js";

export type AnySprite = PhaserSprite | PixiSprite;

export interface Stage {
  load(url: string, options?: AssetOptions): Promise<void>;
  add(url: string, x: number, y: number): AnySprite;
  /** Scales a sprite, and turns it by so many degrees. */
  transform(sprite: AnySprite, scaleX: number, scaleY: number, angle: number): void;
  /** One tick of the engine's own loop, which is otherwise stopped. */
  tick(milliseconds: number): void;
  draw(): HTMLCanvasElement;
}

export interface StageOptions {
  readonly size: readonly [number, number];
  /** For Phaser's renderer without WebGL. */
  readonly usesCanvas?: boolean;
}

export const background = "#303040";

declare global {
  /** The script of an engine defines this. */
  var openStage: (options: StageOptions) => Promise<Stage>;
  var stage: Stage;
  var expected: typeof expectations;
}
