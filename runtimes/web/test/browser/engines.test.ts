import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { after, test } from "node:test";
import { openBrowser } from "./browser.js";
import { built, type Engine, engines, openStageIn } from "./engines.js";
import { writeExports } from "./exports.js";
import { testLoading } from "./loading.js";
import { MeasuredCrowd, mostBytesPerTick } from "./measuring.js";
import { testDrawing, testPhaser, testPlaying } from "./playing.js";

const folder = mkdtempSync(path.join(tmpdir(), "flipbook-web-"));
writeExports(folder);
const browser = await openBrowser(folder, path.join(built, "examples"));
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

for (const engine of Object.keys(engines) as Engine[]) {
  test(engine, async (t) => {
    const opened = await openStageIn(browser, engine, { size: [200, 200] });
    await testDrawing(t, opened);
    await testPlaying(t, opened);
    await testLoading(t, opened, folder);
    if (engine !== "pixi") await testPhaser(t, opened);
    assert.deepEqual(opened.complaints, []);
    await opened.page.close();
  });
}

test("phaser3 without WebGL", async (t) => {
  const opened = await openStageIn(browser, "phaser3", { size: [200, 200], usesCanvas: true });
  await testDrawing(t, opened);
  assert.deepEqual(opened.complaints, []);
  await opened.page.close();
});

test("ticks of 5,000 machines leave no garbage", async () => {
  const crowd = await MeasuredCrowd.open(browser, "pixi", "machine");
  // Code allocates until the browser has compiled it, which takes longer on a busy computer.
  let bytes = Infinity;
  for (let round = 0; round < 20 && bytes > mostBytesPerTick; round++) bytes = await crowd.bytesPerTick(120, false);
  assert.ok(bytes <= mostBytesPerTick, `${bytes} bytes a tick`);
  await crowd.close();
});

for (const name of ["phaser", "pixi"]) {
  test(`the page for ${name} can be played`, async () => {
    const { page, complaints } = await browser.open(`${name}.html`);
    const reads = (id: string, text: string): Promise<unknown> => page.locator(`#${id}:text-is("${text}")`).waitFor();
    await reads("state", "idle");
    await page.keyboard.down("ArrowRight");
    await reads("state", "run");
    await page.keyboard.up("ArrowRight");
    await page.getByRole("button", { name: "Die" }).click();
    await reads("state", "die");
    assert.deepEqual(complaints, []);
    await page.close();
  });
}
