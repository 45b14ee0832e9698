// node bench.mjs [ENGINE...]: 5,000 sprites beside each engine's own animation. It fails if a limit is exceeded.
import path from "node:path";
import type { Kind } from "../bench/crowd.js";
import { type Browser, openBrowser } from "./browser.js";
import { built, type Engine, engines } from "./engines.js";
import { MeasuredCrowd, mostBytesPerTick } from "./measuring.js";

const labels: Record<Kind, string> = {
  own: "the engine's own",
  clip: "Flipbook, the same clip",
  heard: "that with a listener",
  machine: "Flipbook, a machine",
  layers: "that with 4 layers, 1 held",
};
const rounds = 7;
const [ticksToAnimate, ticksToDraw] = [600, 30];
/** For the same clip. Nearly all of drawing is the engine's own work in both rows, so that limit allows for noise. */
const [mostToAnimate, mostToDraw] = [1, 1.1];

interface Row {
  readonly crowd: MeasuredCrowd;
  animating: number;
  drawing: number;
}

function printRow(...cells: string[]): void {
  console.log(cells.map((cell, column) => (column === 0 ? cell.padEnd(28) : cell.padStart(13))).join(""));
}

/** Returns the limits that are exceeded. */
async function measure(browser: Browser, engine: Engine): Promise<string[]> {
  const rows: Row[] = [];
  for (const kind of Object.keys(labels) as Kind[]) {
    rows.push({ crowd: await MeasuredCrowd.open(browser, engine, kind), animating: Infinity, drawing: Infinity });
  }
  for (let round = 0; round < rounds; round++) {
    for (const row of rows) {
      row.drawing = Math.min(row.drawing, await row.crowd.millisecondsPerTick(ticksToDraw, true));
      row.animating = Math.min(row.animating, await row.crowd.millisecondsPerTick(ticksToAnimate, false));
    }
  }

  const exceeded = [];
  printRow(engine, "tick, ms", "ratio", "bytes", "drawn, ms", "ratio", "bytes");
  for (const { crowd, animating, drawing } of rows) {
    const [ratio, drawnRatio] = [animating / (rows[0]?.animating ?? NaN), drawing / (rows[0]?.drawing ?? NaN)];
    const drawnBytes = await crowd.bytesPerTick(ticksToDraw, true);
    const bytes = await crowd.bytesPerTick(ticksToAnimate, false);
    const figures = [animating.toFixed(3), ratio.toFixed(2), bytes.toFixed(0)];
    printRow(`  ${labels[crowd.kind]}`, ...figures, drawing.toFixed(3), drawnRatio.toFixed(2), drawnBytes.toFixed(0));
    const isSlower = crowd.kind === "clip" && !(ratio <= mostToAnimate && drawnRatio <= mostToDraw);
    if (isSlower) exceeded.push(`${engine}: slower than its own animation`);
    // PixiJS allocates as a child's rotation changes, which that of a held clip does in some frames.
    const mostBytes = mostBytesPerTick * (engine === "pixi" && crowd.kind === "layers" ? 8 : 1);
    if (crowd.kind !== "own" && bytes > mostBytes) exceeded.push(`${engine}: garbage in the row ${crowd.kind}`);
    await crowd.close();
  }
  return exceeded;
}

const asked = process.argv.slice(2);
const chosen = (Object.keys(engines) as Engine[]).filter((engine) => asked.length === 0 || asked.includes(engine));
if (chosen.length < asked.length) throw new Error(`the engines are ${Object.keys(engines).join(", ")}`);
const browser = await openBrowser(path.join(built, "examples"));
try {
  console.log("5,000 sprites in Chromium: the page's processor time and garbage, a tick alone and with its drawing");
  for (const engine of chosen) {
    for (const problem of await measure(browser, engine)) {
      console.error(problem);
      process.exitCode = 1;
    }
  }
} finally {
  await browser.close();
}
