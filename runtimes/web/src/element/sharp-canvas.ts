/** Gives a canvas one pixel for each of the screen's that it covers, whatever its size and the pixel ratio. */
export class SharpCanvas {
  readonly context: CanvasRenderingContext2D;
  private entry: ResizeObserverEntry | undefined;
  private ratio = 0;
  private readonly observer = new ResizeObserver(([entry]) => {
    this.entry = entry;
    this.resize();
  });

  /** Resizing clears a canvas, so `onResize` must draw it again. */
  constructor(
    readonly canvas: HTMLCanvasElement,
    private readonly onResize: () => void,
  ) {
    const context = canvas.getContext("2d");
    if (!context) throw new Error("This browser has no canvas to draw on.");
    this.context = context;
    canvas.width = canvas.height = 0;
  }

  start(): void {
    this.observer.observe(this.canvas);
  }

  stop(): void {
    this.observer.disconnect();
  }

  /** Call it each frame: zooming, or a move to another screen, changes the ratio and not the size. */
  followPixelRatio(): void {
    if (this.ratio !== devicePixelRatio) this.resize();
  }

  private resize(): void {
    if (!this.entry) return;
    this.ratio = devicePixelRatio;
    const { width, height } = this.entry.contentRect;
    // Safari does not give the exact count, and it is stale after a change of ratio.
    const exact = (this.entry as Partial<ResizeObserverEntry>).devicePixelContentBoxSize?.[0];
    const pixels = (length: number, count = NaN): number =>
      Math.abs(count - length * this.ratio) < 1 ? count : Math.round(length * this.ratio);
    this.canvas.width = pixels(width, exact?.inlineSize);
    this.canvas.height = pixels(height, exact?.blockSize);
    this.onResize();
  }
}
