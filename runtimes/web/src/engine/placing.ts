// Moves boxes and points from a sprite's coordinates into its parent's.
import type { Point, Rect } from "../descriptor/types.js";

/** Both engines name a matrix's entries so. */
export interface Matrix {
  readonly a: number;
  readonly b: number;
  readonly c: number;
  readonly d: number;
  readonly tx: number;
  readonly ty: number;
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
