import { Container, type DestroyOptions, type Matrix, Point, Rectangle, Ticker } from "pixi.js";
import { Character } from "../character.js";
import { entryAt } from "../descriptor/types.js";
import { addControls, type Controls, eventNames } from "../engine/controls.js";
import { placeBox, placePoint } from "../engine/placing.js";
import { bodyOf } from "../outfit/draw-list.js";
import { countIntoNextFrame } from "../player/countdown.js";
import type { FlipbookEvent, Handler } from "../player/events.js";
import type { Playhead } from "../player/playhead.js";
import { flicksPerSecond } from "../time.js";
import type { FlipbookAsset } from "./asset.js";
import { Clock } from "./clock.js";
import { Part } from "./part.js";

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
  /** @internal */
  isHeard = false;
  /** @internal */
  followsMoves = false;
  /** @internal The character's, which its clock counts steps off on. */
  playhead: Playhead;
  /** @internal Its place in its clock's lists. */
  placeInClock = -1;
  /** One child for each item of the draw list. */
  private readonly drawnParts: Part[] = [];
  /** The child, while it has only one, which shows the pose itself. */
  private onlyPart: Part | null = null;
  private readonly sharedClock: Clock | null;
  private readonly roundsPixels: boolean;

  constructor(
    readonly asset: FlipbookAsset,
    { ticker = Ticker.shared, roundPixels = false }: FlipbookSpriteOptions = {},
  ) {
    super();
    this.character = new Character(asset.descriptor);
    this.playhead = this.character.playhead;
    this.roundsPixels = roundPixels;
    this.sharedClock = ticker && Clock.of(ticker);
    this.sharedClock?.add(this);
    asset.sprites.add(this);
    this.syncDrawing();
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
    return this.syncDrawing();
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
    this.sharedClock?.remove(this);
    this.asset.sprites.delete(this);
    // The textures belong to the asset, whatever the options say.
    for (const part of this.drawnParts.splice(0)) part.destroy();
    this.onlyPart = null;
    super.destroy(options);
  }

  /** @internal */
  advanceFlicks(step: number): void {
    const { playhead, onlyPart } = this;
    if (onlyPart && playhead.isShown && countIntoNextFrame(playhead, step, this.isHeard)) {
      onlyPart.show(bodyOf(playhead.pose), this.asset.textures);
      playhead.isShown = true;
      return;
    }
    this.character.advanceFlicks(step, this.isHeard ? this.forwardEvent : undefined);
    this.syncDrawing();
  }

  /** @internal */
  takeNewExport(): void {
    this.character.rebind(this.asset.descriptor);
    this.syncDrawing().emit("reload");
  }

  /** @internal */
  syncDrawing(): this {
    if (this.playhead.isShown) return this;
    const playhead = this.character.markAsShown();
    if (playhead !== this.playhead) {
      this.playhead = playhead;
      this.sharedClock?.notePlayhead(this);
    }
    const item = this.character.onlyItem();
    if (item && this.onlyPart) this.onlyPart.show(item, this.asset.textures);
    else if (!this.destroyed) this.showDrawList();
    return this;
  }

  private showDrawList(): void {
    const parts = this.drawnParts;
    const { textures } = this.asset;
    const list = this.character.drawList();
    while (parts.length < list.length) {
      const part = new Part({ texture: textures.blank, roundPixels: this.roundsPixels });
      parts.push(this.addChildAt(part, Math.min(parts.length, this.children.length)));
    }
    this.onlyPart = parts.length === 1 && this.character.onlyItem() ? entryAt(parts, 0) : null;
    for (let index = 0; index < parts.length; index++) {
      entryAt(parts, index).show(index < list.length ? entryAt(list, index) : null, textures);
    }
  }

  private currentTransform(): Matrix {
    this.updateLocalTransform();
    return this.localTransform;
  }

  private readonly forwardEvent: Handler = (event) => {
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
