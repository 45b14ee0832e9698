import { record } from "./clock.js";

// docs/formats.md shows these lines.
const formats = {
  phaser: {
    preload() {
      this.load.multiatlas("hero", "hero.json");
      this.load.animation("hero-anims", "hero.anims.json");
    },
    start(x, y, clip) {
      const sprite = this.add.sprite(x, y, "hero").play(clip);
      return sprite;
    },
  },
  aseprite: {
    preload() {
      this.load.aseprite("hero", "hero.png", "hero.json");
    },
    create() {
      this.anims.createFromAseprite("hero");
    },
    start(x, y, clip) {
      const tag = this.cache.json.get("hero").meta.frameTags.find((each) => each.name === clip);
      const sprite = this.add.sprite(x, y, "hero").play({ key: clip, repeat: tag.repeat ? 0 : -1 });
      return sprite;
    },
  },
};

export async function play({ format, side, background, clips }) {
  const { preload, create, start } = formats[format];
  const scene = await new Promise((ready) => {
    new Phaser.Game({
      type: Phaser.WEBGL,
      width: side,
      height: side,
      backgroundColor: background,
      banner: false,
      audio: { noAudio: true },
      render: { antialias: false, roundPixels: false, preserveDrawingBuffer: true },
      scene: {
        preload,
        create() {
          create?.call(this);
          setTimeout(ready, 0, this);
        },
      },
    });
  });
  const { game } = scene;
  game.loop.stop();

  return clips.map((clip) => {
    const sprite = start.call(scene, side / 2, side / 2, clip.name).setFlipX(clip.mirrored);
    const result = record(clip, {
      advance: (time, step) => game.headlessStep(time, step),
      hasEnded: () => !sprite.anims.isPlaying,
      shoot() {
        game.step(0, 0);
        return game.canvas.toDataURL();
      },
    });
    sprite.destroy();
    return result;
  });
}
