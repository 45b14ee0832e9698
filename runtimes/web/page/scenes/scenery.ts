// The backdrops of the scenes: blocky, and dim enough to leave the eye on the character.
import type { Camera } from "../../src/element/camera.js";
import type { Rect } from "../../src/index.js";
import type { Scene } from "../settings.js";
import { bouncing } from "./bouncing.js";
import { ground, ledges, platformer } from "./platformer.js";
import { topDown } from "./top-down.js";

/** Hashes two numbers to a value from 0 up to 1, so that scenery looks random but is the same in every frame. */
function scatter(a: number, b: number): number {
  let mixed = Math.imul(a, 0x9e3779b1) ^ Math.imul(b, 0x85ebca77);
  mixed = Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d);
  return ((mixed ^ (mixed >>> 13)) & 1023) / 1024;
}

/** Paints in the scene's pixels. */
class Brush {
  readonly seen: Rect;

  constructor(
    readonly context: CanvasRenderingContext2D,
    readonly camera: Camera,
  ) {
    const { zoom, x, y } = camera;
    this.seen = { x: -x / zoom, y: -y / zoom, w: context.canvas.width / zoom, h: context.canvas.height / zoom };
  }

  fill(x: number, y: number, w: number, h: number, ink: string | CanvasGradient): void {
    const { zoom } = this.camera;
    this.context.fillStyle = ink;
    this.context.fillRect(this.camera.x + x * zoom, this.camera.y + y * zoom, w * zoom, h * zoom);
  }

  /** Calls `paint` for each square of a grid that shows within `area`. */
  tiles(area: Rect, side: number, paint: (column: number, row: number) => void): void {
    const { seen } = this;
    const right = Math.min(area.x + area.w, seen.x + seen.w);
    const bottom = Math.min(area.y + area.h, seen.y + seen.h);
    for (let row = Math.floor(Math.max(area.y, seen.y) / side); row * side < bottom; row++) {
      for (let column = Math.floor(Math.max(area.x, seen.x) / side); column * side < right; column++)
        paint(column, row);
    }
  }

  /** Returns a brush for a parallax layer, which scrolls at `pace` times the camera's speed. */
  distant(pace: number): Brush {
    return new Brush(this.context, { ...this.camera, x: Math.round(this.camera.x * pace) });
  }
}

function paintHills(brush: Brush, height: number, wave: number, ink: string): void {
  for (let x = Math.floor(brush.seen.x / 8) * 8; x < brush.seen.x + brush.seen.w; x += 8) {
    const rise = height * (1 + 0.3 * Math.sin(x / wave) + 0.16 * Math.sin((x * 2.7) / wave + 1));
    const blocks = Math.round(rise / 4) * 4;
    brush.fill(x, ground - blocks, 8, blocks, ink);
  }
}

function paintTurf(brush: Brush, block: Rect): void {
  brush.fill(block.x, block.y, block.w, block.h, "#2b2a33");
  brush.fill(block.x, block.y, block.w, 6, "#3d5c50");
  brush.fill(block.x, block.y, block.w, 2, "#557a64");
  brush.tiles(block, 16, (column, row) => {
    const x = column * 16 + 2 * Math.floor(scatter(column, row) * 6);
    if (row * 16 > block.y) {
      brush.fill(x, row * 16 + 2 * Math.floor(scatter(row, column) * 6), 4, 2, "#383642");
      return;
    }
    brush.fill(x, block.y + 6, 4, 2, "#3d5c50");
    if (scatter(column, 7) > 0.7) brush.fill(x, block.y - 4, 2, 4, "#557a64");
  });
}

function paintPlatformer(brush: Brush): void {
  const { camera, context, seen } = brush;
  const sky = context.createLinearGradient(0, camera.y, 0, camera.y + platformer.field.h * camera.zoom);
  sky.addColorStop(0, "#1b2030");
  sky.addColorStop(1, "#354058");
  brush.fill(seen.x, seen.y, seen.w, seen.h, sky);
  const far = brush.distant(0.1);
  far.tiles({ ...far.seen, h: ground - 160 - far.seen.y }, 64, (column, row) => {
    const x = Math.floor(column * 64 + scatter(column, row) * 60);
    const y = Math.floor(row * 64 + scatter(row, column + 9) * 60);
    far.fill(x, y, 2, 2, `rgb(201 210 238 / ${10 + (Math.abs(x) % 28)}%)`);
  });
  paintHills(brush.distant(0.25), 120, 70, "#2b3449");
  paintHills(brush.distant(0.5), 56, 46, "#252d3d");
  paintTurf(brush, { x: seen.x, y: ground, w: seen.w, h: seen.h });
  for (const ledge of ledges) paintTurf(brush, ledge);
}

function paintFence(brush: Brush, field: Rect): void {
  const [rail, post] = ["#4a4238", "#5f5445"];
  for (const y of [8, field.h - 12]) {
    brush.fill(4, y + 2, field.w - 8, 2, rail);
    brush.fill(4, y + 6, field.w - 8, 2, rail);
    for (let x = 2; x < field.w; x += 24) brush.fill(x, y, 3, 11, post);
  }
  for (const x of [2, field.w - 5]) {
    brush.fill(x + 1, 10, 1, field.h - 20, rail);
    for (let y = 8; y < field.h - 11; y += 17) brush.fill(x, y, 3, 9, post);
  }
}

function paintMeadow(brush: Brush): void {
  const { field } = topDown;
  brush.fill(0, 0, field.w, field.h, "#2c3d35");
  brush.tiles(field, 24, (column, row) => {
    if ((column + row) % 2 === 0) brush.fill(column * 24, row * 24, 24, 24, "#2e4037");
    const x = column * 24 + Math.floor(scatter(column, row) * 18);
    const y = row * 24 + Math.floor(scatter(row, column + 5) * 18);
    const luck = scatter(column + 31, row + 17);
    if (luck < 0.5) {
      brush.fill(x, y + 1, 1, 2, "#41594a");
      brush.fill(x + 2, y, 1, 3, "#41594a");
      brush.fill(x + 4, y + 1, 1, 2, "#41594a");
    } else if (luck > 0.88) {
      const petal = luck > 0.94 ? "#7d7f93" : "#85667a";
      brush.fill(x, y + 1, 3, 1, petal);
      brush.fill(x + 1, y, 1, 3, petal);
      brush.fill(x + 1, y + 1, 1, 1, "#a08f58");
    }
  });
  paintFence(brush, field);
}

function paintCourt(brush: Brush): void {
  const { context, camera } = brush;
  const { w, h } = bouncing.field;
  brush.fill(0, 0, w, h, "#232735");
  brush.tiles(bouncing.field, 50, (column, row) => {
    if ((column + row) % 2 === 0) brush.fill(column * 50, row * 50, 50, 50, "#262b3a");
  });
  context.setTransform(camera.zoom, 0, 0, camera.zoom, camera.x, camera.y);
  context.lineWidth = 2;
  context.strokeStyle = "#363d52";
  context.stroke(new Path2D(`M${w / 2} 0v${h}M${w / 2 - 90} ${h / 2}a90 90 0 0 0 180 0a90 90 0 0 0-180 0`));
  context.strokeStyle = "#566084";
  context.strokeRect(1, 1, w - 2, h - 2);
  context.resetTransform();
}

export function drawScenery(context: CanvasRenderingContext2D, kind: Scene["kind"], camera: Camera): void {
  const painters = { platformer: paintPlatformer, topDown: paintMeadow, bouncing: paintCourt };
  painters[kind](new Brush(context, camera));
}
