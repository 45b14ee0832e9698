import { inkBounds } from "../../src/element/bounds.js";
import { cameraShowing } from "../../src/element/camera.js";
import { drawItems } from "../../src/element/drawing.js";
import type { Clip, Rect } from "../../src/index.js";
import type { Look } from "../look.js";
import { RepeatingClip } from "./repeating-clip.js";

/** A clip's live picture in the list. */
export class Thumbnail {
  readonly canvas = document.createElement("canvas");
  private readonly playing: RepeatingClip;
  private readonly bounds: Rect;
  private drawn = "";

  constructor(
    private readonly look: Look,
    clip: Clip,
  ) {
    this.playing = new RepeatingClip(look, clip);
    this.bounds = inkBounds(look.descriptor, clip);
  }

  advance(seconds: number): void {
    this.playing.advance(seconds);
    const { character } = this.playing;
    const wanted = `${character.playhead.frame} ${this.look.version} ${devicePixelRatio}`;
    if (wanted === this.drawn) return;
    this.drawn = wanted;
    const side = (this.canvas.width = this.canvas.height = Math.round(40 * devicePixelRatio));
    const context = this.canvas.getContext("2d");
    const camera = cameraShowing(this.bounds, { x: 1, y: 1, w: side - 2, h: side - 2 }, this.look.art.smooth);
    if (context) drawItems(context, this.look.art, this.look.dress(character).drawList(), camera);
  }
}
