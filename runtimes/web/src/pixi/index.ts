// The runtime for PixiJS 8.
export type { AssetOptions } from "../engine/asset.js";
export * from "../index.js";
export { FlipbookAsset, loadFlipbook } from "./asset.js";
export { FlipbookSprite, type FlipbookSpriteOptions } from "./sprite.js";
