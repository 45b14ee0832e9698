import { Container, type DestroyOptions, type Matrix, Point, Rectangle, Sprite, Ticker } from "pixi.js";
import { Character } from "../character.js";
import { entryAt } from "../descriptor/types.js";
import { addControls, type Controls, eventNames } from "../engine/controls.js";
import { placeBox, placePoint } from "../engine/placing.js";
import type { DrawItem } from "../outfit/draw-list.js";
import type { FlipbookEvent, Handler } from "../player/events.js";
import type { Pose } from "../player/pose.js";
import { flicksPerSecond } from "../time.js";
import type { FlipbookAsset } from "./asset.js";
import { Clock } from "./clock.js";

export interface FlipbookSpriteOptions {
  /** What moves its time on: `Ticker.shared` by default. With null, call `advance` yourself. */
  readonly ticker?: Ticker | null;
  /** Draws on whole pixels of the screen. */
  readonly roundPixels?: boolean;
}

type FlipbookEvents = Record<(typeof eventNames)[keyof typeof eventNames], [event: FlipbookEvent]>;

declare global {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- This is how PixiJS lets a library type its events.
  namespace PixiMixins {
    interface ContainerEvents extends FlipbookEvents {
      reload: [];
    }
  }
}

/* eslint-disable @typescript-eslint/no-unsafe-declaration-merging, @typescript-eslint/no-empty-object-type -- See addControls. */
export interface FlipbookSprite extends Controls {}

/** A container that plays a character. Its position is the frames' pivot. */
export class FlipbookSprite extends Container {
  readonly character: Character;
  /** Lets the frames' moves change its position. */
  rootMotion = false;
  /** One child for each item of the draw list, and the item that each shows. */
  private readonly parts: Sprite[] = [];
  private readonly shownItems: (DrawItem | null)[] = [];
  private shownPose: Pose | null = null;
  private shownOutfit = 0;
  private readonly clock: Clock | null;
  private readonly roundsPixels: boolean;

  constructor(
    readonly asset: FlipbookAsset,
    { ticker = Ticker.shared, roundPixels = false }: FlipbookSpriteOptions = {},
  ) {
    super();
    this.character = new Character(asset.descriptor);
    this.roundsPixels = roundPixels;
    this.clock = ticker && Clock.of(ticker);
    this.clock?.add(this);
    asset.sprites.add(this);
    this.show();
  }

  /** Mirrors about the pivot, on top of what the state does. Boxes, points and moves follow. */
  get flipX(): boolean {
    return this.character.flipX;
  }

  set flipX(isFlipped: boolean) {
    this.setFlip(isFlipped, this.flipY);
  }

  get flipY(): boolean {
    return this.character.flipY;
  }

  set flipY(isFlipped: boolean) {
    this.setFlip(this.flipX, isFlipped);
  }

  setFlip(x: boolean, y = false): this {
    this.character.setFlip(x, y);
    return this.show();
  }

  /** The frame's box of that name in the parent's coordinates, or null. Pass `out` to allocate nothing. */
  getBox(name: string, out?: Rectangle): Rectangle | null {
    const box = this.pose.box(name);
    return box ? placeBox(box, this.currentTransform(), out ?? new Rectangle()) : null;
  }

  /** The same for a point. */
  getPoint(name: string, out?: Point): Point | null {
    const point = this.pose.point(name);
    return point ? placePoint(point, this.currentTransform(), out ?? new Point()) : null;
  }

  /** Moves time on and emits the events. Its ticker does this, if it has one. */
  advance(seconds: number): void {
    this.advanceFlicks(Math.round(seconds * flicksPerSecond));
  }

  override destroy(options?: DestroyOptions): void {
    this.clock?.remove(this);
    this.asset.sprites.delete(this);
    // The textures belong to the asset, whatever the options say.
    for (const part of this.parts.splice(0)) part.destroy();
    super.destroy(options);
  }

  /** @internal */
  advanceFlicks(step: number): void {
    this.character.advanceFlicks(step, this.onEvent);
    this.show();
  }

  /** @internal */
  takeNewExport(): void {
    this.character.rebind(this.asset.descriptor);
    this.shownItems.fill(null);
    for (const part of this.parts) part.texture = this.asset.textures.blank;
    this.show().emit("reload");
  }

  /** @internal */
  show(): this {
    const { pose, outfit } = this.character;
    if (pose !== this.shownPose || outfit.revision !== this.shownOutfit) this.showDrawList();
    return this;
  }

  private showDrawList(): void {
    if (this.destroyed) return;
    const { character, shownItems } = this;
    const list = character.drawList();
    // A held clip can change frame while the pose stays.
    this.shownPose = character.outfit.holders.length > 0 ? null : character.pose;
    this.shownOutfit = character.outfit.revision;
    while (this.parts.length < list.length) this.addPart();
    for (let index = 0; index < shownItems.length; index++) {
      const item = index < list.length ? entryAt(list, index) : null;
      if (item !== shownItems[index]) this.showItem(entryAt(this.parts, index), item);
      shownItems[index] = item;
    }
  }

  private addPart(): void {
    const part = new Sprite({ texture: this.asset.textures.blank, roundPixels: this.roundsPixels });
    this.parts.push(this.addChildAt(part, Math.min(this.parts.length, this.children.length)));
    this.shownItems.push(null);
  }

  private showItem(part: Sprite, item: DrawItem | null): void {
    const { textures } = this.asset;
    const texture = item ? textures.of(item) : textures.blank;
    part.texture = texture;
    if (!item || !texture.defaultAnchor) return;
    part.anchor.copyFrom(texture.defaultAnchor);
    part.position.copyFrom(item.centre);
    if (item.angle !== 0 || part.rotation !== 0) part.angle = item.angle;
  }

  private currentTransform(): Matrix {
    this.updateLocalTransform();
    return this.localTransform;
  }

  private readonly onEvent: Handler = (event) => {
    if (this.destroyed) return;
    if (this.rootMotion && event.kind === "move") {
      const { a, b, c, d } = this.currentTransform();
      const { x, y } = event.move;
      this.position.set(this.x + a * x + c * y, this.y + b * x + d * y);
    }
    this.emit(eventNames[event.kind], event);
  };
}

addControls(FlipbookSprite);
