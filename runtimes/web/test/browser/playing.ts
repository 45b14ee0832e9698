// Tests of a sprite that hold in every engine. The functions given to `evaluate` run in the page.
import assert from "node:assert/strict";
import type { TestContext } from "node:test";
import type { Character, FlipbookEvent } from "../../src/index.js";
import type { OpenPage } from "./browser.js";

export async function testDrawing(t: TestContext, { page }: OpenPage): Promise<void> {
  await t.test("draws layers, skins and a held clip crisply, mirrored, scaled and turned", async () => {
    const results = await page.evaluate(async () => {
      const [loaded] = await Promise.all([expected.loadExport("knight.json"), stage.load("knight.json")]);
      const sprite = stage.add("knight.json", 100, 100);
      const twin = new expected.Character(loaded.descriptor);
      const changes: [(each: Character) => unknown, [number, number], number][] = [
        [(each) => each.face(1, 0), [1, 1], 0],
        [(each) => each.wear("hat", "wizard") && each.setFlip(true), [2, 2], 0],
        [(each) => each.outfit.wear("cape", "") && each.setFlip(false, true), [2, 1], 90],
        [(each) => each.setSkin("other") && each.play("walk_up"), [-1, 2], 0],
        [(each) => each.hold("torch", "") && each.setFlip(true, true), [1, 1], 0],
      ];
      const compared = changes.map(([change, scale, angle]) => {
        stage.transform(sprite, ...scale, angle);
        change(sprite.character);
        change(twin);
        // In the second step only the torch changes frame.
        for (const milliseconds of [10, 125]) {
          stage.tick(milliseconds);
          twin.advance(milliseconds / 1000);
        }
        return expected.compare(twin, loaded, { x: 100, y: 100, scale, angle });
      });
      sprite.destroy();
      return compared;
    });
    assert.deepEqual(
      results.map(({ wrong }) => wrong),
      [0, 0, 0, 0, 0],
    );
    assert.ok(results.every(({ covered }) => covered > 100));
  });
}

export async function testPlaying(t: TestContext, { page, complaints }: OpenPage): Promise<void> {
  await page.evaluate(() => stage.load("small.json"));

  await t.test("shows what a character without an engine does, whatever is done to it between ticks", async () => {
    const result = await page.evaluate(async () => {
      const loaded = await expected.loadExport("small.json");
      const sprite = stage.add("small.json", 100, 100);
      const twin = new expected.Character(loaded.descriptor);
      // The references are taken once, so the sprite cannot see these calls coming.
      const controlsOf = ({ machine, player, outfit }: Character, each: Character): (() => unknown)[] => [
        () => each.play("run"),
        () => player.setFlip(!player.flipX),
        () => (each.paused = true),
        () => (each.paused = false),
        () => player.seekFrame(3),
        () => each.advance(0.1),
        () => player.queue("lunge"),
        () => outfit.hold("hand", "run"),
        () => each.runMachine("idle"),
        () => machine.face(-1, 0),
        () => machine.set("speed", 1),
        () => (each.speed = 0.5),
        () => (each.speed = 1),
        () => outfit.hold("hand", "") && machine.set("speed", 0) && machine.fire("attack"),
        () => machine.fire("attack"),
      ];
      const controls = [controlsOf(sprite.character, sprite.character), controlsOf(twin, twin)];
      const wrong = [];
      for (let tick = 0; tick < 15 * 9; tick++) {
        if (tick % 9 === 0) for (const each of controls) each[tick / 9]?.();
        stage.tick(35);
        twin.advance(0.035, () => undefined);
        if (sprite.character.playhead.time !== twin.playhead.time) wrong.push(`time at ${tick}`);
        if ((tick % 9) % 4 > 0) continue;
        if (expected.compare(twin, loaded, { x: 100, y: 100, scale: [1, 1], angle: 0 }).wrong) wrong.push(tick);
      }
      sprite.destroy();
      return wrong;
    });
    assert.deepEqual(result, []);
  });

  await t.test("emits the events in order, with their values", async () => {
    const fired = await page.evaluate(() => {
      const sprite = stage.add("small.json", 0, 0);
      const all: string[] = [];
      stage.tick(10);
      for (const type of ["frameevent", "spanend", "move", "looped", "finished", "stateenter", "stateexit"] as const) {
        sprite.on(type, ({ name, value }: FlipbookEvent) => all.push([type, name, value].join(" ").trim()));
      }
      stage.tick(10);
      sprite.fire("attack").set("speed", 1);
      for (let tick = 0; tick < 13; tick++) stage.tick(50);
      sprite.destroy();
      return all;
    });
    assert.equal(
      fired.join(", "),
      "frameevent hum, spanend hum, stateexit idle, stateenter lunge, move lunge, finished lunge, stateexit lunge, " +
        "stateenter idle, stateexit idle, stateenter run, frameevent step grass, looped run",
    );
  });

  await t.test("places root motion, boxes and points with its flip and scale", async () => {
    const result = await page.evaluate(() => {
      const [sprite, still] = [
        stage.add("small.json", 100, 100).play("lunge"),
        stage.add("small.json", 9, 9).play("lunge"),
      ];
      stage.transform(sprite, 2, -2, 0);
      sprite.rootMotion = sprite.flipX = true;
      const boxBefore = sprite.getBox("hit");
      stage.tick(120);
      const [box, hand] = [sprite.getBox("hit"), sprite.getPoint("hand")];
      const placed = [
        boxBefore,
        [sprite.x, sprite.y, still.x],
        [box?.x, box?.y, box?.width, box?.height],
        [hand?.x, hand?.y],
      ];
      for (const each of [sprite, still]) each.destroy();
      return placed;
    });
    assert.deepEqual(result, [null, [94, 102, 9], [74, 134, 12, 8], [84, 122]]);
  });

  await t.test("lets a listener destroy it, while the others play on", async () => {
    const result = await page.evaluate(() => {
      const [first, last] = [stage.add("small.json", 0, 0).play("lunge"), stage.add("small.json", 0, 0).play("run")];
      let calls = 0;
      first.rootMotion = true;
      for (const type of ["move", "finished"] as const) first.on(type, () => ++calls && first.destroy());
      stage.tick(250);
      stage.tick(100);
      stage.draw();
      const { time } = last.character.playhead;
      last.destroy();
      return [calls, time];
    });
    assert.deepEqual(result, [1, 0.35]);
  });

  await t.test("warns once of each unknown name", async () => {
    await page.evaluate(() => {
      const sprite = stage.add("small.json", 0, 0);
      sprite.play("fly").play("fly").set("sped", 1).wear("hat", "").destroy();
    });
    const unknown = ['clip named "fly"', 'parameter named "sped"', 'layer named "hat"'];
    assert.deepEqual(
      complaints.splice(0),
      unknown.map((each) => `Flipbook: there is no ${each}`),
    );
  });
}

export async function testPhaser(t: TestContext, { page }: OpenPage): Promise<void> {
  await t.test("keeps its arcade body still while frames and flips change, and takes Phaser's alpha", async () => {
    const result = await page.evaluate(async () => {
      const sprite = scene.physics.add.existing(scene.add.flipbook(100, 100, "knight.json"));
      const body = sprite.body as Phaser.Physics.Arcade.Body;
      const before = [body.x, body.y, body.width, body.height];
      sprite.play("attack_right").setFlipX(true).setAlpha(0.5);
      for (let tick = 0; tick < 4; tick++) stage.tick(50);
      const at = { x: 100, y: 100, scale: [1, 1], angle: 0 } as const;
      const { wrong, covered } = expected.compare(sprite.character, await expected.loadExport("knight.json"), at);
      const after = [body.x, body.y, body.width, body.height];
      sprite.destroy();
      return { before, after, isFaded: wrong > 0.9 * covered };
    });
    assert.deepEqual(result, { before: [80, 64, 40, 40], after: [80, 64, 40, 40], isFaded: true });
  });
}
