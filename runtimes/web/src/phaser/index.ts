// The runtime for Phaser 3 and 4. Importing it adds `this.load.flipbook` and `this.add.flipbook` to every scene.
import * as Phaser from "phaser";
import type { AssetOptions } from "../engine/asset.js";
import { FlipbookFile } from "./file.js";
import { FlipbookSprite } from "./sprite.js";

export type { AssetOptions } from "../engine/asset.js";
export * from "../index.js";
export { FlipbookAsset } from "./asset.js";
export { FlipbookSprite } from "./sprite.js";

/* eslint-disable @typescript-eslint/no-namespace -- Phaser's types are namespaces. */
declare global {
  namespace Phaser.Loader {
    interface LoaderPlugin {
      /** Queues a Flipbook descriptor and its images. Without a `url` it is the key and `.json`. */
      flipbook(key: string, url?: string, options?: AssetOptions): this;
    }
  }
  namespace Phaser.GameObjects {
    interface GameObjectFactory {
      /** Adds a sprite that plays what `this.load.flipbook` has loaded under that key. */
      flipbook(x: number, y: number, key: string): FlipbookSprite;
    }
  }
}

function load(
  this: Phaser.Loader.LoaderPlugin,
  key: string,
  url?: string,
  options: AssetOptions = {},
): Phaser.Loader.LoaderPlugin {
  this.addFile(new FlipbookFile(this, key, url, options));
  return this;
}

function add(this: Phaser.GameObjects.GameObjectFactory, x: number, y: number, key: string): FlipbookSprite {
  return this.existing(new FlipbookSprite(this.scene, x, y, key));
}

// Phaser's registries are emptied when a game is destroyed with its plugins, and miss scenes that exist already.
Phaser.Loader.LoaderPlugin.prototype.flipbook = load;
Phaser.GameObjects.GameObjectFactory.prototype.flipbook = add;
