// `JSON.parse` words its errors differently in each browser, and accepts more than the other runtimes do. So the bytes
// are checked here first. An error's column is that of the last character read, as in the C++ runtime.
import { DescriptorError } from "./error.js";
import { limits } from "./limits.js";

const end = -1;
const byteOf = (character: string): number => character.charCodeAt(0);
const [quote, backslash, lineFeed] = [0x22, 0x5c, 0x0a];
const isDigit = (byte: number): boolean => byte >= 0x30 && byte <= 0x39;
const isSpace = (byte: number): boolean => byte === 0x20 || byte === lineFeed || byte === 0x0d || byte === 0x09;

type Token = "{" | "}" | "[" | "]" | ":" | "," | "string" | "scalar" | "end";

class SyntaxCheck {
  private bytesRead = 0;

  constructor(private readonly bytes: Uint8Array) {}

  run(): Uint8Array {
    if (this.peek() === 0xef) this.expect("\xEF\xBB\xBF");
    const start = this.bytesRead;
    this.value(this.token(), 1);
    const stop = this.bytesRead;
    if (this.token() !== "end") this.fail();
    return this.bytes.subarray(start, stop);
  }

  private value(token: Token, depth: number): void {
    if (token === "string" || token === "scalar") return;
    if (token !== "{" && token !== "[") this.fail();
    if (depth > limits.nesting) throw new DescriptorError(`nested deeper than the limit of ${limits.nesting}`);
    const closing = token === "{" ? "}" : "]";
    let next = this.token();
    if (next === closing) return;
    for (; ; next = this.token()) {
      if (token === "{") {
        if (next !== "string" || this.token() !== ":") this.fail();
        next = this.token();
      }
      this.value(next, depth + 1);
      next = this.token();
      if (next === closing) return;
      if (next !== ",") this.fail();
    }
  }

  private token(): Token {
    let byte = this.next();
    while (isSpace(byte)) byte = this.next();
    if (byte === end || byte === 0) return "end";
    const character = String.fromCharCode(byte);
    switch (character) {
      case "{":
      case "}":
      case "[":
      case "]":
      case ":":
      case ",":
        return character;
      case '"':
        this.restOfString();
        return "string";
    }
    if (character === "t") this.expect("rue");
    else if (character === "f") this.expect("alse");
    else if (character === "n") this.expect("ull");
    else this.number();
    return "scalar";
  }

  private number(): void {
    const start = --this.bytesRead;
    this.accept("-");
    if (!this.accept("0")) this.digits();
    if (this.accept(".")) this.digits();
    const hasExponent = this.accept("e") || this.accept("E");
    if (hasExponent) {
      if (!this.accept("+")) this.accept("-");
      this.digits();
    }
    if (!hasExponent && this.bytesRead - start < 300) return;
    if (!Number.isFinite(Number(new TextDecoder().decode(this.bytes.subarray(start, this.bytesRead))))) this.fail();
  }

  private digits(): void {
    if (!isDigit(this.next())) this.fail();
    while (isDigit(this.peek())) this.bytesRead++;
  }

  private restOfString(): void {
    for (let byte = this.next(); byte !== quote; byte = this.next()) {
      if (byte < 0x20) this.fail();
      if (byte === backslash) this.restOfEscape();
      if (byte >= 0x80) this.restOfCharacter(byte);
    }
  }

  private restOfEscape(): void {
    if (!this.accept("u")) {
      if (!'"\\/bfnrt'.includes(String.fromCharCode(this.next()))) this.fail();
      return;
    }
    const surrogate = this.codeUnit() & 0xfc00;
    if (surrogate === 0xdc00) this.fail();
    if (surrogate !== 0xd800) return;
    this.expect("\\u");
    if ((this.codeUnit() & 0xfc00) !== 0xdc00) this.fail();
  }

  private codeUnit(): number {
    let unit = 0;
    for (let place = 0; place < 4; place++) {
      unit = unit * 16 + parseInt(String.fromCharCode(this.next()), 16);
      if (Number.isNaN(unit)) this.fail();
    }
    return unit;
  }

  /** UTF-8 without long forms, surrogates or code points above U+10FFFF. */
  private restOfCharacter(first: number): void {
    if (first < 0xc2 || first > 0xf4) this.fail();
    const low = first === 0xe0 ? 0xa0 : first === 0xf0 ? 0x90 : 0x80;
    this.expectFrom(low, first === 0xed ? 0x9f : first === 0xf4 ? 0x8f : 0xbf);
    if (first >= 0xe0) this.expectFrom(0x80, 0xbf);
    if (first >= 0xf0) this.expectFrom(0x80, 0xbf);
  }

  private peek(): number {
    return this.bytes[this.bytesRead] ?? end;
  }

  private next(): number {
    return this.bytes[this.bytesRead++] ?? end;
  }

  private accept(character: string): boolean {
    const isNext = this.peek() === byteOf(character);
    if (isNext) this.bytesRead++;
    return isNext;
  }

  private expect(characters: string): void {
    for (const character of characters) if (this.next() !== byteOf(character)) this.fail();
  }

  private expectFrom(low: number, high: number): void {
    const byte = this.next();
    if (byte < low || byte > high) this.fail();
  }

  private fail(): never {
    let [line, column] = [1, 1];
    for (const byte of this.bytes.subarray(0, this.bytesRead - 1)) {
      if ((byte & 0xc0) !== 0x80) column++;
      if (byte === lineFeed) [line, column] = [line + 1, 1];
    }
    const cause = this.bytesRead > this.bytes.length ? "the JSON ends too early" : "not valid JSON";
    throw new DescriptorError(`line ${line}, column ${column}: ${cause}`);
  }
}

export function parseJson(bytes: Uint8Array): unknown {
  return JSON.parse(new TextDecoder().decode(new SyntaxCheck(bytes).run()));
}
