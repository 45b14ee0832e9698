// Tests of loading and reloading that hold in every engine.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import path from "node:path";
import type { TestContext } from "node:test";
import type { AnySprite } from "../stage/stage.js";
import type { OpenPage } from "./browser.js";
import { smallText, stripes } from "./exports.js";

declare global {
  var watched: { readonly sprite: AnySprite; readonly heard: string[] };
}

export async function testLoading(t: TestContext, { page, complaints }: OpenPage, folder: string): Promise<void> {
  const write = (name: string, content: string | Buffer): void => writeFileSync(path.join(folder, name), content);

  await t.test("says which file is wrong, and why", async () => {
    write("cut.json", '{"format": "flip');
    write("lost.json", smallText("lost.png", [64, 64]));
    write("stale.json", smallText("stale.png", [64, 64]));
    write("stale.png", stripes([32, 64], 0));
    const causes = {
      "cut.json": "cut.json: line 1, column 17: the JSON ends too early",
      "lost.json": "lost.png: cannot be read: HTTP 404",
      "stale.json": "stale.png: is 32x64, and the descriptor says 64x64",
    };
    for (const [file, cause] of Object.entries(causes)) {
      // PixiJS's promise is rejected, and Phaser's loader writes to the console.
      const thrown = await page.evaluate((url) => stage.load(url).catch(String), file);
      assert.ok(
        [thrown, ...complaints.splice(0)].some((message) => message?.endsWith(cause)),
        cause,
      );
    }
  });

  await t.test("takes a new export while it runs, and never a half-written one", async () => {
    const [text, image] = [smallText("live.png", [64, 64]), stripes([64, 64], 2)];
    write("live.json", text);
    write("live.png", stripes([64, 64], 1));
    await page.evaluate(async () => {
      const heard: string[] = [];
      await stage.load("live.json", { watch: { interval: 5, onError: (error) => heard.push(error.message) } });
      globalThis.watched = { sprite: stage.add("live.json", 100, 100).set("speed", 1).face(-1, 0), heard };
      watched.sprite.on("reload", () => heard.push("reload"));
      stage.tick(130);
    });
    const nextNews = async (): Promise<unknown[]> => {
      await page.waitForFunction(() => watched.heard.length > 0, null, { polling: 10 });
      return page.evaluate(() => watched.heard.splice(0));
    };
    const shown = (): Promise<unknown[]> =>
      page.evaluate(async () => {
        const { character } = watched.sprite;
        const at = { x: 100, y: 100, scale: [1, 1], angle: 0 } as const;
        const { wrong } = expected.compare(character, await expected.loadExport("live.json"), at);
        return [character.stateName, character.playhead.time, character.playhead.frame, character.pose.flipX, wrong];
      });

    write("live.json", text.slice(0, 200));
    assert.deepEqual(await nextNews(), ["live.json: line 1, column 201: the JSON ends too early"]);
    write("live.png", image.subarray(0, -14));
    write("live.json", text.replaceAll('"ms":100', '"ms":40'));
    assert.deepEqual(await nextNews(), ["live.png: is damaged, or is not an image"]);
    write("live.png", image);
    assert.deepEqual(await nextNews(), ["reload"]);
    assert.deepEqual(await shown(), ["run", 0.13, 3, true, 0]);

    write("live.png", stripes([64, 64], 3));
    assert.deepEqual(await nextNews(), ["reload"]);
    assert.deepEqual(await shown(), ["run", 0.13, 3, true, 0]);
    await page.evaluate(() => {
      watched.sprite.destroy();
      watched.sprite.asset.destroy();
    });
  });
}
