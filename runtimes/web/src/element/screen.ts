// What `<flipbook-player>` shows: the character on a canvas of a steady size, or an error.
import type { Character, Point, Rect } from "../index.js";
import { cameraShowing } from "./camera.js";
import { type Art, drawItems, drawMarks } from "./drawing.js";
import { SharpCanvas } from "./sharp-canvas.js";

const style = `
  :host { display: inline-block; contain: layout; }
  :host([hidden]), [hidden] { display: none; }
  canvas { position: absolute; inset: 0; box-sizing: border-box; width: 100%; height: 100%; padding: inherit; }
  p {
    position: relative; box-sizing: border-box; max-width: 44em; margin: 0; padding: 6px 10px; border-radius: 5px;
    background: #1d1f25; color: #ff7b80; font: 13px/1.4 system-ui, sans-serif; text-align: start;
    overflow-wrap: anywhere;
  }`;

export interface Shown {
  readonly character: Character;
  readonly art: Art;
  /** All that the character can ever cover. */
  readonly bounds: Rect;
  readonly scale: number;
  readonly withMarks: boolean;
}

export class Screen {
  private readonly surface = new SharpCanvas(document.createElement("canvas"), () => this.paint());
  private readonly message = document.createElement("p");
  private readonly sizeSheet = new CSSStyleSheet();
  private sizeRule = "";
  private shown: Shown | null = null;
  /** What the canvas has on it, so that a frame which has not changed is not drawn again. */
  private painted: unknown[] = [];

  constructor(host: HTMLElement) {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(style);
    this.message.hidden = true;
    this.message.setAttribute("role", "alert");
    this.message.setAttribute("part", "error");
    const root = host.attachShadow({ mode: "open" });
    root.adoptedStyleSheets = [sheet, this.sizeSheet];
    root.append(this.surface.canvas, this.message);
  }

  start(): void {
    this.surface.start();
  }

  stop(): void {
    this.surface.stop();
  }

  show(shown: Shown | null): void {
    this.shown = shown;
    this.setNaturalSize();
    this.surface.followPixelRatio();
    const wanted = shown ? contentOf(shown) : [];
    if (wanted.length === this.painted.length && wanted.every((each, index) => each === this.painted[index])) return;
    this.painted = wanted;
    this.paint();
  }

  toPixels(place: Point): Point | null {
    const { canvas } = this.surface;
    if (!this.shown || canvas.getClientRects().length === 0) return null;
    // The canvas learns of a new size only with the next frame, so this measures it.
    const box = getComputedStyle(canvas);
    const pixels = (length: string): number => Math.round(parseFloat(length) * devicePixelRatio);
    const [left, top] = [pixels(box.paddingLeft), pixels(box.paddingTop)];
    const [right, bottom] = [
      pixels(box.width) - pixels(box.paddingRight),
      pixels(box.height) - pixels(box.paddingBottom),
    ];
    const room = { x: left, y: top, w: right - left, h: bottom - top };
    const { zoom, x, y } = cameraShowing(this.shown.bounds, room, this.shown.art.smooth);
    return { x: (x + place.x * zoom) / devicePixelRatio, y: (y + place.y * zoom) / devicePixelRatio };
  }

  /** `""` takes the error away. */
  showError(text: string): void {
    this.message.textContent = text;
    this.message.hidden = text === "";
    this.setNaturalSize();
  }

  /** Like an image, the element has a size and a shape of its own, which CSS may override. */
  private setNaturalSize(): void {
    let rule = "";
    if (this.shown) {
      const { bounds, scale, art } = this.shown;
      const zoom = scale * devicePixelRatio;
      const even = (art.smooth || zoom < 1 ? zoom : Math.round(zoom)) / devicePixelRatio;
      const [w, h] = [bounds.w * even, bounds.h * even];
      rule = this.message.hidden
        ? `:host { contain: layout size; contain-intrinsic-size: ${w}px ${h}px; aspect-ratio: auto ${w} / ${h}; }`
        : `:host { min-width: ${w}px; min-height: ${h}px; }`;
    }
    if (rule !== this.sizeRule) this.sizeSheet.replaceSync(rule);
    this.sizeRule = rule;
  }

  private paint(): void {
    const { context, canvas } = this.surface;
    context.clearRect(0, 0, canvas.width, canvas.height);
    if (!this.shown) return;
    const { character, art, bounds, withMarks } = this.shown;
    const camera = cameraShowing(bounds, { x: 0, y: 0, w: canvas.width, h: canvas.height }, art.smooth);
    drawItems(context, art, character.drawList(), camera);
    if (withMarks) drawMarks(context, character.pose, camera);
  }
}

/** A pose and the items of a draw list are the same objects each time that they show. */
function contentOf({ character, art, bounds, withMarks }: Shown): unknown[] {
  return [art.images, art.smooth, bounds.x, bounds.y, bounds.h, withMarks && character.pose, ...character.drawList()];
}
