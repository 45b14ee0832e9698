import { Application, Ticker } from "pixi.js";
import { type FlipbookAsset, FlipbookSprite, loadFlipbook } from "../../src/pixi/index.js";
import { expected } from "./expected.js";
import { background, type StageOptions } from "./stage.js";

/** An application whose tickers are stopped. */
export async function openApplication({ size: [width, height] }: StageOptions): Promise<Application> {
  Ticker.shared.autoStart = false;
  Ticker.shared.minFPS = 0;
  const app = new Application();
  await app.init({ width, height, background, preserveDrawingBuffer: true, autoStart: false });
  return app;
}

export function tick(milliseconds: number): void {
  Ticker.shared.lastTime = 0;
  Ticker.shared.update(milliseconds);
}

globalThis.expected = expected;
globalThis.openStage = async (options) => {
  const app = await openApplication(options);
  const assets = new Map<string, FlipbookAsset>();
  return {
    async load(url, assetOptions) {
      if (!assets.has(url)) assets.set(url, await loadFlipbook(url, assetOptions));
    },
    add(url, x, y) {
      const asset = assets.get(url);
      if (!asset) throw new Error(`${url} is not loaded`);
      const sprite = app.stage.addChild(new FlipbookSprite(asset));
      sprite.position.set(x, y);
      return sprite;
    },
    transform(sprite, scaleX, scaleY, angle) {
      if (sprite instanceof FlipbookSprite) Object.assign(sprite, { angle }).scale.set(scaleX, scaleY);
    },
    tick,
    draw() {
      app.render();
      return app.canvas;
    },
  };
};
