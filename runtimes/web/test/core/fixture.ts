import type { FlipbookEvent } from "../../src/index.js";

const frame = (sprite: number, more: object = {}): object => ({ sprite, ms: 100, ...more });

/** A small character with a machine. */
export function smallCharacter(changes: object = {}): object {
  return {
    format: "flipbook",
    version: 1,
    images: [{ file: "small.png", size: [64, 64] }],
    sprites: [
      { image: 0, rect: [0, 0, 20, 30] },
      { image: 0, rect: [20, 0, 20, 30] },
      { image: 0, rect: [0, 0, 0, 0] },
    ],
    clips: [
      { name: "idle", frames: [frame(0, { spans: ["hum"] }), frame(1, { spans: ["hum"] })] },
      {
        name: "run",
        frames: [frame(0), frame(1), frame(2), frame(1, { events: ["step"], values: { step: "grass" } })],
      },
      {
        name: "lunge",
        repeat: 1,
        frames: [
          frame(0),
          frame(1, {
            move: [3, -1],
            boxes: [{ name: "hit", rect: [14, 10, 6, 4] }],
            points: [{ name: "hand", at: [15, 20] }],
            values: { damage: 12 },
          }),
        ],
      },
    ],
    machine: {
      parameters: [
        { name: "speed", type: "number" },
        { name: "attack", type: "trigger", keep: 50 },
      ],
      states: ["idle", "run", "lunge"].map((name) => ({ name, clip: name, mirror: true })),
      transitions: [
        { from: ["lunge"], to: "idle", atEnd: true },
        { from: ["idle"], to: "lunge", when: [["attack", "==", true]], after: 20 },
        { from: ["idle"], to: "run", when: [["speed", ">", 0]] },
        { from: ["run"], to: "idle", when: [["speed", "==", 0]] },
      ],
    },
    ...changes,
  };
}

export function eventsOf(
  subject: { advance(seconds: number, onEvent: (event: FlipbookEvent) => void): void },
  seconds: number,
): string[] {
  const fired: string[] = [];
  subject.advance(seconds, ({ kind, name }) => fired.push(`${kind} ${name}`));
  return fired;
}
