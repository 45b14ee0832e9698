import { Sprite } from "pixi.js";
import type { DrawItem } from "../outfit/draw-list.js";
import type { PixiTextures } from "./asset.js";

/** Draws one item of a draw list. */
export class Part extends Sprite {
  private isPlaced = false;
  /** The angle as it was given. Setting it may allocate, so that waits for a change. */
  private turn = 0;

  show(item: DrawItem | null, textures: PixiTextures): void {
    const texture = item ? textures.of(item) : textures.blank;
    if (texture === this.texture) return;
    this.texture = texture;
    if (!item || !(item.isHeld || this.isPlaced)) return;
    this.position.copyFrom(item.centre);
    if (item.angle !== this.turn) this.angle = this.turn = item.angle;
    this.isPlaced = item.isHeld;
  }

  /** A sprite's bounds are those of its untrimmed texture. Here the trim alone says where the picture is. */
  protected override updateBounds(): void {
    const { minX, minY, maxX, maxY } = this.visualBounds;
    this._bounds.set(minX, minY, maxX, maxY);
  }
}
