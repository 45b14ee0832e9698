import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { after, test, type TestContext } from "node:test";
import type { FlipbookPlayer } from "../../src/element/index.js";
import { openBrowser, type OpenPage, type PageOptions } from "./browser.js";
import { built } from "./engines.js";
import { runCommandLine, temporaryFolder } from "./exporting.js";
import { runFramesOf, useManualFrames } from "./manual-frames.js";

/** These are in the page that `openWith` writes. */
declare const hero: FlipbookPlayer;
declare const fired: string[];
/** A canvas, by default the element's, as text: a line for each row, and a word for each pixel. */
declare function picture(canvas?: OffscreenCanvas): string;

const folder = temporaryFolder();
const examples = path.join(built, "examples");
const browser = await openBrowser(folder, examples);
after(() => browser.close());
runCommandLine("export", "samples/ball/ball.flipbook", "-o", path.join(folder, "ball.json"));

const helpers = `
  const fired = [];
  for (const type of ["load", "reload", "error", "frameevent", "stateenter", "stateexit", "finished", "move"]) {
    hero.addEventListener(type, (event) => fired.push([type, event.detail?.name ?? event.message].join(" ").trim()));
  }
  function picture(canvas = hero.shadowRoot.querySelector("canvas")) {
    const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
    copy.drawImage(canvas, 0, 0);
    const pixels = new Uint32Array(copy.getImageData(0, 0, canvas.width, canvas.height).data.buffer);
    const row = (_, y) => pixels.subarray(y * canvas.width, (y + 1) * canvas.width).join(" ");
    return Array.from({ length: canvas.height }, row).join("\\n");
  }`;

/** `early` runs before the element is defined. */
async function openWith(t: TestContext, attributes: string, early = "", options: PageOptions = {}): Promise<OpenPage> {
  writeFileSync(
    path.join(folder, "test.html"),
    `<!doctype html><flipbook-player id="hero" ${attributes}></flipbook-player>
     <script>${helpers};${early}</script><script type="module" src="flipbook-element.js"></script>`,
  );
  const opened = await browser.open("test.html", { ...options, prepare: useManualFrames });
  t.after(() => opened.page.close());
  await untilFired(opened, 1);
  await runFramesOf(opened.page, 1);
  return opened;
}

async function untilFired({ page }: OpenPage, count: number): Promise<void> {
  await page.waitForFunction(
    (least) => fired.filter((each) => /^(load|reload|error)/.test(each)).length >= least,
    count,
    {
      polling: 20,
    },
  );
}

test("the element runs the machine, and fires its events", async (t) => {
  const early = `hero.speed = 2; customElements.whenDefined("flipbook-player").then(() => hero.set("speed", 1))`;
  const { page, complaints } = await openWith(t, `src="hero.json"`, early);
  const seen = await page.evaluate(async () => {
    const states = [hero.character?.stateName];
    await runFrames(15);
    const time = hero.machine?.timeInState;
    const known = [hero.fire("attack"), hero.fire("nothing")];
    await runFrames(30);
    for (const clip of ["die", null]) {
      hero.clip = clip;
      await runFrames(1);
      states.push(hero.character?.pose.frame?.clip.name);
    }
    return { states, time, known, fired };
  });
  assert.deepEqual(seen.states, ["run", "die", "run"]);
  assert.equal(seen.time, 0.5);
  assert.deepEqual(seen.known, [true, false]);
  assert.match(
    seen.fired.join(),
    /^load,.*frameevent step,stateexit run,stateenter attack,frameevent swing,finished attack,/,
  );
  assert.deepEqual(complaints, []);
});

test("each attribute of the element shows at once, at one size", async (t) => {
  const { page, complaints } = await openWith(t, `src="knight.json" paused`);
  const { pictures, sizes, restored } = await page.evaluate(async () => {
    const changes = [
      ["clip", "attack_right"],
      ["outfit", "hat=wizard, cape="],
      ["boxes", ""],
      ["flip-x", ""],
      ["flip-y", ""],
    ] as const;
    const seen = { pictures: [picture()], sizes: [`${hero.offsetWidth}x${hero.offsetHeight}`] };
    for (const [name, value] of changes) {
      hero.setAttribute(name, value);
      seen.pictures.push(picture());
      await runFrames(20);
      seen.sizes.push(`${hero.offsetWidth}x${hero.offsetHeight}`);
    }
    for (const [name] of changes) hero.removeAttribute(name);
    return { ...seen, restored: picture() };
  });
  assert.equal(new Set(pictures).size, 6);
  assert.equal(new Set(sizes).size, 1);
  assert.ok(restored === pictures[0]);

  const skins = await page.evaluate(async () => {
    await new Promise((resolve) => Object.assign(hero, { onload: resolve, src: "ball.json" }));
    await runFrames(1);
    const original = picture();
    hero.skin = hero.character?.descriptor.skins[0]?.name ?? "";
    return [original, picture()];
  });
  assert.ok(skins[0] !== skins[1]);
  assert.deepEqual(complaints, []);
});

test("the element draws each layer in its place, and mirrors all of them", async (t) => {
  const { page } = await openWith(t, `src="knight.json" clip="attack_right" paused`);
  const { plain, expected, mirrored } = await page.evaluate(async () => {
    hero.hold("torch", "");
    hero.player?.seekFrame(2);
    await runFrames(1);
    const atlas = await createImageBitmap(await (await fetch("knight.png")).blob());
    const canvas = new OffscreenCanvas(hero.offsetWidth, hero.offsetHeight);
    for (const { rect, dest } of hero.character?.drawList() ?? []) {
      const { x = NaN, y = NaN } = hero.toPixels(dest) ?? {};
      canvas.getContext("2d")?.drawImage(atlas, rect.x, rect.y, rect.w, rect.h, x, y, rect.w, rect.h);
    }
    const seen = { plain: picture(), expected: picture(canvas) };
    hero.flipX = hero.flipY = true;
    return { ...seen, mirrored: picture() };
  });
  assert.ok(new Set(plain.split(/\s/)).size > 10);
  assert.ok(plain === expected);
  assert.ok(plain.split(/\s/).reverse().join() === mirrored.split(/\s/).join());
});

test("the element's pixels are even squares at any pixel ratio", async (t) => {
  const { page } = await openWith(t, `src="hero.json" paused`);
  const plain = await page.evaluate(() => picture());
  assert.ok(new Set(plain.split(/\s/)).size > 10);
  const enlarged = plain.replace(/\d+/g, "$& $& $&").replace(/.+/g, "$&\n$&\n$&");
  const odd = await openWith(t, `src="hero.json" paused scale="2" style="position: static; padding: 40px"`, "", {
    deviceScaleFactor: 1.25,
  });
  assert.ok((await odd.page.evaluate(() => picture())) === enlarged);

  const fitted = await page.evaluate(async () => {
    const [width, height] = [hero.offsetWidth, hero.offsetHeight];
    hero.style.width = `${3 * width}px`;
    const [pivot, next] = [hero.toPixels({ x: 0, y: 0 }), hero.toPixels({ x: 1, y: 0 })];
    await runFrames(1);
    return {
      picture: picture(),
      sizes: [hero.offsetHeight / height, (pivot?.x ?? 0) / width, (next?.x ?? 0) - (pivot?.x ?? 0)],
    };
  });
  assert.deepEqual(fitted.sizes, [3, 1.5, 3]);
  assert.ok(fitted.picture === enlarged);
});

test("the element sleeps while it cannot be seen", async (t) => {
  const { page } = await openWith(t, `src="hero.json"`);
  const rounds = await page.evaluate(async () => {
    const element = hero;
    const changes = [
      () => (element.hidden = true),
      () => (element.hidden = false),
      () => (element.style.marginTop = "300vh"),
      () => element.scrollIntoView(),
      () => element.remove(),
      () => document.body.append(element),
    ];
    const seen = [];
    for (const change of changes) {
      const before = element.machine?.timeInState ?? NaN;
      change();
      const requests = await runFrames(7);
      seen.push(`${requests} ${Math.round(60 * ((element.machine?.timeInState ?? NaN) - before))}`);
      if (!element.isConnected) element.style.marginTop = "";
    }
    return seen;
  });
  assert.deepEqual(rounds, ["0 0", "1 6", "0 0", "1 6", "0 0", "1 6"]);
});

test("the element shows and fires an error, as text, until its cause is gone", async (t) => {
  const opened = await openWith(t, `src="missing.json"`);
  const { page } = opened;
  const alert = page.getByRole("alert");
  assert.equal(await alert.innerText(), "missing.json: cannot be read: HTTP 404");
  await page.evaluate(() => void Object.assign(hero, { src: "knight.json", clip: "<b>x</b>" }));
  await untilFired(opened, 3);
  assert.equal(await alert.innerText(), `knight.json: there is no clip "<b>x</b>"`);
  const errors = await page.evaluate(() => {
    hero.clip = null;
    for (const outfit of ["hat", "hut=", `{"hat": "a,b"}`, `{"hat": "wizard"}`]) hero.setAttribute("outfit", outfit);
    return fired.filter((each) => each.startsWith("error")).slice(2);
  });
  assert.deepEqual(errors, [
    `error knight.json: the outfit must read like "hat=helmet, cape=", or be a JSON object`,
    `error knight.json: there is no layer "hut"`,
    `error knight.json: the layer "hat" has no part "a,b"`,
  ]);
  assert.equal(await alert.count(), 0);
  assert.equal(await page.evaluate(() => hero.outfit?.worn("hat")), "wizard");
});

test("the element waits for an export, and keeps its state in a changed one", async (t) => {
  const opened = await openWith(t, `src="live.json" reload`);
  const [file, text] = [path.join(folder, "live.json"), readFileSync(path.join(examples, "hero.json"), "utf8")];
  writeFileSync(file, text);
  await untilFired(opened, 2);
  const { page } = opened;
  const state = (): Promise<unknown> =>
    page.evaluate(() => [hero.error, hero.machine?.stateName, hero.machine?.timeInState, hero.machine?.value("speed")]);
  await page.evaluate(() => hero.set("speed", 5));
  await runFramesOf(page, 15);
  assert.deepEqual(await state(), [null, "run", 0.25, 5]);

  writeFileSync(file, text.replace(/"ms": [\d.]+/g, `"ms": 1000`));
  await untilFired(opened, 3);
  assert.deepEqual(await state(), [null, "run", 0.25, 5]);
  assert.equal(await page.evaluate(() => hero.character?.playhead.duration), 8);
});

test("the manual's lines for the element run", async () => {
  const lines = /```html\n(.*?)```/s.exec(readFileSync("docs/web-element.md", "utf8"))?.[1] ?? "";
  writeFileSync(path.join(folder, "manual.html"), lines);
  const { page, complaints } = await browser.open("manual.html");
  await page.waitForEvent("console", (message) => message.text() === "step");
  await Promise.all([
    page.waitForEvent("console", (message) => message.text() === "swing"),
    page.click("flipbook-player"),
  ]);
  await page.close();
  assert.deepEqual(complaints, []);
});

test("the element's example is playable", async () => {
  const { page, complaints } = await browser.open("element.html", { prepare: useManualFrames });
  await page.waitForFunction(() => document.querySelector("flipbook-player")?.character, null, { polling: 20 });
  const left = async (): Promise<number> => (await page.locator("flipbook-player").boundingBox())?.x ?? NaN;
  await runFramesOf(page, 2);
  const before = await left();
  await page.keyboard.down("ArrowRight");
  await runFramesOf(page, 30);
  assert.equal(Math.round((await left()) - before), 120);
  assert.equal(await page.innerText("#state"), "run");
  assert.equal(await page.innerText("#event"), "step");
  assert.deepEqual(complaints, []);
});
