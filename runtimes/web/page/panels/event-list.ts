import { markColour } from "../../src/element/drawing.js";
import type { FlipbookEvent } from "../../src/index.js";
import { make, part } from "../dom.js";
import { eventText } from "../words.js";

const mostListed = 4;
const secondsListed = 1.5;

/** The last few frame events. They fade in the character's time, so a pause keeps them. */
export class EventList {
  private readonly list = part("#events", HTMLElement);
  private entries: { readonly item: HTMLElement; age: number }[] = [];

  readonly add = (event: FlipbookEvent): void => {
    if (event.kind !== "frame" && event.kind !== "spanEnd") return;
    const item = make("li", {}, eventText(event));
    item.style.background = markColour(event.name);
    this.show([{ item, age: 0 }, ...this.entries].slice(0, mostListed));
  };

  advance(seconds: number): void {
    for (const entry of this.entries) {
      entry.age += seconds;
      entry.item.style.opacity = String(Math.min(1, 1.5 * (secondsListed - entry.age)));
    }
    const young = this.entries.filter(({ age }) => age < secondsListed);
    if (young.length < this.entries.length) this.show(young);
  }

  clear(): void {
    this.show([]);
  }

  private show(entries: typeof this.entries): void {
    this.entries = entries;
    this.list.replaceChildren(...entries.map(({ item }) => item));
  }
}
