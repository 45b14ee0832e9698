import type * as Phaser from "phaser";
import { load } from "../../src/index.js";
import { finishLoading, openScene } from "../stage/phaser.js";
import { clipName, fileOf, placeOf, spriteCount, spriteScale, stageSize, start } from "./crowd.js";

async function addOwnSprites(scene: Phaser.Scene): Promise<Phaser.GameObjects.Sprite[]> {
  const descriptor = await load(fileOf("own"));
  const clip = descriptor.findClip(clipName);
  scene.load.image("sheet", descriptor.images[0]?.file);
  await finishLoading(scene);
  const frames = (clip?.frames ?? []).map(({ index, sprite: { rect } }) => {
    scene.textures.get("sheet").add(index, 0, rect.x, rect.y, rect.w, rect.h);
    return { key: "sheet", frame: index };
  });
  scene.anims.create({ key: clipName, frames, duration: 600, repeat: -1 });
  return Array.from({ length: spriteCount }, (_, index) => {
    const sprite = scene.add
      .sprite(...placeOf(index), "sheet", 0)
      .setScale(spriteScale)
      .play(clipName);
    sprite.anims.update(0, (1000 * index) / spriteCount);
    return sprite;
  });
}

globalThis.makeCrowd = async (kind) => {
  const scene = await openScene({ size: stageSize });
  const loop = {
    animate: (milliseconds: number) => scene.game.headlessStep(0, milliseconds),
    animateAndDraw: (milliseconds: number) => scene.game.step(0, milliseconds),
  };
  if (kind === "own") {
    const [first] = await addOwnSprites(scene);
    return { ...loop, sprites: [], shown: () => first?.frame };
  }
  scene.load.flipbook("character", fileOf(kind));
  await finishLoading(scene);
  const sprites = Array.from({ length: spriteCount }, (_, index) => scene.add.flipbook(...placeOf(index), "character"));
  for (const [index, sprite] of sprites.entries()) start(sprite.setScale(spriteScale), kind, index);
  return { ...loop, sprites, shown: () => sprites[0]?.pose };
};
