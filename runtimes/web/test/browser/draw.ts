// node draw.mjs ENGINE FOLDER: draws each scene of FOLDER/scenes.json in that engine, as FOLDER/ENGINE/INDEX.png.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { openBrowser } from "./browser.js";
import { type Engine, engines, openStageIn } from "./engines.js";

interface Scene {
  readonly descriptor: string;
  readonly clip: string;
  readonly ms?: number;
  readonly flipX?: boolean;
  readonly flipY?: boolean;
  readonly skin?: string;
  readonly wear?: Record<string, string>;
  readonly hold?: Record<string, string>;
}

interface Job {
  readonly size: [number, number];
  readonly origin: [number, number];
  readonly scenes: readonly Scene[];
}

/** It runs in the page. */
async function drawScenes({ origin, scenes }: Job): Promise<string[]> {
  const pictures = [];
  for (const { descriptor, clip, ms = 0, flipX = false, flipY = false, skin = "", wear = {}, hold = {} } of scenes) {
    const url = descriptor.split("/").map(encodeURIComponent).join("/");
    await stage.load(url);
    const sprite = stage.add(url, ...origin);
    sprite.play(clip).setSkin(skin).setFlip(flipX, flipY);
    for (const [layer, part] of Object.entries(wear)) sprite.wear(layer, part);
    for (const [point, held] of Object.entries(hold)) sprite.hold(point, held);
    sprite.advance(ms / 1000);
    pictures.push(stage.draw().toDataURL());
    sprite.destroy();
  }
  return pictures;
}

const [engine = "", folder] = process.argv.slice(2);
if (!Object.hasOwn(engines, engine) || folder === undefined) {
  console.error(`usage: scripts/runtimes/web draw ${Object.keys(engines).join("|")} FOLDER`);
  process.exit(2);
}
const job = JSON.parse(readFileSync(path.join(folder, "scenes.json"), "utf8")) as Job;
const browser = await openBrowser(folder);
try {
  const { page, complaints } = await openStageIn(browser, engine as Engine, { size: job.size });
  const pictures = await page.evaluate(drawScenes, job).catch((error: unknown) => void complaints.push(String(error)));
  if (!pictures || complaints.length > 0) throw new Error(complaints.join("\n"));
  mkdirSync(path.join(folder, engine), { recursive: true });
  for (const [index, url] of pictures.entries()) {
    writeFileSync(path.join(folder, engine, `${index}.png`), url.slice(url.indexOf(",") + 1), "base64");
  }
} finally {
  await browser.close();
}
