// node try.mjs PROJECT: type-checks and runs the lines of docs/web.md in a project that has the package installed.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { copyFileSync, cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import { promisify } from "node:util";
import { type Browser, openBrowser } from "./browser.js";

const project = path.resolve(process.argv[2] ?? "");
const installed = path.resolve("node_modules");
const manual = readFileSync("docs/web.md", "utf8");

/** The blocks of code under a heading. */
function blocksOf(heading: string, count: number): string[] {
  const section = manual.split(/^## /m).find((each) => each.startsWith(`${heading}\n`)) ?? "";
  const blocks = [...section.matchAll(/^```\w+\n(.*?)^```/gms)].map((match) => match[1] ?? "");
  assert.equal(blocks.length, count, `the blocks under ${heading}`);
  return blocks;
}

function write(file: string, text: string): void {
  writeFileSync(path.join(project, file), text);
}

async function run(program: string, ...given: string[]): Promise<string> {
  return (await promisify(execFile)(program, given, { cwd: project })).stdout;
}

/** The engines and the compiler are the checkout's. Phaser 3 gets a folder of its own, with the package in it too. */
function addPackages(): void {
  mkdirSync(path.join(project, "old/node_modules"), { recursive: true });
  for (const name of ["phaser", "pixi.js"]) {
    symlinkSync(path.join(installed, name), path.join(project, "node_modules", name));
  }
  symlinkSync(path.join(installed, "phaser3"), path.join(project, "old/node_modules/phaser"));
  cpSync(path.join(project, "node_modules/flipbook-runtime"), path.join(project, "old/node_modules/flipbook-runtime"), {
    recursive: true,
  });
  const bundles = path.join(project, "node_modules/flipbook-runtime/bundles");
  for (const file of [
    path.join(bundles, "flipbook-phaser.global.js"),
    path.join(bundles, "flipbook-pixi.js"),
    path.join(installed, "phaser3/dist/phaser.min.js"),
    path.join(installed, "pixi.js/dist/pixi.min.mjs"),
  ]) {
    copyFileSync(file, path.join(project, path.basename(file)));
  }
}

function writePrograms(): void {
  const controls = blocksOf("Controlling a sprite", 1).join("");
  const phaser = blocksOf("Phaser", 1)
    .join("")
    .replace(/this\.hero = .*\n/, `$&const { hero } = this;\n${controls}`);
  assert.ok(phaser.includes(controls));
  const [scriptTags = "", importMap = ""] = blocksOf("Without a bundler", 2);
  const pixi = blocksOf("PixiJS", 1).join("");
  write("phaser4.ts", phaser);
  write("old/phaser3.ts", phaser);
  write("pixi.ts", pixi + controls);
  write("server.ts", blocksOf("Without an engine", 1).join(""));
  write("element.ts", 'import "flipbook-runtime/element";\ndocument.createElement("flipbook-player").play("run");\n');
  write("node.d.ts", 'declare module "node:fs" { function readFileSync(file: string): Uint8Array; }');
  write("script-tags.html", scriptTags);
  write("import-map.html", `<!doctype html>${importMap}<script type="module">${pixi}</script>`);
  for (const name of ["phaser3", "phaser4", "pixi"]) {
    write(`${name}.html`, `<!doctype html><script type="module" src="bundled/${name}.js"></script>`);
  }
}

async function checkTypes(): Promise<void> {
  const compiler = [path.join(installed, "typescript/bin/tsc"), "--noEmit", "--strict", "--target", "es2022"];
  // Checking the engines' own declarations would take long. The last line does check the package's.
  await Promise.all([
    run("node", ...compiler, "--skipLibCheck", "--module", "preserve", "phaser4.ts", "pixi.ts"),
    run("node", ...compiler, "--skipLibCheck", "--module", "preserve", "old/phaser3.ts"),
    run("node", ...compiler, "--skipDefaultLibCheck", "--module", "nodenext", "server.ts", "element.ts", "node.d.ts"),
  ]);
}

/** A page passes once it has shown three different pictures: an empty one at most, and two frames. */
async function checkAnimates(browser: Browser, name: string): Promise<void> {
  const { page, complaints } = await browser.open(`${name}.html`);
  const pictures = new Set<string>();
  for (const deadline = Date.now() + 60_000; pictures.size < 3 && Date.now() < deadline;) {
    assert.deepEqual(complaints, [], name);
    if ((await page.locator("canvas").count()) === 0) continue;
    pictures.add((await page.screenshot({ clip: { x: 100, y: 60, width: 140, height: 120 } })).toString("base64"));
  }
  assert.deepEqual([pictures.size, complaints], [3, []], name);
  await page.close();
  console.log(`${name}: plays`);
}

addPackages();
writePrograms();
await checkTypes();
const bundling = ["--bundle", "--format=esm", "--entry-names=[name]", "--outdir=bundled", "--log-level=error"];
await run("esbuild", "old/phaser3.ts", "phaser4.ts", "pixi.ts", ...bundling);
await run("esbuild", "server.ts", "--outfile=server.js", "--log-level=error");
assert.match(await run("node", "server.js"), /^enter walk\n(.*\n)*hat 0 /m);
console.log("server: plays");
const browser = await openBrowser(project);
try {
  for (const name of ["phaser3", "phaser4", "pixi", "script-tags", "import-map"]) await checkAnimates(browser, name);
} finally {
  await browser.close();
}
