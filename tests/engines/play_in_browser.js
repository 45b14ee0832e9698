// node play_in_browser.js FOLDER: plays the export in FOLDER as its job.json asks, in Chromium, and leaves there
// CLIP_SHOT.png for each picture and result.json. Any error or warning of the engine's is a failure.
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { withPage } from "./with_page.js";

const libraries = {
  phaser3: "phaser3/dist/phaser.min.js",
  phaser4: "phaser/dist/phaser.min.js",
  pixi: "pixi.js/dist/pixi.min.js",
};

const here = path.dirname(fileURLToPath(import.meta.url));
const installed = path.join(here, "../../node_modules");
const folder = process.argv[2];
const job = JSON.parse(readFileSync(path.join(folder, "job.json"), "utf8"));

const fileOf = (name) => path.join(name.endsWith(".js") ? path.join(here, "page") : folder, path.basename(name));
const clips = await withPage(fileOf, "", async (page) => {
  if (job.engine in libraries) await page.addScriptTag({ path: path.join(installed, libraries[job.engine]) });
  const script = `/${job.engine.replace(/\d$/, "")}.js`;
  return page.evaluate(async ([url, asked]) => (await import(url)).play(asked), [script, job]);
});

for (const [clip, { shots }] of clips.entries()) {
  for (const [shot, url] of shots.entries()) {
    writeFileSync(path.join(folder, `${clip}_${shot}.png`), url.slice(url.indexOf(",") + 1), "base64");
  }
}
writeFileSync(path.join(folder, "result.json"), JSON.stringify(clips.map(({ endedAt }) => ({ endedAt }))));
