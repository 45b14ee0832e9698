// Ground, a few ledges and gravity.
import type { Rect } from "../../src/index.js";
import { clamp } from "../geometry.js";
import type { Scene } from "../settings.js";
import { Body, type SceneRules, stepSeconds } from "./scene.js";

export const ground = 640;
const field: Rect = { x: 0, y: 0, w: 1760, h: ground + 48 };
/** They can be jumped through from below. */
export const ledges: readonly Rect[] = [
  { x: 112, y: 512, w: 160, h: 16 },
  { x: 528, y: 528, w: 176, h: 16 },
  { x: 768, y: 416, w: 144, h: 16 },
  { x: 976, y: 304, w: 192, h: 16 },
  { x: 1232, y: 416, w: 128, h: 16 },
  { x: 1424, y: 528, w: 176, h: 16 },
];
/** In steps. A press just before landing still counts. */
const jumpBufferLength = 6;
/** Moves up and down again may not add up to exactly nothing. */
const landingSlack = 0.01;

/** A cell is mostly empty, so only its middle collides. */
const reachOf = (body: Body): number => Math.min(body.shape.w / 5, field.w / 4);
const betweenWalls = (body: Body, x: number): number => clamp(x, reachOf(body), field.w - reachOf(body));

function floorBelow(body: Body): number {
  const { x, y } = body.at;
  const isBelow = (ledge: Rect): boolean =>
    x + reachOf(body) > ledge.x && x - reachOf(body) < ledge.x + ledge.w && y <= ledge.y;
  return Math.min(ground, ...ledges.filter(isBelow).map((ledge) => ledge.y));
}

function moveToHeight(body: Body, y: number, slack = 0): void {
  const floor = floorBelow(body);
  body.onGround = y >= floor - slack;
  body.at = { x: body.at.x, y: body.onGround ? floor : y };
  if (body.onGround) setFallSpeed(body, 0);
}

function setFallSpeed(body: Body, y: number): void {
  body.velocity = { x: body.velocity.x, y };
}

function run(body: Body, scene: Scene, push: number): void {
  const speed = push * body.movement * scene.run;
  const wanted = body.at.x + speed * stepSeconds;
  const allowed = betweenWalls(body, wanted);
  if (body.drive === "keys") body.at = { x: allowed, y: body.at.y };
  body.noteWall(allowed !== wanted);
  body.velocity = { x: allowed === wanted ? speed : 0, y: body.velocity.y };
  body.heading = { x: speed, y: 0 };
}

function jumpAndFall(body: Body, scene: Scene, jump: boolean): void {
  body.jumpBufferSteps = jump ? jumpBufferLength : Math.max(body.jumpBufferSteps - 1, 0);
  if (body.jumpBufferSteps > 0 && body.onGround && body.movement > 0) {
    setFallSpeed(body, -scene.jump);
    body.jumpBufferSteps = 0;
  }
  const wasHeldUp = body.heldUp;
  body.heldUp = body.drive === "clipWithHeight" && !body.onGround;
  if (body.heldUp) return;
  const speed = wasHeldUp && !body.onGround ? 0 : body.velocity.y;
  const gain = scene.gravity * stepSeconds;
  setFallSpeed(body, speed + gain);
  moveToHeight(body, body.at.y + (speed + gain / 2) * stepSeconds);
}

export const platformer: SceneRules = {
  field,
  characterHeight: 80,
  viewHeight: 280,
  feeds: ["vx", "vy", "speed", "onGround", "hitWall"],

  start: () => ({ characters: [new Body({ x: 400, y: ground })] }),

  step({ characters: [body] }, scene, steering) {
    run(body, scene, steering.move.x);
    jumpAndFall(body, scene, steering.jump);
  },

  carry(body, from, by) {
    const wanted = (body.drive === "keys" ? body.at.x : from.x) + by.x;
    const y = body.drive === "clipWithHeight" && !body.onGround ? from.y : body.at.y;
    body.at = { x: betweenWalls(body, wanted), y };
    body.stoppedByWall = body.at.x !== wanted;
    if (by.y !== 0) moveToHeight(body, Math.max(field.y, y + by.y), landingSlack);
  },
};
