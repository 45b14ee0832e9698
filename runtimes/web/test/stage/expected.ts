// Draws a character as the manual says, without an engine, and compares pictures.
import { Character, type LoadedExport, loadExport } from "../../src/index.js";
import { background } from "./stage.js";

export interface Placing {
  readonly x: number;
  readonly y: number;
  readonly scale: readonly [number, number];
  readonly angle: number;
}

function emptyLike({ width, height }: HTMLCanvasElement): CanvasRenderingContext2D {
  const context = Object.assign(document.createElement("canvas"), { width, height }).getContext("2d");
  if (!context) throw new Error("there is no 2D canvas");
  context.fillStyle = background;
  context.fillRect(0, 0, width, height);
  context.imageSmoothingEnabled = false;
  return context;
}

function drawCharacter(
  context: CanvasRenderingContext2D,
  character: Character,
  { images }: LoadedExport,
  at: Placing,
): void {
  for (const { image, rect, dest, flipX, flipY, angle, centre } of character.drawList()) {
    const matrix = new DOMMatrix()
      .translate(at.x, at.y)
      .rotate(at.angle)
      .scale(...at.scale);
    matrix.translateSelf(centre.x, centre.y).rotateSelf(angle).translateSelf(-centre.x, -centre.y);
    matrix.translateSelf(dest.x + dest.w / 2, dest.y + dest.h / 2).scaleSelf(flipX ? -1 : 1, flipY ? -1 : 1);
    context.setTransform(matrix);
    context.drawImage(
      images[image] as ImageBitmap,
      rect.x,
      rect.y,
      rect.w,
      rect.h,
      -dest.w / 2,
      -dest.h / 2,
      dest.w,
      dest.h,
    );
  }
}

/** How many pixels of the stage differ from the character's, and how many of those are not the background. */
function compare(character: Character, loaded: LoadedExport, at: Placing): { wrong: number; covered: number } {
  const canvas = stage.draw();
  const [drawn, expected, empty] = [emptyLike(canvas), emptyLike(canvas), emptyLike(canvas)];
  drawn.drawImage(canvas, 0, 0);
  drawCharacter(expected, character, loaded, at);
  const pixelsOf = (context: CanvasRenderingContext2D): Uint32Array =>
    new Uint32Array(context.getImageData(0, 0, canvas.width, canvas.height).data.buffer);
  const right = pixelsOf(expected);
  const countOthers = (pixels: Uint32Array): number => pixels.filter((pixel, index) => pixel !== right[index]).length;
  return { wrong: countOthers(pixelsOf(drawn)), covered: countOthers(pixelsOf(empty)) };
}

export const expected = { Character, loadExport, compare };
