// What only this runtime has. Its play rules are compared with the C++ runtime's in tests/ports.
import assert from "node:assert/strict";
import { test } from "node:test";
import { DescriptorError, effectOf, type FlipbookEvent, Machine, Outfit, parse, Player } from "../../src/index.js";
import { eventsOf, smallCharacter } from "./fixture.js";

const text = JSON.stringify(smallCharacter());
const descriptor = parse(text);

test("text, bytes with a byte-order mark and an imported object give the same descriptor", () => {
  const bytes = new TextEncoder().encode(`..\uFEFF${text}`);
  for (const source of [bytes.subarray(2), bytes.slice(2).buffer, smallCharacter()]) {
    assert.deepEqual(parse(source).sprites, descriptor.sprites);
  }
});

test("an error names the file, the place and the cause", () => {
  const refuses = (source: string | Uint8Array, message: string): void =>
    assert.throws(() => parse(source, "hero.json"), new DescriptorError(`hero.json: ${message}`));
  refuses(text.replace('"sprite":0', '"sprite":7'), "clips[0].frames[0].sprite: there is no sprites[7]");
  refuses(Buffer.from('{\n "é": 1}', "latin1"), "line 2, column 4: not valid JSON");
  refuses(Buffer.from(`\uFEFF${text}`, "utf16le"), "is UTF-16; save it as UTF-8");
  refuses(new Uint8Array(2 ** 26 + 1), "larger than the limit of 64 MiB");
});

test("seconds are rounded to flicks, and a wrong step counts as 0", () => {
  const player = new Player(descriptor, "run");
  for (const seconds of [1 / 60, NaN, -1, 1 / 144, -Infinity]) player.advance(seconds);
  assert.equal(player.timeFlicks, 11_760_000 + 4_900_000);
  player.seek(0.25);
  assert.deepEqual([player.frame, player.timeInFrame, player.duration, player.progress], [2, 0.05, 0.4, 0.625]);
});

test("a time beyond 2^53 flicks is exact", () => {
  const machine = new Machine(descriptor);
  machine.advanceFlicks(2n ** 60n);
  machine.advanceFlicks(0);
  machine.advanceFlicks(1);
  assert.equal(machine.timeInStateFlicks, 2n ** 60n + 1n);
  assert.equal(machine.player.timeFlicks, Number((2n ** 60n + 1n) % 141_120_000n));
});

test("a pose gives its boxes, points and values by name", () => {
  const player = new Player(descriptor, "lunge");
  player.setFlip(true);
  player.advance(0.1);
  const { pose } = player;
  assert.deepEqual(
    [pose.box("hit"), pose.point("hand")],
    [
      { x: -10, y: -20, w: 6, h: 4 },
      { x: -5, y: -10 },
    ],
  );
  assert.deepEqual([pose.number("damage"), pose.text("damage", "none"), pose.box("hand")], [12, "none", undefined]);
});

test("a copy goes on as the original would, and apart from it", () => {
  const machine = new Machine(descriptor);
  machine.advance(0.005);
  machine.fire("attack");
  machine.advance(0.005);
  machine.advance(0.005);
  const copy = new Machine(descriptor).copyFrom(machine);
  const fired = eventsOf(machine, 0.5);
  assert.ok(fired.includes("enter lunge"));
  assert.equal(copy.timeInState, 0.015);
  assert.deepEqual(eventsOf(copy, 0.5), fired);

  const outfit = new Outfit(descriptor);
  outfit.hold("hand", "run");
  const other = new Outfit(descriptor).copyFrom(outfit);
  outfit.hold("hand", "idle");
  assert.equal(other.held("hand")?.name, "run");
});

test("a machine says what a transition waits for", () => {
  const machine = new Machine(descriptor);
  const lunge = descriptor.machine.transitions[1];
  assert.ok(lunge);
  machine.fire("attack");
  const expected = { from: true, when: true, after: false, atEnd: true, fromFrame: true, holds: false };
  assert.deepEqual(machine.status(lunge), expected);
  assert.ok(lunge.when.every((condition) => machine.holds(condition)));
  assert.equal(effectOf(lunge, machine.position()), "entersState");
});

test("a handler may advance another player, keep an event, or throw", () => {
  const [player, other] = [new Player(descriptor, "run"), new Player(descriptor, "run")];
  const kept: FlipbookEvent[] = [];
  player.advance(0.85, (event) => {
    kept.push(event);
    other.advance(0.31, () => undefined);
  });
  assert.deepEqual(
    kept.map(({ kind }) => kind),
    ["frame", "looped", "frame", "looped"],
  );
  assert.deepEqual([player.time, other.time], [0.05, 0.04]);
  assert.throws(() => player.advance(1, () => assert.fail("the game's own bug")));
  assert.deepEqual(eventsOf(player, 0.1), ["looped run"]);
});
