import type { DrawItem, Pose } from "../index.js";
import type { Camera } from "./camera.js";

/** A descriptor's images, in its order. */
export interface Art {
  readonly images: readonly CanvasImageSource[];
  /** It is painted, not pixel art. */
  readonly smooth: boolean;
}

export function drawItems(
  context: CanvasRenderingContext2D,
  art: Art,
  items: readonly DrawItem[],
  { zoom, x, y }: Camera,
): void {
  context.imageSmoothingEnabled = art.smooth || zoom < 1;
  context.imageSmoothingQuality = "high";
  for (const { image, rect, dest, flipX, flipY, angle, centre } of items) {
    const source = art.images[image];
    if (!source) continue;
    // A pivot may lie between two pixels. An edge that did so on the canvas would be blurred.
    const left = Math.round(x + dest.x * zoom);
    const top = Math.round(y + dest.y * zoom);
    if (angle !== 0) {
      context.translate(x + centre.x * zoom, y + centre.y * zoom);
      context.rotate((angle * Math.PI) / 180);
      context.translate(-x - centre.x * zoom, -y - centre.y * zoom);
    }
    context.transform(flipX ? -zoom : zoom, 0, 0, flipY ? -zoom : zoom, left, top);
    context.drawImage(source, rect.x, rect.y, rect.w, rect.h, flipX ? -dest.w : 0, flipY ? -dest.h : 0, dest.w, dest.h);
    context.resetTransform();
  }
}

const usualColours = new Map([
  ["hit", "#ff7078"],
  ["hurt", "#62b0ff"],
  ["body", "#86dc72"],
]);
const otherColours = ["#ffd166", "#c99bff", "#ff9f5a", "#66e0f0", "#ff96d0", "#c8e06a"] as const;
const shade = "#111216";

/** The colour that the editor gives a box, point or event of that name. */
export function markColour(name: string): string {
  const sum = new TextEncoder().encode(name).reduce((hash, byte) => (hash * 31 + byte) >>> 0, 0);
  return usualColours.get(name) ?? otherColours[(sum % 101) % otherColours.length] ?? otherColours[0];
}

/** A name on a plate, and the corner on the canvas where it would like to be. */
export interface MarkLabel {
  readonly name: string;
  readonly x: number;
  readonly y: number;
}

/** Draws a pose's boxes and points, and returns where their names belong. */
export function drawMarks(context: CanvasRenderingContext2D, pose: Pose, camera: Camera): MarkLabel[] {
  const line = Math.max(1, Math.round(devicePixelRatio));
  const across = (x: number): number => Math.round(camera.x + x * camera.zoom);
  const down = (y: number): number => Math.round(camera.y + y * camera.zoom);
  const labels: MarkLabel[] = [];
  context.lineWidth = line;
  for (const { name, rect } of pose.boxes) {
    const [x, y] = [across(rect.x), down(rect.y)];
    const [w, h] = [across(rect.x + rect.w) - x, down(rect.y + rect.h) - y];
    context.fillStyle = `${markColour(name)}1a`;
    context.fillRect(x, y, w, h);
    context.strokeStyle = markColour(name);
    context.strokeRect(x + line / 2, y + line / 2, w - line, h - line);
    labels.push({ name, x, y: y - 18 * devicePixelRatio });
  }
  for (const { name, at } of pose.points) {
    const [x, y] = [across(at.x), down(at.y)];
    for (const [ink, half] of [[shade, 2 * line] as const, [markColour(name), line] as const]) {
      const reach = 3 * line + half;
      context.fillStyle = ink;
      context.fillRect(x - reach, y - half, 2 * reach, 2 * half);
      context.fillRect(x - half, y - reach, 2 * half, 2 * reach);
    }
    labels.push({ name, x: x + 7 * line, y: y + 5 * line });
  }
  return labels;
}
