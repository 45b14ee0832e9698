import { groupD8, ImageSource, Rectangle, Texture, type TextureSource } from "pixi.js";
import { entryAt } from "../descriptor/types.js";
import { Asset, type AssetOptions, Textures } from "../engine/asset.js";
import { cornerOf } from "../engine/placing.js";
import { type LoadedExport, loadExport } from "../loading/load.js";
import type { DrawItem } from "../outfit/draw-list.js";

function mirroringOf({ flipX, flipY }: DrawItem): number {
  if (flipX) return flipY ? groupD8.W : groupD8.MIRROR_HORIZONTAL;
  return flipY ? groupD8.MIRROR_VERTICAL : groupD8.E;
}

/** A texture holds an item's flips and place, so that a change of frame leaves the transforms alone. */
export class PixiTextures extends Textures<Texture> {
  /** For a child with nothing to show. Hiding it would make PixiJS rebuild its batches. */
  readonly blank: Texture;
  private readonly sources: readonly TextureSource[];

  constructor({ descriptor, images }: LoadedExport, smooth: boolean) {
    super(descriptor);
    this.sources = images.map((resource) => new ImageSource({ resource, scaleMode: smooth ? "linear" : "nearest" }));
    const source = this.sources[0] ?? Texture.EMPTY.source;
    this.blank = new Texture({ source, frame: new Rectangle(), trim: new Rectangle() });
  }

  destroy(): void {
    for (const each of [this.blank, ...this.made.values(), ...this.sources]) each.destroy();
  }

  protected make(item: DrawItem): Texture {
    const { rect } = item;
    const corner = cornerOf(item);
    return new Texture({
      source: entryAt(this.sources, item.image),
      frame: new Rectangle(rect.x, rect.y, rect.w, rect.h),
      trim: new Rectangle(corner.x, corner.y, rect.w, rect.h),
      rotate: mirroringOf(item),
    });
  }
}

/** A loaded export, which any number of sprites share. */
export class FlipbookAsset extends Asset<PixiTextures> {
  constructor(loaded: LoadedExport, options: AssetOptions = {}) {
    super(loaded, options, (each) => new PixiTextures(each, options.smooth ?? false));
  }
}

/**
 * Fetches a descriptor and its images.
 * @throws DescriptorError
 */
export async function loadFlipbook(url: string | URL, options: AssetOptions = {}): Promise<FlipbookAsset> {
  return new FlipbookAsset(await loadExport(url), options);
}
