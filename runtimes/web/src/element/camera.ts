import type { Rect } from "../index.js";

/** Places a picture on a canvas: its origin is at `x`, `y`, and each of its pixels is `zoom` of the canvas's. */
export interface Camera {
  readonly zoom: number;
  readonly x: number;
  readonly y: number;
}

/**
 * Centres `picture` in `room`, as large as it fits. Pixel art is enlarged by a whole number, so that all its pixels are
 * of one size. The room may fall short by a pixel, as a browser rounds the size of a canvas.
 */
export function cameraShowing(picture: Rect, room: Rect, smooth: boolean): Camera {
  const fit = (slack: number): number =>
    Math.max(0, Math.min((room.w + slack) / Math.max(picture.w, 1), (room.h + slack) / Math.max(picture.h, 1)));
  const zoom = smooth || fit(1) < 1 ? fit(0) : Math.floor(fit(1));
  return {
    zoom,
    x: Math.round(room.x + (room.w - picture.w * zoom) / 2) - picture.x * zoom,
    y: Math.round(room.y + (room.h - picture.h * zoom) / 2) - picture.y * zoom,
  };
}
