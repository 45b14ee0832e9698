// The exports that the engines' tests load.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { deflateSync, gzipSync } from "node:zlib";
import { smallCharacter } from "../core/fixture.js";
import { built } from "./engines.js";

type Size = readonly [number, number];

const examples = path.join(built, "examples");
const knightText = readFileSync(path.join(examples, "knight.json"), "utf8");

const knightImage = readFileSync(path.join(examples, "knight.png"));

/** A PNG of coloured stripes, which differ with the seed. */
export function stripes([width, height]: Size, seed: number): Buffer {
  const chunk = (type: string, data: Buffer): Buffer => {
    const bytes = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
    bytes.writeUInt32BE(data.length);
    // The checksum of a PNG's chunk is also in the last 8 bytes of a gzip file.
    const zipped = gzipSync(bytes.subarray(4, -4));
    bytes.writeUInt32BE(zipped.readUInt32LE(zipped.length - 8), bytes.length - 4);
    return bytes;
  };
  const header = Buffer.from([0, 0, width >> 8, width, 0, 0, height >> 8, height, 8, 2, 0, 0, 0]);
  const rowSize = 1 + 3 * width;
  const rows = Buffer.alloc(rowSize * height).map((_, at) => (at % rowSize === 0 ? 0 : at * 7 + seed * 90));
  const signature = knightImage.subarray(0, 8);
  return Buffer.concat([
    signature,
    chunk("IHDR", header),
    chunk("IDAT", deflateSync(rows)),
    chunk("IEND", Buffer.alloc(0)),
  ]);
}

export function smallText(file: string, size: Size): string {
  return JSON.stringify(smallCharacter({ images: [{ file, size }] }));
}

export function writeExports(folder: string): void {
  // A byte-order mark, a backslash and characters that mean something in a URL.
  mkdirSync(path.join(folder, "art"));
  writeFileSync(path.join(folder, "art", "héros #1 100%.PNG"), stripes([64, 64], 0));
  writeFileSync(path.join(folder, "small.json"), `\uFEFF${smallText("art\\héros #1 100%.PNG", [64, 64])}`);

  // Renderers round the edges of a turned pixel differently, so the torch is turned by a right angle.
  const knight = JSON.parse(knightText, (key, value: unknown) => (key === "angle" ? 90 : value)) as {
    images: object[];
  };
  const size: Size = [knightImage.readUInt32BE(16), knightImage.readUInt32BE(20)];
  const other = { file: "other.png", size };
  writeFileSync(
    path.join(folder, "knight.json"),
    JSON.stringify({ ...knight, images: [...knight.images, other], skins: [{ name: "other", images: [1] }] }),
  );
  writeFileSync(path.join(folder, "knight.png"), knightImage);
  writeFileSync(path.join(folder, "other.png"), stripes(size, 1));
}
