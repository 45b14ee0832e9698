import * as Phaser from "phaser";
import type { Descriptor } from "../descriptor/descriptor.js";
import { entryAt, type Rect } from "../descriptor/types.js";
import { Asset, type AssetOptions, Textures } from "../engine/asset.js";
import { cornerOf } from "../engine/placing.js";
import type { LoadedExport } from "../loading/load.js";
import type { DrawItem } from "../outfit/draw-list.js";

/** Phaser 4 flips an image as it uploads it, which WebGL does for a canvas but not for a bitmap. */
function toCanvas(image: ImageBitmap): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement("canvas"), { width: image.width, height: image.height });
  canvas.getContext("2d")?.drawImage(image, 0, 0);
  return canvas;
}

/** The untrimmed cell of the first frame that a character shows, with its pivot as x and y. */
function firstCellOf({ machine: { start }, clips }: Descriptor): Rect {
  const frame = (start?.clips[0]?.clip ?? start?.clip ?? clips[0])?.frames[0];
  const { x, y } = frame?.pivot ?? { x: 0, y: 0 };
  return { x, y, w: Math.max(frame?.sprite.size.w ?? 0, 1), h: Math.max(frame?.sprite.size.h ?? 0, 1) };
}

/** Each item is a frame trimmed from one and the same cell. So a sprite's size and origin, and its body, stay still. */
export class PhaserTextures extends Textures<Phaser.Textures.Frame> {
  /** Draws nothing, and has the size of the cell. */
  readonly blank: Phaser.Textures.Frame;
  private readonly textures: readonly Phaser.Textures.Texture[];

  constructor(
    manager: Phaser.Textures.TextureManager,
    { descriptor, images, url }: LoadedExport,
    readonly cell: Rect,
    smooth: boolean,
  ) {
    super(descriptor);
    this.textures = images.map((image, index) => {
      const texture = new Phaser.Textures.Texture(manager, `flipbook ${url} ${index}`, [toCanvas(image)]);
      texture.add("__BASE", 0, 0, 0, image.width, image.height);
      texture.setFilter(smooth ? Phaser.Textures.FilterMode.LINEAR : Phaser.Textures.FilterMode.NEAREST);
      return texture;
    });
    this.blank = this.makeFrame(this.textures[0] ?? manager.get("__DEFAULT"), { x: 0, y: 0, w: 0, h: 0 }, 0, 0);
  }

  destroy(): void {
    for (const texture of this.textures) texture.destroy();
  }

  /** Phaser mirrors about the position, so a flipped item is given the place that it has before that. */
  protected make(item: DrawItem): Phaser.Textures.Frame {
    const corner = cornerOf(item);
    const left = item.flipX ? -corner.x - item.rect.w : corner.x;
    const top = item.flipY ? -corner.y - item.rect.h : corner.y;
    return this.makeFrame(entryAt(this.textures, item.image), item.rect, left, top);
  }

  private makeFrame(
    texture: Phaser.Textures.Texture,
    { x, y, w, h }: Rect,
    left: number,
    top: number,
  ): Phaser.Textures.Frame {
    const { cell } = this;
    const frame = new Phaser.Textures.Frame(texture, "flipbook", 0, x, y, w, h);
    frame.setTrim(cell.w, cell.h, cell.x + left, cell.y + top, w, h);
    frame.customPivot = true;
    frame.pivotX = cell.x / cell.w;
    frame.pivotY = cell.y / cell.h;
    return frame;
  }
}

/** A loaded export, which any number of sprites share. `this.load.flipbook` makes one. */
export class FlipbookAsset extends Asset<PhaserTextures> {
  constructor(manager: Phaser.Textures.TextureManager, loaded: LoadedExport, options: AssetOptions = {}) {
    const cell = firstCellOf(loaded.descriptor);
    super(loaded, options, (each) => new PhaserTextures(manager, each, cell, options.smooth ?? false));
  }
}
