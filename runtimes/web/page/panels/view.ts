import type { Character } from "../../src/index.js";

/** What the stage shows: the playground, or one clip. */
export interface View {
  /** The main character. */
  readonly character: Character;
  readonly caption: string;
  advance(seconds: number): void;
  draw(context: CanvasRenderingContext2D): void;
  restart(): void;
  /** Returns whether the view has a use for the key. */
  keyDown(event: KeyboardEvent): boolean;
}
