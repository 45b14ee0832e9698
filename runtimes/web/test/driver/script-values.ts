// Reads the values of a script's commands, and refuses wrong ones in the words of `flipbook-cli play`.
import { type Flicks, fromMilliseconds } from "../../src/index.js";

export class Refusal extends Error {}

export function refuse(cause: string): never {
  throw new Refusal(cause);
}

export const quote = (name: string): string => JSON.stringify(name);

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** In the order of their names' UTF-8. */
export function entriesOf(object: Record<string, unknown>): [string, unknown][] {
  return Object.entries(object).sort(([a], [b]) => Buffer.compare(Buffer.from(a), Buffer.from(b)));
}

/** One command of a line, with its value. */
export class Command {
  constructor(
    readonly name: string,
    readonly value: unknown,
  ) {}

  takes(what: string): never {
    refuse(`"${this.name}" takes ${what}`);
  }

  flag(): boolean {
    return typeof this.value === "boolean" ? this.value : this.takes("true or false");
  }

  number(): number {
    return typeof this.value === "number" ? this.value : this.takes("a number");
  }

  time(): Flicks {
    return this.number() >= 0 ? fromMilliseconds(this.number()) : this.takes("milliseconds, 0 or more");
  }

  text(what: string): string {
    return typeof this.value === "string" ? this.value : this.takes(what);
  }

  /** Hands its name to a control, which says whether there is such a thing. */
  choose(kind: string, control: (name: string) => boolean, what = `the name of a ${kind}`): void {
    const name = this.text(what);
    if (!control(name)) refuse(`there is no ${kind} named ${quote(name)}`);
  }

  pairs(what: string): [string, string][] {
    if (!isObject(this.value)) this.takes(what);
    return entriesOf(this.value).map(([key, name]) => [key, typeof name === "string" ? name : this.takes(what)]);
  }

  vector(): [number, number] {
    const [x, y, ...more] = Array.isArray(this.value) ? (this.value as unknown[]) : [];
    const isVector = typeof x === "number" && typeof y === "number" && more.length === 0;
    return isVector ? [x, y] : this.takes("a vector, such as [1, 0]");
  }
}
