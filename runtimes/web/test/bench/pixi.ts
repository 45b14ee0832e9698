import { AnimatedSprite, Assets, type Container, Rectangle, Texture } from "pixi.js";
import { FlipbookSprite, load, loadFlipbook } from "../../src/pixi/index.js";
import { openApplication, tick } from "../stage/pixi.js";
import { clipName, fileOf, placeOf, spriteCount, spriteScale, stageSize, start } from "./crowd.js";

/** Their frames all last equally long, which is the quicker of the two ways that PixiJS has. */
async function makeOwnSprites(): Promise<AnimatedSprite[]> {
  const descriptor = await load(fileOf("own"));
  const { source } = await Assets.load<Texture>(descriptor.images[0]?.file ?? "");
  source.scaleMode = "nearest";
  const textures = (descriptor.findClip(clipName)?.frames ?? []).map(
    ({ sprite: { rect } }) => new Texture({ source, frame: new Rectangle(rect.x, rect.y, rect.w, rect.h) }),
  );
  return Array.from({ length: spriteCount }, (_, index) => {
    const sprite = new AnimatedSprite({ textures, animationSpeed: textures.length / 36 });
    sprite.gotoAndPlay(((textures.length - 1) * index) / spriteCount);
    return sprite;
  });
}

globalThis.makeCrowd = async (kind) => {
  const app = await openApplication({ size: stageSize });
  const place = (sprite: Container, index: number): void => {
    app.stage.addChild(sprite).scale.set(spriteScale);
    sprite.position.set(...placeOf(index));
  };
  const animateAndDraw = (milliseconds: number): void => {
    tick(milliseconds);
    app.render();
  };
  if (kind === "own") {
    const own = await makeOwnSprites();
    own.forEach(place);
    return { animate: tick, animateAndDraw, sprites: [], shown: () => own[0]?.texture };
  }
  const asset = await loadFlipbook(fileOf(kind));
  const sprites = Array.from({ length: spriteCount }, () => new FlipbookSprite(asset));
  sprites.forEach(place);
  for (const [index, sprite] of sprites.entries()) start(sprite, kind, index);
  return { animate: tick, animateAndDraw, sprites, shown: () => sprites[0]?.pose };
};
