// Balls that turn round at the walls, until a click catches one.
import type { Point, Rect } from "../../src/index.js";
import { clamp, lengthOf, minus, overlap, plus, times } from "../geometry.js";
import type { Scene } from "../settings.js";
import { Body, type SceneRules, stepSeconds, stepsInSecond } from "./scene.js";

const field: Rect = { x: 0, y: 0, w: 800, h: 600 };
const caughtSteps = 2 * stepsInSecond;
const fastest = 2000;
const clickSlack = 10;

/** Returns whether it hit a wall. */
function bounce(ball: Body): boolean {
  const { at, shape, baseVelocity } = ball;
  ball.at = {
    x: clamp(at.x, -shape.x, field.w - shape.x - shape.w),
    y: clamp(at.y, -shape.y, field.h - shape.y - shape.h),
  };
  const beyond = minus(at, ball.at);
  const side = beyond.x * baseVelocity.x > 0;
  const end = beyond.y * baseVelocity.y > 0;
  ball.baseVelocity = { x: side ? -baseVelocity.x : baseVelocity.x, y: end ? -baseVelocity.y : baseVelocity.y };
  return side || end;
}

function roll(ball: Body, scene: Scene): void {
  if (ball.drive === "keys") ball.at = plus(ball.at, times(ball.baseVelocity, ball.movement * stepSeconds));
  ball.noteWall(bounce(ball));
  if (ball.hitWall) {
    const gain = Math.min(1 + scene.speedUp / 100, fastest / lengthOf(ball.baseVelocity));
    ball.baseVelocity = times(ball.baseVelocity, gain);
  }
  ball.heading = ball.velocity = times(ball.baseVelocity, ball.movement);
}

function updateTimers(ball: Body, scene: Scene): void {
  ball.caught = ball.caughtStepsLeft > 0;
  ball.caughtStepsLeft = Math.max(ball.caughtStepsLeft - 1, 0);
  ball.uncaughtSteps = ball.caught ? 0 : ball.uncaughtSteps + 1;
  ball.bored = ball.uncaughtSteps >= scene.patience * stepsInSecond;
}

function isAt({ at, shape }: Body, click: Point): boolean {
  const { x, y } = minus(click, at);
  return overlap(shape, { x: x - clickSlack, y: y - clickSlack, w: 2 * clickSlack, h: 2 * clickSlack });
}

function newBall(scene: Scene, index: number): Body {
  const goldenAngle = 2.39996; // Spreads any number of balls evenly.
  const angle = 0.6 + goldenAngle * index;
  const way = { x: Math.cos(angle), y: Math.sin(angle) };
  const ball = new Body(plus({ x: field.w / 2, y: field.h / 2 }, times(way, 50 * Math.sqrt(index))));
  ball.baseVelocity = times(way, scene.ballSpeed);
  ball.size = 1 + (index % 3);
  return ball;
}

export const bouncing: SceneRules = {
  field,
  characterHeight: 24,
  viewHeight: 300,
  feeds: ["vx", "vy", "speed", "hitWall", "caught", "bored"],

  start: (scene) => ({
    characters: [newBall(scene, 0), ...Array.from({ length: scene.balls - 1 }, (_, i) => newBall(scene, i + 1))],
  }),

  step({ characters }, scene, { click, move }) {
    const clicked = click && characters.filter((ball) => isAt(ball, click)).pop();
    if (clicked) clicked.caughtStepsLeft = caughtSteps;
    const [steered] = characters;
    if (lengthOf(move) > 0) steered.baseVelocity = times(move, lengthOf(steered.baseVelocity) / lengthOf(move));
    for (const ball of characters) {
      updateTimers(ball, scene);
      roll(ball, scene);
    }
  },

  carry(ball, from, by) {
    ball.at = plus(ball.drive === "keys" ? ball.at : from, by);
    ball.stoppedByWall = bounce(ball);
  },
};
