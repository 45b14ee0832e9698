import { record } from "./clock.js";

export async function play({ side, background, clips }) {
  const app = new PIXI.Application();
  await app.init({ width: side, height: side, background, preserveDrawingBuffer: true, autoStart: false });

  // docs/formats.md shows the lines that load the sheet and start a sprite.
  PIXI.TextureSource.defaultOptions.scaleMode = "nearest";
  const first = await PIXI.Assets.load("hero.json");

  const start = (clip) => {
    const sheet = [first, ...first.linkedSheets].find((page) => clip in page.animations);
    const { fps, loop } = sheet.data.meta.clips[clip];
    const sprite = new PIXI.AnimatedSprite({ textures: sheet.animations[clip], animationSpeed: fps / 60, loop });
    sprite.play();
    return sprite;
  };

  return clips.map((clip) => {
    const sprite = app.stage.addChild(start(clip.name));
    sprite.position.set(side / 2);
    sprite.scale.x = clip.mirrored ? -1 : 1;
    const result = record(clip, {
      advance: (_, step) => sprite.update({ deltaTime: step * PIXI.Ticker.targetFPMS }),
      hasEnded: () => !sprite.playing,
      shoot() {
        app.render();
        return app.canvas.toDataURL();
      },
    });
    sprite.destroy();
    return result;
  });
}
