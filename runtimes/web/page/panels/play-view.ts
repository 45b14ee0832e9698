import type { Character, FlipbookEvent } from "../../src/index.js";
import { part } from "../dom.js";
import type { Look } from "../look.js";
import { Controls } from "../playground/controls.js";
import { readGamepad } from "../playground/gamepad.js";
import { Playground } from "../playground/playground.js";
import type { Settings } from "../settings.js";
import { showInputs } from "./inputs-panel.js";
import { showLegend } from "./legend.js";
import { aimCamera, drawScene } from "./scene-drawing.js";
import { showTouchPad } from "./touch-pad.js";
import type { View } from "./view.js";

/** The machine in its scene, with the keys, touches and fields that drive it. */
export class PlayView implements View {
  private readonly controls: Controls;
  private readonly refreshers: (() => void)[];
  private playground: Playground;

  /** `resume` ends a pause, as any control does. */
  constructor(
    private readonly look: Look,
    private readonly settings: Settings,
    private readonly onEvent: (event: FlipbookEvent) => void,
    private readonly resume: () => void,
  ) {
    this.controls = new Controls(settings.keys, settings.scene.kind === "platformer");
    this.playground = this.newPlayground();
    showTouchPad(this.controls, resume);
    this.refreshers = [
      showLegend(settings.scene.kind, this.controls),
      showInputs(look.descriptor.machine.parameters, {
        isFed: (parameter) => this.playground.fed.some((name) => name === parameter),
        value: (parameter) => this.character.machine.value(parameter),
        set: (parameter, value) => this.playground.set(parameter, value),
      }),
    ];
    addEventListener("keyup", (event) => this.controls.hold(event.code, null));
    addEventListener("blur", () => this.controls.releaseAll());
    const stage = part("#stage", HTMLCanvasElement);
    stage.addEventListener("pointerdown", ({ offsetX, offsetY }) => {
      const { zoom, x, y } = aimCamera(this.playground, stage);
      this.controls.clickAt({ x: (offsetX * devicePixelRatio - x) / zoom, y: (offsetY * devicePixelRatio - y) / zoom });
    });
  }

  get character(): Character {
    return this.playground.main.character;
  }

  get caption(): string {
    return this.character.stateName;
  }

  advance(seconds: number): void {
    readGamepad(this.controls);
    this.playground.advance(seconds);
  }

  draw(context: CanvasRenderingContext2D): void {
    drawScene(context, this.playground, this.settings.scene.kind, this.look);
    for (const refresh of this.refreshers) refresh();
  }

  restart(): void {
    this.controls.endStep();
    this.playground = this.newPlayground();
  }

  keyDown(event: KeyboardEvent): boolean {
    const action = this.controls.actionOfKey(event);
    if (!action) return false;
    this.controls.hold(event.code, action);
    if (!event.repeat) this.resume();
    return true;
  }

  private newPlayground(): Playground {
    return new Playground(this.look.descriptor, this.settings, this.controls, this.onEvent);
  }
}
