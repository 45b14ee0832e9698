import { inkBounds } from "../../src/element/bounds.js";
import { cameraShowing } from "../../src/element/camera.js";
import { drawItems, markColour } from "../../src/element/drawing.js";
import { SharpCanvas } from "../../src/element/sharp-canvas.js";
import type { Clip, Frame } from "../../src/index.js";
import { part } from "../dom.js";
import { characterPlaying, type Look } from "../look.js";

/** A clip's frames, each as wide as its time. A press or a drag picks one. */
export class FrameStrip {
  private readonly canvas = part("#frames", HTMLCanvasElement);
  private readonly surface = new SharpCanvas(this.canvas, () => (this.drawn = null));
  private drawn: { clip: Clip; frame: number; look: number } | null = null;

  constructor(
    private readonly look: Look,
    pick: (frame: number) => void,
  ) {
    this.surface.start();
    this.canvas.onpointerdown = this.canvas.onpointermove = (event) => {
      if (event.buttons !== 1 || !this.drawn) return;
      this.canvas.setPointerCapture(event.pointerId);
      const before = this.cells(this.drawn.clip).filter(({ right }) => right <= event.offsetX * devicePixelRatio);
      pick(Math.min(before.length, this.drawn.clip.frames.length - 1));
    };
  }

  draw(clip: Clip, current: number): void {
    this.surface.followPixelRatio();
    const { drawn, look, canvas } = this;
    if (drawn?.clip === clip && drawn.frame === current && drawn.look === look.version) return;
    this.drawn = { clip, frame: current, look: look.version };
    canvas.setAttribute("aria-valuenow", String(current + 1));
    canvas.setAttribute("aria-valuemax", String(clip.frames.length));

    const { context } = this.surface;
    const unit = Math.max(1, Math.round(devicePixelRatio));
    const cells = this.cells(clip);
    const narrowest = cells.reduce((least, { left, right }) => Math.min(least, right - left), Infinity);
    const gap = narrowest > 8 * unit ? 2 * unit : 0;
    const pictureWidth = canvas.width / cells.length - gap;
    const character = look.dress(characterPlaying(look.descriptor, clip.name));
    const bounds = inkBounds(look.descriptor, clip);
    context.clearRect(0, 0, canvas.width, canvas.height);
    for (const { frame, left, right } of cells) {
      const w = Math.max(right - left - gap, unit);
      context.fillStyle = frame.index === current ? "#21433f" : "#17181d";
      context.fillRect(left, 0, w, canvas.height);
      if (pictureWidth > 14 * unit) {
        // All pictures are of one size, so a short frame shows only the middle of its own.
        const room = { x: left + (w - pictureWidth) / 2, y: 2 * unit, w: pictureWidth, h: canvas.height - 5 * unit };
        character.player.seekFrame(frame.index);
        context.save();
        context.clip(new Path2D(`M${left} 0h${w}v${canvas.height}h${-w}`));
        drawItems(context, look.art, character.drawList(), cameraShowing(bounds, room, look.art.smooth));
        context.restore();
      }
      [...frame.events, ...frame.spans].slice(0, 4).forEach((name, index) => {
        context.fillStyle = markColour(name);
        context.fillRect(left + gap, (2 + 6 * index) * unit, Math.min(w, 4 * unit), 4 * unit);
      });
      context.fillStyle = "#43d6b5";
      if (frame.index === current) context.fillRect(left, canvas.height - 2 * unit, w, 2 * unit);
    }
  }

  private cells({ frames }: Clip): { frame: Frame; left: number; right: number }[] {
    const perFlick = this.canvas.width / frames.reduce((sum, { duration }) => sum + duration, 0);
    let time = 0;
    return frames.map((frame) => {
      const left = Math.round(time * perFlick);
      time += frame.duration;
      return { frame, left, right: Math.round(time * perFlick) };
    });
  }
}
