import type { Descriptor } from "../descriptor/descriptor.js";
import type { LoadedExport } from "../loading/load.js";
import { watch, type WatchOptions } from "../loading/watch.js";
import type { DrawItem } from "../outfit/draw-list.js";

export interface AssetOptions {
  /** Takes each new export while the game runs. It fetches the files again and again, so it is for development. */
  readonly watch?: boolean | WatchOptions;
  /** Blends neighbouring pixels when scaling. By default pixels stay crisp. */
  readonly smooth?: boolean;
}

/** An export as one engine's textures. */
export abstract class Textures<Texture> {
  protected readonly made = new Map<DrawItem, Texture>();

  constructor(readonly descriptor: Descriptor) {}

  of(item: DrawItem): Texture {
    if (item.textureOwner !== this) {
      if (!this.made.has(item)) this.made.set(item, this.make(item));
      item.texture = this.made.get(item);
      item.textureOwner = this;
    }
    return item.texture as Texture;
  }

  abstract destroy(): void;

  protected abstract make(item: DrawItem): Texture;
}

/** A loaded export, which any number of sprites share. */
export class Asset<T extends Textures<unknown>> {
  /** @internal */
  textures: T;
  /** @internal */
  readonly sprites = new Set<{ takeNewExport(): void }>();
  private readonly stopWatching: (() => void) | null;

  protected constructor(
    loaded: LoadedExport,
    options: AssetOptions,
    private readonly makeTextures: (loaded: LoadedExport) => T,
  ) {
    this.textures = makeTextures(loaded);
    const watching = options.watch === true ? {} : options.watch;
    this.stopWatching = watching ? watch(loaded, (next) => this.replace(next), watching) : null;
  }

  get descriptor(): Descriptor {
    return this.textures.descriptor;
  }

  /** Moves all its sprites to another export. Each keeps its state, time, parameters and outfit. */
  replace(loaded: LoadedExport): void {
    const old = this.textures;
    this.textures = this.makeTextures(loaded);
    for (const sprite of this.sprites) sprite.takeNewExport();
    old.destroy();
  }

  /** Stops watching and frees the textures. Destroy its sprites first. */
  destroy(): void {
    this.stopWatching?.();
    this.textures.destroy();
  }
}
