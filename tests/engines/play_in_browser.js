// node play_in_browser.js FOLDER: plays the export in FOLDER as its job.json asks, in Chromium, and leaves there
// CLIP_SHOT.png for each picture and result.json. Any error or warning of the engine's is a failure.
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

const libraries = {
  phaser3: "phaser3/dist/phaser.min.js",
  phaser4: "phaser/dist/phaser.min.js",
  pixi: "pixi.js/dist/pixi.min.js",
};
const types = { ".js": "text/javascript", ".json": "application/json", ".png": "image/png", ".gif": "image/gif" };

const here = path.dirname(fileURLToPath(import.meta.url));
const installed = path.join(here, "../../node_modules");
const folder = process.argv[2];
const job = JSON.parse(readFileSync(path.join(folder, "job.json"), "utf8"));

const server = createServer((request, response) => {
  const name = path.basename(decodeURIComponent(new URL(request.url, "http://127.0.0.1").pathname));
  const file = path.join(name.endsWith(".js") ? path.join(here, "page") : folder, name);
  if (name === "") {
    response.writeHead(200, { "content-type": "text/html" }).end('<!doctype html><link rel="icon" href="data:,">');
  } else if (existsSync(file)) {
    response.writeHead(200, { "content-type": types[path.extname(name)] ?? "text/plain" }).end(readFileSync(file));
  } else {
    response.writeHead(404).end();
  }
});
await once(server.listen(0, "127.0.0.1"), "listening");

const onPath = process.env.PATH.split(path.delimiter).map((each) => path.join(each, "chromium"));
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? onPath.find(existsSync),
  args: [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
  ],
});

try {
  const page = await browser.newPage();
  const complaint = new Promise((_, reject) => {
    page.on("pageerror", reject);
    page.on("console", (message) => {
      const aboutTheDriver = /GL Driver Message|software WebGL/.test(message.text());
      if (["warning", "error"].includes(message.type()) && !aboutTheDriver) reject(new Error(message.text()));
    });
  });
  await page.goto(`http://127.0.0.1:${server.address().port}/`);
  if (job.engine in libraries) await page.addScriptTag({ path: path.join(installed, libraries[job.engine]) });
  const script = `/${job.engine.replace(/\d$/, "")}.js`;
  const played = page.evaluate(async ([url, asked]) => (await import(url)).play(asked), [script, job]);
  const clips = await Promise.race([played, complaint]);

  for (const [clip, { shots }] of clips.entries()) {
    for (const [shot, url] of shots.entries()) {
      writeFileSync(path.join(folder, `${clip}_${shot}.png`), url.slice(url.indexOf(",") + 1), "base64");
    }
  }
  writeFileSync(path.join(folder, "result.json"), JSON.stringify(clips.map(({ endedAt }) => ({ endedAt }))));
} finally {
  await browser.close();
  server.close();
}
