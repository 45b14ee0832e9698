import { markColour, type MarkLabel } from "../../src/element/drawing.js";
import type { Rect } from "../../src/index.js";
import { clamp, overlap } from "../geometry.js";

export function setFont(context: CanvasRenderingContext2D, size: number, weight = 400): void {
  context.font = `${weight} ${size * devicePixelRatio}px Inter, system-ui, sans-serif`;
  context.textBaseline = "middle";
  context.textAlign = "center";
}

/** Draws the names of boxes and points. One that would cover another moves up. */
export function drawMarkLabels(context: CanvasRenderingContext2D, labels: readonly MarkLabel[]): void {
  setFont(context, 11);
  const h = Math.round(16 * devicePixelRatio);
  const plates: Rect[] = [];
  for (const { name, x, y } of labels) {
    const w = Math.round(context.measureText(name).width + 10 * devicePixelRatio);
    const plate = { x: clamp(x, 0, context.canvas.width - w), y: Math.round(y), w, h };
    while (plates.some((other) => overlap(plate, other))) plate.y -= h + 2;
    plates.push(plate);
    context.fillStyle = markColour(name);
    context.fillRect(plate.x, plate.y, w, h);
    context.fillStyle = "#111216";
    context.fillText(name, plate.x + w / 2, plate.y + h * 0.54);
  }
}
