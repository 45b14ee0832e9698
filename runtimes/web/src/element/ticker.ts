/** Time beyond this, as while the tab was in the background, is dropped. */
const longestStepSeconds = 0.25;

/** Calls `onTick` once a frame while an element is in sight, and not at all otherwise. */
export class Ticker {
  private request: number | undefined;
  private lastTime: number | undefined;
  private readonly observer = new IntersectionObserver((entries) => {
    this.setAwake(entries[entries.length - 1]?.isIntersecting ?? false);
  });

  constructor(
    private readonly element: Element,
    private readonly onTick: (seconds: number) => void,
  ) {}

  start(): void {
    this.observer.observe(this.element);
  }

  stop(): void {
    this.observer.disconnect();
    this.setAwake(false);
  }

  private setAwake(awake: boolean): void {
    if (this.request !== undefined) cancelAnimationFrame(this.request);
    this.request = awake && this.element.isConnected ? requestAnimationFrame(this.tick) : undefined;
    this.lastTime = undefined;
  }

  private readonly tick = (time: number): void => {
    const seconds = (time - (this.lastTime ?? time)) / 1000;
    this.lastTime = time;
    this.request = requestAnimationFrame(this.tick);
    this.onTick(Math.min(seconds, longestStepSeconds));
  };
}
