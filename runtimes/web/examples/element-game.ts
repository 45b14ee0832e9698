// A platformer without an engine: the character is an element, and CSS moves it. Lengths are CSS pixels.
import "flipbook-runtime/element";
import { isHeld, wasPressed } from "./keys.js";

const [ground, runSpeed, jumpSpeed, gravity] = [300, 240, 660, 1920];
const triggers = { KeyJ: "attack", KeyK: "celebrate", KeyL: "die" };
const statesThatStandStill = ["celebrate", "die", "explode"];

const [hero, game] = [document.querySelector("flipbook-player"), document.getElementById("game")];
if (!hero || !game) throw new Error("The page has no game.");
const display = (id: string, text: string): void => document.getElementById(id)?.replaceChildren(text);
hero.addEventListener("stateenter", (event) => display("state", event.detail.name));
hero.addEventListener("frameevent", (event) => display("event", event.detail.name));

let [x, y, vy, lastTime] = [120, ground, 0, 0];

const tick = (time: number): void => {
  const seconds = Math.min((time - lastTime) / 1000, 0.1);
  lastTime = time;
  const canMove = !statesThatStandStill.includes(hero.character?.stateName ?? "");
  const vx = canMove ? runSpeed * (Number(isHeld("ArrowRight")) - Number(isHeld("ArrowLeft"))) : 0;
  vy = y < ground ? vy + gravity * seconds : 0;
  if (wasPressed("ArrowUp") && canMove && y === ground) vy = -jumpSpeed;
  x = Math.min(Math.max(x + vx * seconds, 30), game.clientWidth - 30);
  y = Math.min(y + vy * seconds, ground);

  // The game only reports what happens. The machine picks the clip.
  hero.set("speed", Math.abs(vx));
  hero.set("vy", vy);
  hero.set("onGround", y === ground && vy >= 0);
  hero.face(vx, 0);
  for (const [key, trigger] of Object.entries(triggers)) if (wasPressed(key)) hero.fire(trigger);
  if (wasPressed("KeyB")) hero.boxes = !hero.boxes;

  const feet = hero.toPixels({ x: 0, y: 0 });
  if (feet) Object.assign(hero.style, { left: `${x - feet.x}px`, top: `${y - feet.y}px` });
  requestAnimationFrame(tick);
};
requestAnimationFrame(tick);
