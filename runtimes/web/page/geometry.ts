import type { Point, Rect } from "../src/index.js";

export const zero: Point = { x: 0, y: 0 };

export const plus = (a: Point, b: Point): Point => ({ x: a.x + b.x, y: a.y + b.y });
export const minus = (a: Point, b: Point): Point => ({ x: a.x - b.x, y: a.y - b.y });
export const times = (a: Point, factor: number): Point => ({ x: a.x * factor, y: a.y * factor });
export const same = (a: Point, b: Point): boolean => a.x === b.x && a.y === b.y;
export const lengthOf = (a: Point): number => Math.hypot(a.x, a.y);
export const clamp = (value: number, least: number, most: number): number => Math.max(least, Math.min(value, most));

export function overlap(a: Rect, b: Rect): boolean {
  return a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;
}
