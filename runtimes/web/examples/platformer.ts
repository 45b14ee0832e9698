// The game, which is the same in both engines. Lengths are in the art's pixels.
import type { FlipbookSprite as PhaserSprite } from "flipbook-runtime/phaser";
import type { FlipbookSprite as PixiSprite } from "flipbook-runtime/pixi";
import { isHeld, wasPressed } from "./keys.js";

type Sprite = PhaserSprite | PixiSprite;

export const world = { width: 240, height: 120, ground: 100, zoom: 4, sky: 0x303040, soil: 0x22222e };
const [runSpeed, jumpSpeed, gravity] = [80, 220, 640];
const triggers = { KeyJ: "attack", KeyK: "celebrate", KeyL: "die" };
const statesThatStandStill = ["celebrate", "die", "explode"];

function display(id: string, text: string): void {
  const output = document.getElementById(id);
  if (output && output.textContent !== text) output.textContent = text;
}

/** Returns the function to call with each tick's seconds. */
export function startGame(hero: Sprite, dummy: Sprite): (seconds: number) => void {
  let vy = 0;
  let hits = 0;
  let hasHit = false;
  dummy.play("dummy");

  return (seconds) => {
    const canMove = !statesThatStandStill.includes(hero.stateName);
    const vx = canMove ? runSpeed * (Number(isHeld("ArrowRight")) - Number(isHeld("ArrowLeft"))) : 0;
    vy = hero.y < world.ground ? vy + gravity * seconds : 0;
    if (wasPressed("ArrowUp") && canMove && hero.y === world.ground) vy = -jumpSpeed;
    hero.x = Math.min(Math.max(hero.x + vx * seconds, 10), world.width - 10);
    hero.y = Math.min(hero.y + vy * seconds, world.ground);

    // The game only reports what happens. The machine picks the clip.
    hero
      .set("speed", Math.abs(vx))
      .set("vy", vy)
      .set("onGround", hero.y === world.ground && vy >= 0)
      .face(vx, 0);
    for (const [key, trigger] of Object.entries(triggers)) if (wasPressed(key)) hero.fire(trigger);

    const blade = hero.getBox("hit");
    const touches =
      blade && Math.abs(blade.x + blade.width / 2 - dummy.x) < blade.width / 2 + 8 && blade.bottom > dummy.y - 32;
    if (touches && !hasHit) {
      dummy.restart().setFlip(hero.x > dummy.x, false);
      display("hits", String(++hits));
    }
    hasHit = blade !== null && (hasHit || touches === true);
    display("state", hero.stateName);
  };
}
