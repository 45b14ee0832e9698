import { wholeBounds } from "../../src/element/bounds.js";
import { cameraShowing } from "../../src/element/camera.js";
import { drawItems, drawMarks } from "../../src/element/drawing.js";
import type { Character, Clip, FlipbookEvent, Rect } from "../../src/index.js";
import { part, toggleButton } from "../dom.js";
import type { Look } from "../look.js";
import { FrameFacts } from "./frame-facts.js";
import { FrameStrip } from "./frame-strip.js";
import { drawMarkLabels } from "./mark-labels.js";
import { RepeatingClip } from "./repeating-clip.js";
import type { View } from "./view.js";

/** In CSS pixels for each of the art's. Painted art only blurs when it is enlarged further. */
const largestZoom = { pixel: 12, smooth: 2 };

/** One clip, large, with its frames under it. */
export class ClipView implements View {
  private readonly strip: FrameStrip;
  private readonly facts = new FrameFacts();
  private playing: RepeatingClip;
  private bounds: Rect;
  private mirrored = false;

  /** Picking a frame calls `pause`. */
  constructor(
    private readonly look: Look,
    first: Clip,
    private readonly onEvent: (event: FlipbookEvent) => void,
    private readonly pause: () => void,
  ) {
    this.playing = new RepeatingClip(look, first);
    this.bounds = this.measure();
    this.strip = new FrameStrip(look, (frame) => this.pickFrame(frame));
    part("#previous-frame", HTMLElement).onclick = () => this.stepFrames(-1);
    part("#next-frame", HTMLElement).onclick = () => this.stepFrames(1);
    toggleButton("#mirror", (on) => (this.mirrored = on));
  }

  get clip(): Clip {
    return this.playing.clip;
  }

  get character(): Character {
    return this.playing.character;
  }

  get caption(): string {
    return `${this.clip.name} · ${this.character.playhead.frame + 1} of ${this.clip.frames.length}`;
  }

  show(clip: Clip): void {
    this.playing = new RepeatingClip(this.look, clip);
    this.bounds = this.measure();
    this.facts.chooseRows(clip.frames);
  }

  advance(seconds: number): void {
    this.playing.advance(seconds, this.onEvent);
  }

  draw(context: CanvasRenderingContext2D): void {
    const { character, look, bounds } = this;
    const { width, height } = context.canvas;
    const most = (look.art.smooth ? largestZoom.smooth : largestZoom.pixel) * devicePixelRatio;
    const [w, h] = [Math.min(width * 0.9, bounds.w * most), Math.min(height * 0.78, bounds.h * most)];
    const camera = cameraShowing(bounds, { x: (width - w) / 2, y: (height - h) / 2, w, h }, look.art.smooth);
    character.setFlip(this.mirrored, false);
    context.clearRect(0, 0, width, height);
    drawItems(context, look.art, look.dress(character).drawList(), camera);
    if (look.showsMarks) drawMarkLabels(context, drawMarks(context, character.pose, camera));
    this.strip.draw(this.clip, character.playhead.frame);
    this.facts.show(this.clip.frames[character.playhead.frame]);
  }

  restart(): void {
    this.show(this.clip);
  }

  keyDown({ key }: KeyboardEvent): boolean {
    if (key !== "ArrowLeft" && key !== "ArrowRight") return false;
    this.stepFrames(key === "ArrowLeft" ? -1 : 1);
    return true;
  }

  private measure(): Rect {
    return wholeBounds([this.clip], this.character.outfit);
  }

  private stepFrames(count: number): void {
    const { length } = this.clip.frames;
    this.pickFrame((this.character.playhead.frame + count + length) % length);
  }

  private pickFrame(frame: number): void {
    this.pause();
    this.character.player.restart(); // A loop that was released for its outro would stay so.
    this.character.player.seekFrame(frame);
  }
}
