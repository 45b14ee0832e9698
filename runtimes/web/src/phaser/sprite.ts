import * as Phaser from "phaser";
import { Character } from "../character.js";
import { addControls, type Controls, eventNames } from "../engine/controls.js";
import { placeBox, placePoint } from "../engine/placing.js";
import { bodyOf, type DrawItem } from "../outfit/draw-list.js";
import { countIntoNextFrame, countOff } from "../player/countdown.js";
import type { Handler } from "../player/events.js";
import type { Playhead } from "../player/playhead.js";
import { flicksPerMillisecond, flicksPerSecond } from "../time.js";
import type { FlipbookAsset } from "./asset.js";
import { cacheOf } from "./file.js";
import { addRendering } from "./rendering.js";

const scratch = new Phaser.GameObjects.Components.TransformMatrix();

function findAsset(scene: Phaser.Scene, key: string): FlipbookAsset {
  const asset = cacheOf(scene.sys.game).get(key) as FlipbookAsset | undefined;
  if (!asset) throw new Error(`Flipbook: nothing is loaded as ${JSON.stringify(key)}; see this.load.flipbook`);
  return asset;
}

/* eslint-disable @typescript-eslint/no-unsafe-declaration-merging, @typescript-eslint/no-empty-object-type -- See addControls. */
export interface FlipbookSprite extends Controls {}

/**
 * A game object that plays a character. Its position is the frames' pivot. It is an image, so alpha, tint, depth, input
 * and physics work as they do for one, and apply to all its layers.
 */
export class FlipbookSprite extends Phaser.GameObjects.Image {
  readonly character: Character;
  readonly asset: FlipbookAsset;
  /** @internal */
  isHeard = false;
  /** @internal */
  followsMoves = false;
  /** @internal While Phaser draws an item, `flipX` and `flipY` are that item's. */
  itemBeingDrawn: DrawItem | null = null;
  /** @internal The item whose frame it has, if there is no other to draw. */
  onlyItem: DrawItem | null = null;
  private playhead: Playhead;

  /** `key` is that given to `this.load.flipbook`. */
  constructor(scene: Phaser.Scene, x: number, y: number, key: string | FlipbookAsset) {
    super(scene, x, y, "__DEFAULT");
    this.type = "FlipbookSprite";
    this.asset = typeof key === "string" ? findAsset(scene, key) : key;
    this.character = new Character(this.asset.descriptor);
    this.playhead = this.character.playhead;
    this.asset.sprites.add(this);
    const { cell, blank } = this.asset.textures;
    this.useFrame(blank);
    this.setSize(cell.w, cell.h).setDisplayOrigin(cell.x, cell.y).syncDrawing();
  }

  /** The frame's box of that name in the coordinates of `x` and `y`, or null. Pass `out` to allocate nothing. */
  getBox(name: string, out?: Phaser.Geom.Rectangle): Phaser.Geom.Rectangle | null {
    const box = this.pose.box(name);
    return box ? placeBox(box, this.getLocalTransformMatrix(scratch), out ?? new Phaser.Geom.Rectangle()) : null;
  }

  /** The same for a point. */
  getPoint(name: string, out?: Phaser.Math.Vector2): Phaser.Math.Vector2 | null {
    const point = this.pose.point(name);
    return point ? placePoint(point, this.getLocalTransformMatrix(scratch), out ?? new Phaser.Math.Vector2()) : null;
  }

  /** Moves time on and emits the events. The scene does this while the sprite is active. */
  advance(seconds: number): void {
    this.character.advanceFlicks(Math.round(seconds * flicksPerSecond), this.isHeard ? this.forwardEvent : undefined);
    this.syncDrawing();
  }

  preUpdate(_time: number, delta: number): void {
    const step = Math.round(delta * flicksPerMillisecond);
    const { playhead } = this;
    if (playhead.isShown && countOff(playhead, step)) return;
    if (this.onlyItem && playhead.isShown && countIntoNextFrame(playhead, step, this.isHeard)) {
      this.showOnly(bodyOf(playhead.pose));
      playhead.isShown = true;
      return;
    }
    this.character.advanceFlicks(step, this.isHeard ? this.forwardEvent : undefined);
    this.syncDrawing();
  }

  override addedToScene(): void {
    this.addToUpdateList();
  }

  override removedFromScene(): void {
    this.removeFromUpdateList();
  }

  protected preDestroy(): void {
    this.asset.sprites.delete(this);
  }

  /** @internal */
  syncDrawing(): this {
    if (this.playhead.isShown) return this;
    this.playhead = this.character.markAsShown();
    this.showOnly(this.character.onlyItem());
    return this;
  }

  /** @internal */
  useFrame(frame: Phaser.Textures.Frame): void {
    this.frame = frame;
    this.texture = frame.texture;
  }

  /** @internal */
  takeNewExport(): void {
    this.character.rebind(this.asset.descriptor);
    this.useFrame(this.asset.textures.blank);
    this.syncDrawing().emit("reload");
  }

  private showOnly(item: DrawItem | null): void {
    this.onlyItem = item;
    if (item) this.useFrame(this.asset.textures.of(item));
  }

  private readonly forwardEvent: Handler = (event) => {
    if (this.rootMotion && event.kind === "move") placePoint(event.move, this.getLocalTransformMatrix(scratch), this);
    this.emit(eventNames[event.kind], event);
  };
}

addControls(FlipbookSprite);
addRendering(FlipbookSprite.prototype);

// Phaser's own flips are the character's, so that `setFlipX` also mirrors boxes, points and moves.
Object.defineProperties(FlipbookSprite.prototype, {
  flipX: {
    get(this: FlipbookSprite) {
      return this.itemBeingDrawn ? this.itemBeingDrawn.flipX : this.character.flipX;
    },
    set(this: FlipbookSprite, isFlipped: unknown) {
      this.character.setFlip(Boolean(isFlipped), this.character.flipY);
    },
  },
  flipY: {
    get(this: FlipbookSprite) {
      return this.itemBeingDrawn ? this.itemBeingDrawn.flipY : this.character.flipY;
    },
    set(this: FlipbookSprite, isFlipped: unknown) {
      this.character.setFlip(this.character.flipX, Boolean(isFlipped));
    },
  },
});
