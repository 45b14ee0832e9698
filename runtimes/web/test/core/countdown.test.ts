// Small steps take short cuts that a long one does not. Both must end in the same saved bytes.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Machine, parse, Player } from "../../src/index.js";
import { smallCharacter } from "./fixture.js";

const tick = 11_760_000;

function assertCutsAgree(make: () => Machine | Player): void {
  for (const onEvent of [undefined, () => undefined]) {
    const ticked = make();
    for (let ticks = 1; ticks <= 90; ticks++) {
      const atOnce = make();
      ticked.advanceFlicks(tick, onEvent);
      atOnce.advanceFlicks(ticks * tick, onEvent);
      assert.deepEqual(ticked.save(), atOnce.save(), `after ${ticks} ticks`);
    }
  }
}

for (const wait of [{ atEnd: true }, { after: 250 }, { fromFrame: 2 }, { release: true }, { from: [] }]) {
  test(`a machine whose transition has ${JSON.stringify(wait)}`, () => {
    const machine = {
      parameters: [{ name: "unused", type: "trigger", keep: 900 }],
      states: [
        { name: "run", clip: "run" },
        { name: "idle", clip: "idle", speed: 1.3 },
      ],
      transitions: [{ from: ["run"], to: "idle", ...wait }],
    };
    const descriptor = parse(smallCharacter({ machine }));
    assertCutsAgree(() => {
      const made = new Machine(descriptor);
      made.fire("unused");
      return made;
    });
  });
}

test("a player with a queued clip, or a loop released while it plays", () => {
  const descriptor = parse(smallCharacter());
  for (const control of [(player: Player) => player.queue("lunge"), (player: Player) => player.release()]) {
    assertCutsAgree(() => {
      const player = new Player(descriptor, "run");
      player.advance(0.01);
      control(player);
      return player;
    });
  }
});
