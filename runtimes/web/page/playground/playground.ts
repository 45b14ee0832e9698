// Runs the machine in a scene, step for step as the editor's playground does.
import { clipBounds } from "../../src/element/bounds.js";
import { Character, type Descriptor, type FlipbookEvent, type Point, type Rect } from "../../src/index.js";
import { lengthOf, same, times, zero } from "../geometry.js";
import { characterPlaying } from "../look.js";
import { bouncing } from "../scenes/bouncing.js";
import { platformer } from "../scenes/platformer.js";
import { type FedParameter, fedValue, type SceneRules, type Stage, stepSeconds } from "../scenes/scene.js";
import { carryChaser, topDown } from "../scenes/top-down.js";
import type { Settings } from "../settings.js";
import { type Actor, driveOf, stepCharacter } from "./actor.js";
import { turnChaser } from "./chaser.js";
import type { Controls } from "./controls.js";
import { Dummy, hasHitBox, hitBoxName } from "./dummy.js";

const secondsBetweenActors = 0.137;

/** What a body was like before a step. */
interface Before {
  readonly at: Point;
  readonly heading: Point;
  readonly fed: readonly number[];
}

function placed({ x, y, w, h }: Rect, scale: number, at = zero): Rect {
  return { x: at.x + x * scale, y: at.y + y * scale, w: w * scale, h: h * scale };
}

/** The scene's own scale, or else a whole number n, or 1/n, that suits the cell. An export's scale changes no size. */
function characterScale({ scene, artScale }: Settings, rules: SceneRules, cell: Rect): number {
  const ratio = rules.characterHeight / Math.max(cell.h / artScale, 1);
  const suited = ratio >= 1 ? Math.round(ratio) : 1 / Math.round(1 / ratio);
  return (scene.scale > 0 ? scene.scale : suited) / artScale;
}

export class Playground {
  readonly rules: SceneRules;
  /** Scene pixels for each pixel of the art. */
  readonly scale: number;
  readonly main: Actor;
  /** The main one comes first. */
  readonly actors: readonly Actor[];
  readonly chaser: Actor | null = null;
  readonly dummy: Dummy | null = null;
  /** The machine's parameters that the scene controls. */
  readonly fed: readonly FedParameter[];

  private readonly stage: Stage;
  private readonly movement: ReadonlyMap<string, number>;
  private readonly heldByKey = new Set<string>();
  private pendingSeconds = 0;

  /** `onEvent` gets the main character's events. */
  constructor(
    private readonly descriptor: Descriptor,
    private readonly settings: Settings,
    private readonly controls: Controls,
    private readonly onEvent: (event: FlipbookEvent) => void,
  ) {
    const { scene } = settings;
    this.rules = { platformer, topDown, bouncing }[scene.kind];
    this.stage = this.rules.start(scene);
    this.movement = new Map(settings.movement.map(({ state, factor }) => [state, factor]));
    this.fed = this.rules.feeds.filter((fed) => descriptor.machine.parameters.some(({ name }) => name === fed));

    const [body, ...others] = this.stage.characters;
    this.main = { body, character: new Character(descriptor) };
    this.actors = [this.main, ...others.map((other) => ({ body: other, character: new Character(descriptor) }))];
    const cell = clipBounds(this.main.character.playhead.clip);
    this.scale = characterScale(settings, this.rules, cell);
    this.actors.forEach((actor, index) => {
      actor.body.shape = placed(cell, this.scale * actor.body.size);
      if (index > 0) actor.character.advance(secondsBetweenActors * index);
    });

    if (this.stage.chaser && scene.chaser[0]) {
      this.chaser = { body: this.stage.chaser, character: characterPlaying(descriptor, scene.chaser[0].clip) };
      this.chaser.body.shape = placed(clipBounds(this.chaser.character.playhead.clip), this.scale);
    }
    if (scene.kind === "platformer" && hasHitBox(descriptor)) {
      this.dummy = new Dummy(scene.dummy === null ? null : characterPlaying(descriptor, scene.dummy));
    }
  }

  advance(seconds: number): void {
    // A screen of 60 Hz ticks a little early or late. Without slack, some frames would get no step and others two.
    const slack = stepSeconds / 8;
    for (
      this.pendingSeconds += seconds;
      this.pendingSeconds > stepSeconds - slack;
      this.pendingSeconds -= stepSeconds
    ) {
      this.step();
    }
  }

  /** Sets a number or a bool of every character, or fires a trigger. */
  set(parameter: string, value: number): void {
    for (const { character } of this.actors) this.setOn(character, parameter, value);
  }

  step(): void {
    const steps = this.actors.map((actor) => ({ actor, before: this.prepare(actor) }));
    if (this.chaser) this.chaser.body.drive = driveOf(this.chaser.character);
    this.rules.step(this.stage, this.settings.scene, this.controls.steering());
    this.applyKeys();
    for (const { actor, before } of steps) this.stepActor(actor, before);
    if (this.chaser) {
      turnChaser(this.chaser, this.settings.scene.chaser);
      carryChaser(this.chaser.body, this.main.body, this.scale * lengthOf(stepCharacter(this.chaser.character)));
    }
    const hit = this.main.character.pose.box(hitBoxName);
    this.dummy?.step(hit ? placed(hit, this.scale, this.main.body.at) : null);
    this.controls.endStep();
  }

  private isTrigger(parameter: string): boolean {
    return this.descriptor.machine.parameters.some(({ name, type }) => name === parameter && type === "trigger");
  }

  private setOn(character: Character, parameter: string, value: number): void {
    if (this.isTrigger(parameter)) character.fire(parameter);
    else character.set(parameter, value);
  }

  private prepare({ body, character }: Actor): Before {
    body.movement = this.movement.get(character.stateName) ?? 1;
    body.drive = driveOf(character);
    return { at: body.at, heading: body.heading, fed: this.fed.map((name) => fedValue(body, name)) };
  }

  /** A bool is set only as its key goes down or up, so it can also be set by hand. */
  private applyKeys(): void {
    for (const { parameter } of this.controls.bindings) {
      if (this.isTrigger(parameter)) {
        if (this.controls.wasPressed(parameter)) this.set(parameter, 1);
        continue;
      }
      const isDown = this.controls.isDown((action) => action.parameters?.includes(parameter));
      if (isDown === this.heldByKey.has(parameter)) continue;
      this.set(parameter, Number(isDown));
      if (isDown) this.heldByKey.add(parameter);
      else this.heldByKey.delete(parameter);
    }
  }

  private stepActor(actor: Actor, before: Before): void {
    const { body, character } = actor;
    this.fed.forEach((name, index) => {
      const value = fedValue(body, name);
      const begins = value !== 0 && before.fed[index] === 0;
      if (begins || !this.isTrigger(name)) this.setOn(character, name, value);
    });
    if (!same(body.heading, before.heading)) character.face(body.heading.x, body.heading.y);
    const moved = stepCharacter(character, actor === this.main ? this.onEvent : undefined);
    body.drive = driveOf(character);
    if (body.drive === "keys" && same(moved, zero)) return;
    this.rules.carry(body, before.at, times(moved, this.scale * body.size));
  }
}
