// The `html` export, opened as a file. tests/engines compares its playground with the editor's, step by step.
import assert from "node:assert/strict";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { after, test, type TestContext } from "node:test";
import { pathToFileURL } from "node:url";
import type { Page } from "playwright-core";
import { openBrowser, type PageOptions } from "./browser.js";
import { runCommandLine, temporaryFolder } from "./exporting.js";
import { runFramesOf, useManualFrames } from "./manual-frames.js";

const folder = temporaryFolder();
const browser = await openBrowser();
after(() => browser.close());
runCommandLine("export", "samples", "-o", `${folder}/`, "--format", "html");

const phone = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 };

/** The test fails if the page complains, or asks for anything. */
async function open(t: TestContext, name: string, options: PageOptions = {}): Promise<Page> {
  const url = pathToFileURL(path.join(folder, name)).href;
  const requests: string[] = [];
  const { page, complaints } = await browser.open(url, {
    viewport: { width: 1000, height: 600 },
    ...options,
    offline: true,
    prepare: (fresh) => useManualFrames(fresh.on("request", (request) => requests.push(request.url()))),
  });
  t.after(async () => {
    await page.close();
    assert.deepEqual([complaints, requests], [[], [url]]);
  });
  await page.waitForSelector("#page");
  await runFramesOf(page, 1);
  return page;
}

async function captionAfter(page: Page, frames: number): Promise<string | null> {
  await runFramesOf(page, frames);
  return page.textContent("#caption");
}

async function stagePicture(page: Page): Promise<string> {
  await runFramesOf(page, 1);
  return page.locator("#stage").evaluate((stage: HTMLCanvasElement) => stage.toDataURL());
}

test("keys drive the page's machine, also after a click on a button", async (t) => {
  const page = await open(t, "hero.html");
  assert.equal(await captionAfter(page, 1), "idle");
  assert.equal(await page.locator("#pad").isVisible(), false);
  await page.keyboard.down("ArrowRight");
  assert.equal(await captionAfter(page, 20), "run");
  assert.equal(await page.textContent("#inputs label:has-text('speed') output"), "400");
  assert.match(await page.innerText("#events"), /step/);
  await page.keyboard.up("ArrowRight");
  await page.click("#boxes");
  await page.keyboard.press("Space");
  assert.equal(await captionAfter(page, 5), "jump");
  await page.keyboard.press("p");
  assert.equal(await captionAfter(page, 60), "jump");
  await page.keyboard.press("j");
  assert.equal(await captionAfter(page, 2), "attack");
  await page.click("#restart");
  await page.getByLabel("Fire celebrate").click();
  assert.equal(await captionAfter(page, 2), "celebrate");
});

test("keys drive the page's machine after a menu has closed unchanged", async (t) => {
  const page = await open(t, "hero.html");
  await page.click("#speed");
  await page.keyboard.press("Escape");
  await page.keyboard.down("ArrowRight");
  assert.equal(await captionAfter(page, 20), "run");
});

test("two thumbs drive the page's machine on a phone", async (t) => {
  const page = await open(t, "ranger.html", phone);
  const finger = async (selector: string, id: number, right = 0): Promise<{ x: number; y: number; id: number }> => {
    const box = await page.locator(selector).boundingBox();
    assert.ok(box && box.x >= 0 && box.x + box.width <= 360 && box.y + box.height <= 640 && box.height >= 44, selector);
    return { x: box.x + box.width / 2 + right, y: box.y + box.height / 2, id };
  };
  const [stick, hide] = [await finger("#stick", 0, 40), await finger("#pad button:text('hide')", 1)];
  const screen = await page.context().newCDPSession(page);
  await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [stick] });
  assert.equal(await captionAfter(page, 5), "walk");
  assert.equal(await page.textContent("#clips .playing .name"), "walk_right");
  await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [{ ...stick, x: stick.x - 80 }] });
  await screen.send("Input.dispatchTouchEvent", {
    type: "touchStart",
    touchPoints: [{ ...stick, x: stick.x - 80 }, hide],
  });
  assert.equal(await captionAfter(page, 5), "hide");
  assert.equal(await page.textContent("#clips .playing .name"), "hide_left");
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  assert.equal(await captionAfter(page, 5), "stand");
  await page.tap("#pad button:text('shoot')");
  assert.equal(await captionAfter(page, 2), "shoot");

  await page.tap("#show-options");
  assert.ok(await page.locator("#speed").isVisible());
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
});

test("a gamepad drives the page's machine", async (t) => {
  const page = await open(t, "hero.html");
  const hold = (axis: number, button: number): Promise<void> =>
    page.evaluate((pad) => void Object.assign(navigator, { getGamepads: () => [null, pad] }), {
      axes: [axis, 0],
      buttons: [0, 1].map((index) => ({ pressed: index === button })),
    });
  await hold(-1, -1);
  assert.equal(await captionAfter(page, 2), "run");
  await hold(0.1, 1);
  assert.equal(await captionAfter(page, 2), "attack");
  assert.equal(await captionAfter(page, 90), "idle");
});

test("the page shows a clip frame by frame, with boxes and in any outfit", async (t) => {
  const page = await open(t, "knight.html");
  await page.click("#clips >> text=attack_right");
  assert.equal(await captionAfter(page, 1), "attack_right · 1 of 4");
  await page.keyboard.press("ArrowLeft");
  await page.click("#previous-frame");
  assert.equal(await captionAfter(page, 30), "attack_right · 3 of 4");
  assert.match(await page.innerText("#frame-facts"), /strike: 12/);

  const pictures = [await stagePicture(page)];
  for (const change of [
    () => page.click("#boxes"),
    () => page.click("#mirror"),
    () => page.getByLabel("hat").selectOption("wizard"),
    () => page.getByLabel("torch").selectOption(""),
    () => page.click("#frames", { position: { x: 5, y: 5 } }),
  ]) {
    await change();
    pictures.push(await stagePicture(page));
  }
  assert.equal(new Set(pictures).size, 6);
});

test("the page changes the skin", async (t) => {
  const page = await open(t, "ball.html");
  await page.keyboard.press("p");
  const original = await stagePicture(page);
  await page.getByLabel("Skin").selectOption({ index: 1 });
  assert.ok((await stagePicture(page)) !== original);
});

test("a page without a machine plays hundreds of clips, from several images", async (t) => {
  const clips = Array.from({ length: 300 }, (_, index) => `--clip=clip ${index}=${index % 20}-${(index % 20) + 3}`);
  const project = path.join(folder, "many.flipbook");
  runCommandLine("new", "samples/platformer/hero.png", "-o", project, ...clips);
  runCommandLine("export", project, "-o", path.join(folder, "many.html"), "--max-size", "64");
  const page = await open(t, "many.html");
  assert.ok((await page.locator("#images img").count()) > 1);
  assert.equal(await page.locator("#modes").isVisible(), false);
  assert.equal(await captionAfter(page, 15), "clip 0 · 3 of 4");
  assert.ok((await page.locator("#clips canvas").count()) < 20);
  await page.fill("#clip-filter", "P 299");
  await page.click("#clips button:visible");
  assert.equal(await captionAfter(page, 1), "clip 299 · 1 of 4");
});

test("names stay text in the page", async (t) => {
  const odd = `</script><!--<img src=x onerror="console.error(1)">'\u2028&amp;`;
  cpSync("samples/platformer", folder, { recursive: true });
  const project = path.join(folder, "hero.flipbook");
  const renamed = readFileSync(project, "utf8").replace(/"(attack|swing|hit)"/g, () => JSON.stringify(odd));
  writeFileSync(project, renamed.replaceAll(`"idle"`, `"__proto__"`));
  const title = `<img src=x> "é" &amp; <!--`;
  runCommandLine("export", project, "-o", path.join(folder, `${title}.html`));

  const page = await open(t, `${title}.html`);
  assert.deepEqual([await page.title(), await page.textContent("h1")], [title, title]);
  assert.equal(await captionAfter(page, 1), "__proto__");
  await page.click("#boxes");
  await page.keyboard.press("j");
  assert.equal(await captionAfter(page, 15), odd);
  for (const place of ["#events li", "#legend .name", "#clips .name", "#inputs .name", "#pad button"]) {
    assert.ok((await page.locator(place).allTextContents()).includes(odd), place);
  }
  assert.equal(await page.locator("#page img").count(), 0);
});
