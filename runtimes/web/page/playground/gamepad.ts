import { lengthOf, same, zero } from "../geometry.js";
import type { Controls } from "./controls.js";

const deadZone = 0.25;
/** The standard layout's d-pad. The buttons before it are free for actions. */
const [up, down, left, right] = [12, 13, 14, 15];

function firstGamepad(): Gamepad | undefined {
  try {
    return navigator.getGamepads().find((pad) => pad !== null);
  } catch {
    return undefined; // A browser refuses gamepads to a page in a frame, or on a plain http server.
  }
}

/** The stick moves, the first button jumps, and the next ones stand for the bound keys in order. */
export function readGamepad(controls: Controls): void {
  const pad = firstGamepad();
  const isDown = (button: number): boolean => pad?.buttons[button]?.pressed ?? false;
  const axis = (less: number, more: number): number => Number(isDown(more)) - Number(isDown(less));
  const stick = { x: pad?.axes[0] ?? 0, y: pad?.axes[1] ?? 0 };
  const move = lengthOf(stick) > deadZone ? stick : { x: axis(left, right), y: axis(up, down) };
  controls.hold("gamepad stick", same(move, zero) ? null : { move });
  controls.hold("gamepad 0", isDown(0) ? { jumps: true } : null);
  controls.bindings.slice(0, up - 1).forEach(({ parameter }, index) => {
    controls.hold(`gamepad ${index + 1}`, isDown(index + 1) ? { parameters: [parameter] } : null);
  });
}
