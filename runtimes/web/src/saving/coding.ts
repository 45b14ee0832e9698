// Writes and reads the parts that all saved bytes are made of: the header, numbers, keys of names and the checksum.
import { toBytes } from "../descriptor/parse.js";
import { type Flicks, fromBig, longestTime } from "../time.js";
import { keyOf } from "./keys.js";

export type SavedBytes = ArrayBuffer | ArrayBufferView;

export type RestoreProblem =
  "damaged" | "newerVersion" | "otherKind" | "missingClip" | "missingSkin" | "missingState" | "missingPart" | "noRoom";

/** Unless it is `ok`, the object is unchanged. */
export interface RestoreResult {
  readonly ok: boolean;
  readonly problem: RestoreProblem | null;
  /** The problem in one line; empty if there is none. */
  readonly error: string;
}

const errors: Record<RestoreProblem, string> = {
  damaged: "the saved bytes are damaged",
  newerVersion: "the bytes were saved by a newer version of the runtime",
  otherKind: "the bytes of a player, a machine or an outfit fit only the same kind",
  missingClip: "the descriptor lacks the saved clip, or has its name twice",
  missingSkin: "the descriptor lacks the saved skin, or has its name twice",
  missingState: "the descriptor lacks the saved state, or has its name twice",
  missingPart: "the descriptor lacks a saved part or its layer, or has its name twice",
  noRoom: "more parameters are set, or more points hold a clip, than there is room for",
};

/** A player, a machine or an outfit. */
type Kind = "P" | "M" | "O";

const version = 1;
const [headerSize, checksumSize] = [4, 4];
const signature = [0x46, 0x42]; // "FB"

/** CRC-32, as in zlib and PNG. */
function checksumOf(bytes: Iterable<number>): number {
  let sum = ~0;
  for (const byte of bytes) {
    sum ^= byte;
    for (let bit = 0; bit < 8; bit++) sum = (sum >>> 1) ^ (-(sum & 1) & 0xedb88320);
  }
  return ~sum >>> 0;
}

/** Turns a double into its bits, and back. */
const doubleBits = new DataView(new ArrayBuffer(8));

export class SavedWriter {
  private readonly bytes: number[];

  constructor(kind: Kind) {
    this.bytes = [...signature, kind.charCodeAt(0), version];
  }

  /** Up to 4 bytes, lowest first. */
  number(size: number, value: number): void {
    for (let place = 0; place < size; place++) this.bytes.push((value >>> (8 * place)) & 0xff);
  }

  /** A key or a time. */
  long(value: bigint | number): void {
    this.number(4, Number(BigInt(value) & 0xffffffffn));
    this.number(4, Number(BigInt(value) >> 32n));
  }

  real(value: number): void {
    doubleBits.setFloat64(0, value);
    // Processors differ in the bits that they give a not-a-number.
    this.long(Number.isNaN(value) ? 0x7ff8000000000000n : doubleBits.getBigUint64(0));
  }

  key(name: string): void {
    this.long(keyOf(name));
  }

  /** Two bytes, with the first flag in the lowest bit. */
  flags(all: readonly boolean[]): void {
    const bits = all.reduce((sum, flag, place) => sum | (Number(flag) << place), 0);
    this.number(2, bits);
  }

  finish(): Uint8Array {
    this.number(checksumSize, checksumOf(this.bytes));
    return Uint8Array.from(this.bytes);
  }
}

function littleEndian(bytes: Uint8Array): number {
  return bytes.reduceRight((value, byte) => value * 256 + byte, 0);
}

function problemWithForm(all: Uint8Array, kind: Kind): RestoreProblem | null {
  const isWhole =
    all.length >= headerSize + checksumSize &&
    signature.every((byte, place) => all[place] === byte) &&
    checksumOf(all.subarray(0, -checksumSize)) === littleEndian(all.subarray(-checksumSize));
  if (!isWhole || all[3] === 0) return "damaged";
  if (all[3] !== version) return "newerVersion";
  return all[2] === kind.charCodeAt(0) ? null : "otherKind";
}

/** After a problem it can still be read from, and gives zeros past the end. So the caller asks once, at the end. */
export class SavedReader {
  private rest: Uint8Array;
  private problem: RestoreProblem | null;
  /** The checksum, kind and version are right. */
  private readonly isKnownForm: boolean;
  private isDamaged = false;

  constructor(bytes: SavedBytes, kind: Kind) {
    const all = toBytes(bytes);
    this.problem = problemWithForm(all, kind);
    this.isKnownForm = this.problem === null;
    this.rest = this.isKnownForm ? all.subarray(headerSize, -checksumSize) : new Uint8Array();
  }

  bytes(size: number): Uint8Array {
    this.require(size <= this.rest.length);
    const taken = this.rest.subarray(0, size);
    this.rest = this.rest.subarray(size);
    return taken;
  }

  /** A number that is damaged if it is above `most`. It then gives 0. */
  number(size: number, most = Infinity): number {
    const value = littleEndian(this.bytes(size));
    this.require(value <= most);
    return value <= most ? value : 0;
  }

  key(): bigint {
    return BigInt(this.number(4)) | (BigInt(this.number(4)) << 32n);
  }

  time(): Flicks {
    const time = this.key();
    this.require(time <= longestTime);
    return time <= longestTime ? fromBig(time) : 0;
  }

  real(): number {
    doubleBits.setBigUint64(0, this.key());
    return doubleBits.getFloat64(0);
  }

  /** Gives a function that reads the next flag each time that it is called. */
  flags(count: number): () => boolean {
    const bits = this.number(2, (1 << count) - 1);
    let place = 0;
    return () => ((bits >> place++) & 1) !== 0;
  }

  /** Marks the bytes as damaged unless this holds. */
  require(holds: boolean): void {
    this.isDamaged ||= !holds;
  }

  /** The first problem is kept. */
  refuse(problem: RestoreProblem): void {
    this.problem ??= problem;
  }

  /** The bytes must have been read to their end. */
  finish(): RestoreResult {
    const problem = this.isKnownForm && (this.isDamaged || this.rest.length > 0) ? "damaged" : this.problem;
    return { ok: problem === null, problem, error: problem ? errors[problem] : "" };
  }
}
