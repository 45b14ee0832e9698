import { DescriptorError } from "./error.js";
import { limits } from "./limits.js";
import { entryAt, type Point, type Rect, type Size } from "./types.js";

const largestInteger = 2 ** 31 - 1;
const noEntries: readonly never[] = [];

export function isObject(json: unknown): json is Record<string, unknown> {
  return typeof json === "object" && json !== null && !Array.isArray(json);
}

/** The order of UTF-8 bytes. JavaScript's own puts emoji ahead of the characters from U+E000 to U+FFFF. */
export function compareNames(a: string, b: string): number {
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  return (a.codePointAt(at) ?? -1) - (b.codePointAt(at) ?? -1);
}

/** A JSON value that may be absent, with its place in the file. Reading a wrong value throws an error that names it. */
export class Field {
  constructor(
    readonly json: unknown,
    private readonly parent: Field | null = null,
    private readonly key: string | number = "",
  ) {}

  get exists(): boolean {
    return this.json !== undefined;
  }

  fail(cause: string): never {
    throw new DescriptorError(this.parent ? `${this.path().slice(1)}: ${cause}` : cause);
  }

  get(key: string): Field {
    return new Field(this.object()[key], this, key);
  }

  /** Null if the field is absent. */
  optional(key: string): Field | null {
    return this.object()[key] === undefined ? null : this.get(key);
  }

  /** An element of a list that must have `count` of them, as `shape` describes. */
  element(index: number, count: number, shape: string): Field {
    if (!Array.isArray(this.json) || this.json.length !== count) this.fail(`must be ${shape}`);
    return new Field(this.json[index], this, index);
  }

  /** Reads each element of a list; an absent list is empty. */
  list<T>(read: (entry: Field, index: number) => T, most = Infinity): readonly T[] {
    if (!this.exists) return noEntries;
    const entries = this.array();
    this.limit(entries.length, most);
    return entries.map((entry, index) => read(new Field(entry, this, index), index));
  }

  /** The names of an object's fields, in order. */
  names(most: number): string[] {
    const names = Object.keys(this.object());
    this.limit(names.length, most);
    return names.sort(compareNames);
  }

  point(kind: "integer" | "float" | "double"): Point {
    const pixels = this.pixels(kind, 2, 2);
    return { x: entryAt(pixels, 0), y: entryAt(pixels, 1) };
  }

  size(): Size {
    const pixels = this.pixels("integer", 2, 0);
    return { w: entryAt(pixels, 0), h: entryAt(pixels, 1) };
  }

  rect(kind: "integer" | "float"): Rect {
    const pixels = this.pixels(kind, 4, 2);
    return { x: entryAt(pixels, 0), y: entryAt(pixels, 1), w: entryAt(pixels, 2), h: entryAt(pixels, 3) };
  }

  number(low = -Infinity, high = Infinity): number {
    if (typeof this.json !== "number") this.failAsNot("a number");
    if (this.json < low || this.json > high) this.fail(`must be from ${low} to ${high}`);
    return this.json;
  }

  integer(low: number, high = largestInteger): number {
    const value = this.number(low, high);
    if (!Number.isInteger(value)) this.fail("must be a whole number");
    return value | 0;
  }

  /** Reads an index, and gives the entry. */
  indexInto<T>(list: readonly T[], listName: string): T {
    const index = this.integer(0);
    return list[index] ?? this.fail(`there is no ${listName}[${index}]`);
  }

  oneOf<T extends string>(names: readonly T[]): T {
    const text = this.text();
    const found = names.find((name) => name === text);
    return found ?? this.fail(`must be ${names.slice(0, -1).join(", ")} or ${entryAt(names, names.length - 1)}`);
  }

  numberOrFlag(): number {
    return typeof this.json === "boolean" ? Number(this.json) : this.number();
  }

  flag(): boolean {
    if (this.exists && typeof this.json !== "boolean") this.failAsNot("true or false");
    return this.json === true;
  }

  text(): string {
    return typeof this.json === "string" ? this.json : this.failAsNot("a string");
  }

  /** Those from `firstSize` on are sizes, and must not be negative. */
  private pixels(kind: "integer" | "float" | "double", count: number, firstSize: number): readonly number[] {
    if (this.array().length !== count) this.fail(`must be a list of ${count} numbers`);
    return this.list((entry, index) => {
      const low = index < firstSize ? -limits.pixels : 0;
      if (kind === "integer") return entry.integer(low, limits.pixels);
      return kind === "float" ? Math.fround(entry.number(low, limits.pixels)) : entry.number(low, limits.pixels);
    });
  }

  private object(): Record<string, unknown> {
    return isObject(this.json) ? this.json : this.failAsNot("an object");
  }

  private array(): unknown[] {
    return Array.isArray(this.json) ? this.json : this.failAsNot("a list");
  }

  private limit(count: number, most: number): void {
    if (count > most) this.fail(`has more entries than the limit of ${most}`);
  }

  private failAsNot(what: string): never {
    this.fail(this.exists ? `must be ${what}` : "is missing");
  }

  private path(): string {
    if (!this.parent) return "";
    return this.parent.path() + (typeof this.key === "string" ? `.${this.key}` : `[${this.key}]`);
  }
}

/** The names of one kind, such as clips. It refuses a name that is repeated or unknown. */
export class Names {
  private readonly indices = new Map<string, number>();

  constructor(private readonly kind: string) {}

  add(field: Field): string {
    const name = field.text();
    if (this.indices.has(name)) field.fail(`an earlier ${this.kind} has the same name`);
    this.indices.set(name, this.indices.size);
    return name;
  }

  /** Where `""` stands for none, it cannot be a name. */
  addNotEmpty(field: Field): string {
    if (field.text() === "") field.fail("must not be empty");
    return this.add(field);
  }

  /** `list` holds what was added, in order. */
  find<T>(field: Field, list: readonly T[]): T {
    const found = list[this.indices.get(field.text()) ?? -1];
    return found ?? field.fail(`there is no ${this.kind} named ${JSON.stringify(field.text())}`);
  }
}
