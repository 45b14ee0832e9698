// Puts an engine, and a script that uses it, into a page. scripts/runtimes/web builds the scripts and names their folder.
import path from "node:path";
import type { StageOptions } from "../stage/stage.js";
import type { Browser, OpenPage } from "./browser.js";

export const engines = {
  phaser3: { library: "phaser3/dist/phaser.min.js", layer: "phaser" },
  phaser4: { library: "phaser/dist/phaser.min.js", layer: "phaser" },
  pixi: { library: "pixi.js/dist/pixi.min.js", layer: "pixi" },
} as const;

export type Engine = keyof typeof engines;

export const built = process.env.FLIPBOOK_WEB_BUILD ?? "build/web";

/** `script` is the folder of its source: `stage` or `bench`. */
export async function openEngine(browser: Browser, engine: Engine, script: string): Promise<OpenPage> {
  const opened = await browser.open();
  const { library, layer } = engines[engine];
  await opened.page.addScriptTag({ path: path.join(built, "../../node_modules", library) });
  await opened.page.addScriptTag({ path: path.join(built, script, `${layer}.js`) });
  return opened;
}

export async function openStageIn(browser: Browser, engine: Engine, options: StageOptions): Promise<OpenPage> {
  const opened = await openEngine(browser, engine, "stage");
  await opened.page.evaluate(async (asked) => void (globalThis.stage = await openStage(asked)), options);
  return opened;
}
