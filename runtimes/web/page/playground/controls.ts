// Turns keys, touches and a gamepad into the input for one step of the playground.
import type { Point } from "../../src/index.js";
import { clamp, plus, zero } from "../geometry.js";
import type { Steering } from "../scenes/scene.js";
import type { KeyBinding } from "../settings.js";

/** What a key or button does while it is down. */
export interface Action {
  readonly move?: Point;
  readonly jumps?: boolean;
  readonly parameters?: readonly string[];
}

type KeyPress = Pick<KeyboardEvent, "key" | "code" | "shiftKey">;

const [left, right, down] = [{ move: { x: -1, y: 0 } }, { move: { x: 1, y: 0 } }, { move: { x: 0, y: 1 } }];
const up = { move: { x: 0, y: -1 }, jumps: true };
/** By their places on the keyboard, so that WASD keeps its shape on any layout. */
const movingKeys = new Map<string, Action>([
  ["ArrowLeft", left],
  ["KeyA", left],
  ["ArrowRight", right],
  ["KeyD", right],
  ["ArrowUp", up],
  ["KeyW", up],
  ["ArrowDown", down],
  ["KeyS", down],
]);
const otherSpellings = new Map([
  [" ", "Space"],
  ["Escape", "Esc"],
  ["PageUp", "Page Up"],
  ["PageDown", "Page Down"],
]);

/** The name that the editor has for a key. A letter beyond ASCII, or a shifted digit, goes by its place. */
function keyName({ key, code, shiftKey }: KeyPress): string {
  const place = /^(?:Key|Digit)(.)$/.exec(code)?.[1];
  if (place && (!/^[ -~]$/.test(key) || (code.startsWith("Digit") && shiftKey))) return place;
  return otherSpellings.get(key) ?? (key.length === 1 ? key.toUpperCase() : key.replace("Arrow", ""));
}

/** A press is kept until a step has seen it, however soon it is let go. */
export class Controls {
  private readonly held = new Map<string, Action>();
  private readonly pressed = new Map<string, Action>();
  private click: Point | null = null;

  constructor(
    readonly bindings: readonly KeyBinding[],
    readonly jumps: boolean,
  ) {}

  /** A key that is bound to a parameter no longer moves the character. */
  actionOfKey(event: KeyPress): Action | undefined {
    const name = keyName(event);
    const parameters = this.bindings.filter(({ key }) => key === name).map(({ parameter }) => parameter);
    if (parameters.length > 0) return { parameters };
    return this.jumps && name === "Space" ? { jumps: true } : movingKeys.get(event.code);
  }

  /** `source` names a key, finger or button. It holds one action at a time, and none once it is let go. */
  hold(source: string, action: Action | null): void {
    if (!action) {
      this.held.delete(source);
      return;
    }
    if (!this.held.has(source)) this.pressed.set(source, action);
    this.held.set(source, action);
  }

  releaseAll(): void {
    this.held.clear();
  }

  clickAt(inScene: Point): void {
    this.click = inScene;
  }

  /** Whether an action that is down passes the test. */
  isDown(test: (action: Action) => boolean | undefined): boolean {
    return this.down().some(test);
  }

  wasPressed(parameter: string): boolean {
    return [...this.pressed.values()].some((action) => action.parameters?.includes(parameter));
  }

  steering(): Steering {
    const { x, y } = this.down().reduce((sum, action) => plus(sum, action.move ?? zero), zero);
    const jump = [...this.pressed.values()].some((action) => action.jumps);
    return { move: { x: clamp(x, -1, 1), y: clamp(y, -1, 1) }, jump, click: this.click };
  }

  endStep(): void {
    this.pressed.clear();
    this.click = null;
  }

  private down(): Action[] {
    return [...new Map([...this.pressed, ...this.held]).values()];
  }
}
