import { FlipbookSprite, loadFlipbook } from "flipbook-runtime/pixi";
import { Application, Graphics } from "pixi.js";
import { startGame, world } from "./platformer.js";

const app = new Application();
await app.init({
  width: world.width * world.zoom,
  height: world.height * world.zoom,
  background: world.sky,
  roundPixels: true,
  sharedTicker: true,
});
document.getElementById("game")?.append(app.canvas);
app.stage.scale.set(world.zoom);

const asset = await loadFlipbook("hero.json", { watch: true });
const [dummy, hero] = [new FlipbookSprite(asset), new FlipbookSprite(asset)];
dummy.position.set(160, world.ground);
hero.position.set(60, world.ground);
app.stage.addChild(new Graphics().rect(0, world.ground, world.width, world.height).fill(world.soil), dummy, hero);

const tick = startGame(hero, dummy);
app.ticker.add(({ deltaMS }) => tick(deltaMS / 1000));
