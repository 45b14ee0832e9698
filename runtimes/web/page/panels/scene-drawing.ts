import type { Camera } from "../../src/element/camera.js";
import { drawItems, drawMarks } from "../../src/element/drawing.js";
import type { Character, Point } from "../../src/index.js";
import { clamp } from "../geometry.js";
import type { Look } from "../look.js";
import type { Dummy } from "../playground/dummy.js";
import type { Playground } from "../playground/playground.js";
import { drawScenery } from "../scenes/scenery.js";
import type { Scene } from "../settings.js";
import { counted } from "../words.js";
import { drawMarkLabels, setFont } from "./mark-labels.js";

/** Places the scene's origin along one axis, so that `focus` is centred but nothing beyond the field shows. */
function follow(focus: number, field: number, view: number): number {
  return Math.round(field <= view ? (view - field) / 2 : -clamp(focus - view / 2, 0, field - view));
}

export function aimCamera({ rules, main }: Playground, { width, height }: HTMLCanvasElement): Camera {
  // It shows a little less than the editor's least, or the character would be tiny in the browser of a laptop.
  const zoom = Math.max(1, Math.floor(Math.min(height, width * 0.8) / (0.9 * rules.viewHeight)));
  const focusY = Math.round(main.body.at.y * zoom) - (rules.characterHeight * zoom) / 2;
  return {
    zoom,
    x: follow(Math.round(main.body.at.x * zoom), rules.field.w * zoom, width),
    y: follow(focusY, rules.field.h * zoom, height),
  };
}

/** Draws the count of hits and, if the dummy has no clip, a post. */
function drawDummy(context: CanvasRenderingContext2D, dummy: Dummy, { zoom, x, y }: Camera): void {
  const { bounds } = dummy;
  const isStruck = dummy.stepsSinceHit < 12;
  context.fillStyle = isStruck ? "#ff7b80" : "#8a6f55";
  if (!dummy.character) context.fillRect(x + bounds.x * zoom, y + bounds.y * zoom, bounds.w * zoom, bounds.h * zoom);
  if (dummy.hits === 0) return;
  setFont(context, 13, 600);
  if (!isStruck) context.fillStyle = "#e2e4ea";
  context.fillText(counted(dummy.hits, "hit"), x + dummy.at.x * zoom, y + (bounds.y - 20) * zoom);
}

export function drawScene(
  context: CanvasRenderingContext2D,
  playground: Playground,
  kind: Scene["kind"],
  look: Look,
): void {
  const { actors, chaser, dummy, main, scale } = playground;
  const camera = aimCamera(playground, context.canvas);
  const figure = (
    character: Character,
    at: Point,
    size = 1,
    skinsOn = 0,
  ): { character: Character; camera: Camera } => ({
    character: look.dress(character, skinsOn),
    camera: {
      zoom: camera.zoom * scale * size,
      x: camera.x + Math.round(at.x * camera.zoom),
      y: camera.y + Math.round(at.y * camera.zoom),
    },
  });
  const figures = actors.map(({ character, body }, index) => figure(character, body.at, body.size, index));
  if (chaser) figures.push(figure(chaser.character, chaser.body.at));
  if (dummy?.character) figures.unshift(figure(dummy.character, dummy.at));
  if (kind === "topDown") figures.sort((a, b) => a.camera.y - b.camera.y);

  context.clearRect(0, 0, context.canvas.width, context.canvas.height);
  drawScenery(context, kind, camera);
  if (dummy) drawDummy(context, dummy, camera);
  for (const each of figures) drawItems(context, look.art, each.character.drawList(), each.camera);
  if (!look.showsMarks) return;
  drawMarkLabels(context, drawMarks(context, main.character.pose, figure(main.character, main.body.at).camera));
}
