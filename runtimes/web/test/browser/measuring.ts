// Measures a page of 5,000 sprites through Chromium's own profilers.
import assert from "node:assert/strict";
import type { CDPSession } from "playwright-core";
import type { Kind } from "../bench/crowd.js";
import type { Browser, OpenPage } from "./browser.js";
import { type Engine, openEngine } from "./engines.js";

/**
 * The engine's loop and the benchmark's allocate a little in each tick, however many sprites there are. The smallest
 * object takes 12 bytes, so this is less than one for every 50 sprites.
 */
export const mostBytesPerTick = 1000;

interface AllocationNode {
  readonly selfSize: number;
  readonly children: readonly AllocationNode[];
}

function bytesUnder({ selfSize, children }: AllocationNode): number {
  return children.reduce((sum, child) => sum + bytesUnder(child), selfSize);
}

export class MeasuredCrowd {
  private constructor(
    readonly kind: Kind,
    private readonly opened: OpenPage,
    private readonly session: CDPSession,
  ) {}

  static async open(browser: Browser, engine: Engine, kind: Kind): Promise<MeasuredCrowd> {
    const opened = await openEngine(browser, engine, "bench");
    await opened.page.evaluate(async (asked) => void (globalThis.crowd = await makeCrowd(asked)), kind);
    const session = await opened.page.context().newCDPSession(opened.page);
    await session.send("Performance.enable", { timeDomain: "threadTicks" });
    return new MeasuredCrowd(kind, opened, session);
  }

  /** The processor time of the page's thread. */
  async millisecondsPerTick(ticks: number, draws: boolean): Promise<number> {
    const before = await this.threadSeconds();
    await this.run(ticks, draws);
    return (1000 * ((await this.threadSeconds()) - before)) / ticks;
  }

  /** All that is allocated, whether or not it has been collected since. */
  async bytesPerTick(ticks: number, draws: boolean): Promise<number> {
    await this.session.send("HeapProfiler.startSampling", {
      samplingInterval: 1024,
      includeObjectsCollectedByMinorGC: true,
      includeObjectsCollectedByMajorGC: true,
    });
    await this.run(ticks, draws);
    const { profile } = await this.session.send("HeapProfiler.stopSampling");
    return bytesUnder(profile.head) / ticks;
  }

  close(): Promise<void> {
    return this.opened.page.close();
  }

  private async run(ticks: number, draws: boolean): Promise<void> {
    const changes = await this.opened.page.evaluate((asked) => runTicks(...asked), [this.kind, ticks, draws] as const);
    assert.deepEqual(this.opened.complaints, []);
    assert.ok(changes > 0, "the sprites stood still");
  }

  private async threadSeconds(): Promise<number> {
    const { metrics } = await this.session.send("Performance.getMetrics");
    return metrics.find((metric) => metric.name === "ThreadTime")?.value ?? NaN;
  }
}
