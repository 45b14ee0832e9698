import * as Phaser from "phaser";
import type { AssetOptions } from "../engine/asset.js";
import { type LoadedExport, loadExport } from "../loading/load.js";
import { FlipbookAsset } from "./asset.js";

/** The game's assets by key. One that is removed from it is destroyed, and so are all when the game is. */
export function cacheOf(game: Phaser.Game): Phaser.Cache.BaseCache {
  const known = (game.cache.custom as unknown as Record<string, Phaser.Cache.BaseCache | undefined>).flipbook;
  if (known) return known;
  const cache = game.cache.addCustom("flipbook");
  const assets = new Set<FlipbookAsset>();
  cache.events.on(Phaser.Cache.Events.ADD, (_cache: unknown, _key: string, asset: FlipbookAsset) => assets.add(asset));
  cache.events.on(Phaser.Cache.Events.REMOVE, (_cache: unknown, _key: string, asset: FlipbookAsset) => {
    if (assets.delete(asset)) asset.destroy();
  });
  game.events.once(Phaser.Core.Events.DESTROY, () => assets.forEach((asset) => asset.destroy()));
  return cache;
}

/** A descriptor and its images, as one file in the loader's queue. */
export class FlipbookFile extends Phaser.Loader.File {
  constructor(
    loader: Phaser.Loader.LoaderPlugin,
    key: string,
    url: string | undefined,
    private readonly options: AssetOptions,
  ) {
    super(loader, { type: "flipbook", cache: cacheOf(loader.systems.game), extension: "json", key, url });
  }

  override load(): void {
    const { loader } = this;
    const { headers, withCredentials } = loader.xhr;
    this.state = Phaser.Loader.FILE_LOADING;
    this.src = Phaser.Loader.GetURL(this, loader.baseURL);
    const init: RequestInit = {
      headers: headers as HeadersInit,
      credentials: withCredentials ? "include" : "same-origin",
    };
    const succeed = (loaded: LoadedExport): void => this.finish(loader, loaded);
    const fail = (error: Error): void => {
      console.error(`Flipbook: ${error.message}`);
      this.finish(loader, null);
    };
    loadExport(this.src, init).then(succeed, fail);
  }

  private finish(loader: Phaser.Loader.LoaderPlugin, loaded: LoadedExport | null): void {
    // The scene may have stopped, or the game have been destroyed, in the meantime.
    if (!loader.isLoading()) return;
    if (loaded && !this.hasCacheConflict()) this.data = new FlipbookAsset(loader.textureManager, loaded, this.options);
    this.state = Phaser.Loader.FILE_LOADED;
    loader.nextFile(this, loaded !== null);
  }
}
