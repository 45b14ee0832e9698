// Where a sprite's pictures, boxes and points go.
import type { Point, Rect } from "../descriptor/types.js";
import type { DrawItem } from "../outfit/draw-list.js";

/** Both engines name a matrix's entries so. */
export interface Matrix {
  readonly a: number;
  readonly b: number;
  readonly c: number;
  readonly d: number;
  readonly tx: number;
  readonly ty: number;
}

/** Some renderers round corners to sixteenths of a pixel, and would lose a smaller one. */
const nudge = 0.04;

/**
 * An item's corner, from its centre. A cell of odd width has its edges on half pixels, where every sample is a tie and
 * may fall in the neighbouring cell. A nudge settles that as the editor does, which rounds halves up.
 */
export function cornerOf({ dest, centre, angle }: DrawItem): Point {
  const nudged = (edge: number): number => (angle === 0 && Math.abs(edge % 1) === 0.5 ? edge + nudge : edge);
  return { x: nudged(dest.x) - centre.x, y: nudged(dest.y) - centre.y };
}

export function placePoint<T extends { x: number; y: number }>({ x, y }: Point, matrix: Matrix, out: T): T {
  out.x = matrix.a * x + matrix.c * y + matrix.tx;
  out.y = matrix.b * x + matrix.d * y + matrix.ty;
  return out;
}

/** A box that is turned gives the upright rectangle around it. */
export function placeBox<T extends { x: number; y: number; width: number; height: number }>(
  box: Rect,
  matrix: Matrix,
  out: T,
): T {
  const { a, b, c, d } = matrix;
  placePoint(box, matrix, out);
  out.x += Math.min(a * box.w, 0) + Math.min(c * box.h, 0);
  out.y += Math.min(b * box.w, 0) + Math.min(d * box.h, 0);
  out.width = Math.abs(a * box.w) + Math.abs(c * box.h);
  out.height = Math.abs(b * box.w) + Math.abs(d * box.h);
  return out;
}
