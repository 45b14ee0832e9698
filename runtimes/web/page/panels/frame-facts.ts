import { type Frame, toMilliseconds } from "../../src/index.js";
import { make, part } from "../dom.js";
import { shortNumber } from "../words.js";

function factsOf(frame: Frame): Map<string, string> {
  const names = (items: readonly { name: string }[]): string => items.map(({ name }) => name).join(", ");
  const { x, y } = frame.move;
  return new Map([
    ["Time", `${shortNumber(toMilliseconds(frame.duration))} ms`],
    ["Events", [...frame.events, ...frame.spans].join(", ")],
    ["Boxes", names(frame.boxes)],
    ["Points", names(frame.points)],
    ["Values", [...frame.values].map(([name, value]) => `${name}: ${value}`).join(", ")],
    ["Moves by", x !== 0 || y !== 0 ? `${shortNumber(x)}, ${shortNumber(y)}` : ""],
  ]);
}

/** What the frame that shows carries. All frames of a clip get the same rows, so that the list keeps still. */
export class FrameFacts {
  private readonly list = part("#frame-facts dl", HTMLElement);
  private rows: string[] = [];
  private shown: Frame | undefined;

  chooseRows(frames: readonly Frame[]): void {
    const all = frames.map(factsOf);
    this.rows = [...(all[0]?.keys() ?? [])].filter((row) => all.some((facts) => facts.get(row)));
  }

  show(frame: Frame | undefined): void {
    if (!frame || frame === this.shown) return;
    this.shown = frame;
    const facts = factsOf(frame);
    const row = (name: string): Node => make("div", {}, make("dt", {}, name), make("dd", {}, facts.get(name) || "–"));
    this.list.replaceChildren(...this.rows.map(row));
  }
}
