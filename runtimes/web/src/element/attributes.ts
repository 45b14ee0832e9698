// Lets the element be imported where there is no document, as when a page is rendered on a server.
const Base = (globalThis as Partial<typeof globalThis>).HTMLElement ?? (Object as unknown as typeof HTMLElement);

/** The attributes of `<flipbook-player>` as properties. Each reads and writes its attribute, and keeps nothing itself. */
export class PlayerAttributes extends Base {
  /** The address of the descriptor. */
  get src(): string {
    return this.getAttribute("src") ?? "";
  }
  set src(address: string) {
    this.setAttribute("src", address);
  }

  /** The clip to play. With null the machine runs or, without one, the first clip. */
  get clip(): string | null {
    return this.getAttribute("clip");
  }
  set clip(name: string | null) {
    if (name === null) this.removeAttribute("clip");
    else this.setAttribute("clip", name);
  }

  get paused(): boolean {
    return this.hasAttribute("paused");
  }
  set paused(on: boolean) {
    this.toggleAttribute("paused", on);
  }

  get speed(): number {
    return this.#number("speed") ?? 1;
  }
  set speed(factor: number) {
    this.setAttribute("speed", String(factor));
  }

  /** CSS pixels for each pixel of the art, unless CSS gives the element a size. */
  get scale(): number {
    const scale = this.#number("scale") ?? 1;
    return scale > 0 ? scale : 1;
  }
  set scale(factor: number) {
    this.setAttribute("scale", String(factor));
  }

  get flipX(): boolean {
    return this.hasAttribute("flip-x");
  }
  set flipX(on: boolean) {
    this.toggleAttribute("flip-x", on);
  }

  get flipY(): boolean {
    return this.hasAttribute("flip-y");
  }
  set flipY(on: boolean) {
    this.toggleAttribute("flip-y", on);
  }

  /** `""` is the original. */
  get skin(): string {
    return this.getAttribute("skin") ?? "";
  }
  set skin(name: string) {
    this.setAttribute("skin", name);
  }

  /** Draws the boxes and points. */
  get boxes(): boolean {
    return this.hasAttribute("boxes");
  }
  set boxes(on: boolean) {
    this.toggleAttribute("boxes", on);
  }

  /** The art is painted, not pixel art. */
  get smooth(): boolean {
    return this.hasAttribute("smooth");
  }
  set smooth(on: boolean) {
    this.toggleAttribute("smooth", on);
  }

  /** Follows the export as it changes, while developing. */
  get reload(): boolean {
    return this.hasAttribute("reload");
  }
  set reload(on: boolean) {
    this.toggleAttribute("reload", on);
  }

  /** A property that was set before the element was defined hides the one above. This hands its value over. */
  protected adoptEarlyProperties(): void {
    for (const [name, value] of Object.entries(this)) {
      if (name in PlayerAttributes.prototype && Reflect.deleteProperty(this, name)) Reflect.set(this, name, value);
    }
  }

  #number(attribute: string): number | undefined {
    const value = parseFloat(this.getAttribute(attribute) ?? "");
    return Number.isFinite(value) ? value : undefined;
  }
}
