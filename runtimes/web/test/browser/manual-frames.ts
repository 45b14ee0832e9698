// Lets a test hand out the browser's frames, at exactly 60 a second, so that a busy machine changes no result.
import type { Page } from "playwright-core";

declare global {
  /** Lets the browser lay out and notify its observers, then runs that many frames. Returns the callbacks that wait. */
  function runFrames(count: number): Promise<number>;
}

export async function useManualFrames(page: Page): Promise<void> {
  await page.addInitScript(() => {
    const realRequest = requestAnimationFrame.bind(window);
    const realFrame = (): Promise<unknown> => new Promise((resolve) => realRequest(() => setTimeout(resolve)));
    const waiting = new Map<number, FrameRequestCallback>();
    let [requests, frames] = [0, 0];
    window.requestAnimationFrame = (callback) => {
      waiting.set(++requests, callback);
      return requests;
    };
    window.cancelAnimationFrame = (request) => void waiting.delete(request);
    window.runFrames = async (count) => {
      await realFrame();
      await realFrame();
      for (const end = frames + count; frames < end; frames++) {
        for (const [request, callback] of [...waiting]) if (waiting.delete(request)) callback((frames * 1000) / 60);
      }
      return waiting.size;
    };
  });
}

export function runFramesOf(page: Page, count: number): Promise<number> {
  return page.evaluate((frames) => runFrames(frames), count);
}
