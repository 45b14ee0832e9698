import { groupD8, ImageSource, Rectangle, Texture } from "pixi.js";
import type { Descriptor } from "../descriptor/descriptor.js";
import { entryAt } from "../descriptor/types.js";
import { Asset, type AssetOptions, type Textures } from "../engine/asset.js";
import { type LoadedExport, loadExport } from "../loading/load.js";
import type { DrawItem } from "../outfit/draw-list.js";

function mirroringOf({ flipX, flipY }: DrawItem): number {
  if (flipX) return flipY ? groupD8.W : groupD8.MIRROR_HORIZONTAL;
  return flipY ? groupD8.MIRROR_VERTICAL : groupD8.E;
}

/** A texture holds an item's flips and place, so that a change of frame leaves the transforms alone. */
export class PixiTextures implements Textures {
  readonly descriptor: Descriptor;
  /** For a child with nothing to show. Hiding it would make PixiJS rebuild its batches. */
  readonly blank: Texture;
  private readonly sources: readonly ImageSource[];
  private readonly textures = new Map<DrawItem, Texture>();

  constructor({ descriptor, images }: LoadedExport, smooth: boolean) {
    this.descriptor = descriptor;
    this.sources = images.map((resource) => new ImageSource({ resource, scaleMode: smooth ? "linear" : "nearest" }));
    this.blank = new Texture({ source: this.sources[0] ?? Texture.EMPTY.source, frame: new Rectangle() });
  }

  of(item: DrawItem): Texture {
    return this.textures.get(item) ?? this.add(item);
  }

  destroy(): void {
    for (const each of [this.blank, ...this.textures.values(), ...this.sources]) each.destroy();
  }

  private add(item: DrawItem): Texture {
    const { rect, dest, centre } = item;
    const texture = new Texture({
      source: entryAt(this.sources, item.image),
      frame: new Rectangle(rect.x, rect.y, rect.w, rect.h),
      rotate: mirroringOf(item),
      defaultAnchor: { x: (centre.x - dest.x) / rect.w, y: (centre.y - dest.y) / rect.h },
    });
    this.textures.set(item, texture);
    return texture;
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
