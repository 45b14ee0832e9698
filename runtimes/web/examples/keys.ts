// The keyboard, and the page's buttons that stand for keys on a phone.
const held = new Set<string>();
const pressed = new Set<string>();

function press(code: string): void {
  if (!held.has(code)) pressed.add(code);
  held.add(code);
}

addEventListener("keydown", (event) => {
  if (event.code.startsWith("Arrow")) event.preventDefault();
  press(event.code);
});
addEventListener("keyup", (event) => held.delete(event.code));
addEventListener("blur", () => held.clear());
for (const button of document.querySelectorAll("button")) {
  button.addEventListener("pointerdown", () => press(button.value));
  button.addEventListener("click", (event) => event.detail === 0 && pressed.add(button.value)); // By Enter or Space.
  for (const end of ["pointerup", "pointerleave"]) button.addEventListener(end, () => held.delete(button.value));
}

export function isHeld(code: string): boolean {
  return held.has(code);
}

/** True once for each press. */
export function wasPressed(code: string): boolean {
  return pressed.delete(code);
}
