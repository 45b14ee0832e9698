// A stick for one thumb, and a button for each key for the other.
import type { Point } from "../../src/index.js";
import { make, part } from "../dom.js";
import { lengthOf, times, zero } from "../geometry.js";
import type { Action, Controls } from "../playground/controls.js";

/** In CSS pixels. */
const [deadZone, knobTravel] = [10, 34];

/** Calls `onChange` as the finger that came down on `element` moves, and with null once it lifts. */
function followFinger(element: HTMLElement, onChange: (event: PointerEvent | null) => void): void {
  let finger: number | null = null;
  element.addEventListener("pointerdown", (event) => {
    finger = event.pointerId;
    element.setPointerCapture(finger);
    element.classList.add("down");
    onChange(event);
  });
  element.addEventListener("pointermove", (event) => {
    if (event.pointerId === finger) onChange(event);
  });
  for (const type of ["pointerup", "pointercancel"] as const) {
    element.addEventListener(type, (event) => {
      if (event.pointerId !== finger) return;
      finger = null;
      element.classList.remove("down");
      onChange(null);
    });
  }
  element.addEventListener("contextmenu", (event) => event.preventDefault());
}

/** One of eight ways at full strength, so that the machine gets the values that keys would give it. */
function arrowKeysFor(push: Point): Point {
  const axis = (along: number): number =>
    Math.abs(along) > lengthOf(push) * Math.sin(Math.PI / 8) ? Math.sign(along) : 0;
  return { x: axis(push.x), y: axis(push.y) };
}

export function showTouchPad(controls: Controls, onUse: () => void): void {
  const hold = (source: string, action: Action | null): void => {
    controls.hold(source, action);
    if (action) onUse();
  };
  const stick = part("#stick", HTMLElement);
  const knob = part("#stick span", HTMLElement);
  stick.classList.toggle("sideways", controls.jumps);
  followFinger(stick, (event) => {
    const { x, y, width, height } = stick.getBoundingClientRect();
    const push = event
      ? { x: event.clientX - x - width / 2, y: controls.jumps ? 0 : event.clientY - y - height / 2 }
      : zero;
    const shown = times(push, Math.min(1, knobTravel / lengthOf(push)));
    knob.style.transform = `translate(${shown.x}px, ${shown.y}px)`;
    hold("stick", lengthOf(push) > deadZone ? { move: arrowKeysFor(push) } : null);
  });

  const buttons = controls.bindings.map(({ parameter }): [string, Action] => [parameter, { parameters: [parameter] }]);
  if (controls.jumps) buttons.unshift(["jump", { jumps: true }]);
  buttons.forEach(([name, action], index) => {
    const button = make("button", { title: name }, name);
    followFinger(button, (event) => hold(`button ${index}`, event && action));
    part("#pad-buttons", HTMLElement).append(button);
  });
}
