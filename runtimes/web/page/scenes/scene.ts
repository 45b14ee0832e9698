// How things move in each kind of scene, by the rules of the editor's playground in app/editor/playground.
import type { Point, Rect } from "../../src/index.js";
import { lengthOf, zero } from "../geometry.js";
import type { Scene } from "../settings.js";

export const stepsInSecond = 60;
export const stepSeconds = 1 / stepsInSecond;

/** The user's input for one step. */
export interface Steering {
  /** Each axis runs from -1 to 1. */
  readonly move: Point;
  readonly jump: boolean;
  /** In the scene's coordinates. */
  readonly click: Point | null;
}

/** What moves a body. In the platformer, only root motion that goes up or down takes over from gravity too. */
export type Drive = "keys" | "clip" | "clipWithHeight";

export class Body {
  /** After walls and its state's `movement`. Under root motion, the one that the keys ask for. */
  velocity = zero;
  /** The direction it tries to move in. Zero keeps its facing. */
  heading = zero;
  /** A ball's velocity at full movement. */
  baseVelocity = zero;
  /** Relative to `at`. */
  shape: Rect = { x: 0, y: 0, w: 0, h: 0 };
  /** Its scale, relative to the main character's. */
  size = 1;
  movement = 1;
  drive: Drive = "keys";
  /** Root motion has run into a wall. The next step reports it as `hitWall`. */
  stoppedByWall = false;
  /** Root motion kept it in the air in the last step. */
  heldUp = false;
  onGround = true;
  hitWall = false;
  caught = false;
  bored = false;
  /** Steps left in which an early jump press still counts. */
  jumpBufferSteps = 0;
  caughtStepsLeft = 0;
  uncaughtSteps = 0;

  /** `at` is where its pivot is. */
  constructor(public at: Point) {}

  noteWall(hit: boolean): void {
    this.hitWall = hit || this.stoppedByWall;
    this.stoppedByWall = false;
  }
}

export interface Stage {
  /** The main character comes first. */
  readonly characters: readonly [Body, ...Body[]];
  readonly chaser?: Body;
}

export type FedParameter = "vx" | "vy" | "speed" | "onGround" | "hitWall" | "caught" | "bored";

export interface SceneRules {
  readonly field: Rect;
  /** The cell height that suits the scene. */
  readonly characterHeight: number;
  /** The least height that the camera shows. */
  readonly viewHeight: number;
  readonly feeds: readonly FedParameter[];
  start(scene: Scene): Stage;
  step(stage: Stage, scene: Scene, steering: Steering): void;
  /**
   * Moves a character by root motion, as far as the walls allow. `from` is its place before the step: if its clip has
   * only just taken over, what the keys did in that step is taken back.
   */
  carry(body: Body, from: Point, by: Point): void;
}

export function fedValue(body: Body, parameter: FedParameter): number {
  if (parameter === "vx") return body.velocity.x;
  if (parameter === "vy") return body.velocity.y;
  return parameter === "speed" ? lengthOf(body.velocity) : Number(body[parameter]);
}
