import * as Phaser from "phaser";
import { FlipbookSprite } from "../../src/phaser/index.js";
import { expected } from "./expected.js";
import { background, type StageOptions } from "./stage.js";

/** A game with one scene, whose loop is stopped. */
export async function openScene({ size: [width, height], usesCanvas }: StageOptions): Promise<Phaser.Scene> {
  const scene = await new Promise<Phaser.Scene>((resolve) => {
    new Phaser.Game({
      type: usesCanvas ? Phaser.CANVAS : Phaser.WEBGL,
      width,
      height,
      backgroundColor: background,
      banner: false,
      audio: { noAudio: true },
      physics: { default: "arcade" },
      render: { antialiasGL: false, roundPixels: false, preserveDrawingBuffer: true },
      scene: {
        create(this: Phaser.Scene) {
          setTimeout(resolve, 0, this);
        },
      },
    });
  });
  scene.game.loop.stop();
  return scene;
}

export function finishLoading(scene: Phaser.Scene): Promise<void> {
  return new Promise((resolve) => scene.load.once(Phaser.Loader.Events.COMPLETE, () => resolve()).start());
}

declare global {
  var scene: Phaser.Scene;
}

globalThis.expected = expected;
globalThis.openStage = async (options) => {
  globalThis.scene = await openScene(options);
  return {
    load(url, assetOptions) {
      scene.load.flipbook(url, url, assetOptions);
      return finishLoading(scene);
    },
    add: (url, x, y) => scene.add.flipbook(x, y, url),
    transform(sprite, scaleX, scaleY, angle) {
      if (sprite instanceof FlipbookSprite) sprite.setScale(scaleX, scaleY).setAngle(angle);
    },
    tick: (milliseconds) => scene.game.headlessStep(0, milliseconds),
    draw() {
      scene.game.step(0, 0);
      return scene.game.canvas;
    },
  };
};
