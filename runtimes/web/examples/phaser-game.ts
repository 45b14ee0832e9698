import "flipbook-runtime/phaser";
import * as Phaser from "phaser";
import { startGame, world } from "./platformer.js";

class Level extends Phaser.Scene {
  private tick: ((seconds: number) => void) | undefined;

  preload(): void {
    this.load.flipbook("hero", "hero.json", { watch: true });
  }

  create(): void {
    this.cameras.main.setOrigin(0).setZoom(world.zoom);
    this.add.rectangle(0, world.ground, world.width, world.height, world.soil).setOrigin(0);
    const dummy = this.add.flipbook(160, world.ground, "hero");
    this.tick = startGame(this.add.flipbook(60, world.ground, "hero"), dummy);
  }

  override update(_time: number, delta: number): void {
    this.tick?.(delta / 1000);
  }
}

new Phaser.Game({
  parent: "game",
  width: world.width * world.zoom,
  height: world.height * world.zoom,
  backgroundColor: world.sky,
  pixelArt: true,
  audio: { noAudio: true },
  scene: Level,
});
