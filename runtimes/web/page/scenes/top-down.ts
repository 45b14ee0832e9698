// A fenced meadow, with an optional chaser.
import type { Point, Rect } from "../../src/index.js";
import { clamp, lengthOf, minus, plus, same, times } from "../geometry.js";
import type { Scene } from "../settings.js";
import { Body, type SceneRules, stepSeconds } from "./scene.js";

const field: Rect = { x: 0, y: 0, w: 480, h: 360 };

const withinFence = ({ x, y }: Point): Point => ({ x: clamp(x, 16, field.w - 16), y: clamp(y, 32, field.h - 16) });
const catchingReach = (chaser: Body, prey: Body): number => (chaser.shape.w + prey.shape.w) * 0.3;

function walk(body: Body, scene: Scene, push: Point): void {
  body.heading = times(push, (body.movement * scene.walk) / Math.max(1, lengthOf(push)));
  const wanted = plus(body.at, times(body.heading, stepSeconds));
  const allowed = withinFence(wanted);
  if (body.drive === "keys") body.at = allowed;
  body.noteWall(!same(allowed, wanted));
  body.velocity = { x: allowed.x === wanted.x ? body.heading.x : 0, y: allowed.y === wanted.y ? body.heading.y : 0 };
}

function chase(chaser: Body, prey: Body, scene: Scene): void {
  chaser.heading = minus(prey.at, chaser.at);
  // The prey must get well clear to count as free, or each step of the chaser would catch it again.
  prey.caught = lengthOf(chaser.heading) <= catchingReach(chaser, prey) * (prey.caught ? 1.25 : 1);
  if (chaser.drive === "keys") carryChaser(chaser, prey, scene.chase * stepSeconds);
}

/** Takes the chaser that far toward its prey, unless it has reached it. */
export function carryChaser(chaser: Body, prey: Body, distance: number): void {
  const gap = minus(prey.at, chaser.at);
  if (lengthOf(gap) <= catchingReach(chaser, prey)) return;
  chaser.at = plus(chaser.at, times(gap, Math.min(1, distance / lengthOf(gap))));
}

export const topDown: SceneRules = {
  field,
  characterHeight: 32,
  viewHeight: 135,
  feeds: ["vx", "vy", "speed", "onGround", "hitWall", "caught"],

  start: (scene) => ({
    characters: [new Body({ x: 240, y: 190 })],
    chaser: scene.chaser.length > 0 ? new Body({ x: 70, y: 130 }) : undefined,
  }),

  step({ characters: [body], chaser }, scene, steering) {
    walk(body, scene, steering.move);
    if (chaser) chase(chaser, body, scene);
  },

  carry(body, from, by) {
    const wanted = plus(body.drive === "keys" ? body.at : from, by);
    body.at = withinFence(wanted);
    body.stoppedByWall = !same(body.at, wanted);
  },
};
