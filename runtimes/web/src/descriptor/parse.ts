// Turns the text of a descriptor into a `Descriptor`, or says what is wrong with it.
import { poseOf } from "../player/pose.js";
import { Descriptor } from "./descriptor.js";
import { DescriptorError } from "./error.js";
import { Field, isObject, Names } from "./field.js";
import { parseJson } from "./json-syntax.js";
import { limits } from "./limits.js";
import { readImage, readLayerOrder, readLayers, readSkins, readSprite } from "./read-art.js";
import { readClip } from "./read-clip.js";
import { readGraph } from "./read-graph.js";
import type { Clip } from "./types.js";

const formatVersion = 1;
/** Frames beyond these get their poses as they are first shown, so that a huge file does not fill the memory. */
const framesToPrepare = 10_000;

function readDescriptor(root: Field): Descriptor {
  if (root.get("format").text() !== "flipbook") root.get("format").fail('must be "flipbook"');
  const version = root.get("version").integer(1);
  if (version > formatVersion) {
    root.get("version").fail(`this file is version ${version}, and this runtime reads up to version ${formatVersion}`);
  }
  const images = root.get("images").list(readImage);
  const sprites = root.get("sprites").list((field, index) => readSprite(field, index, images));
  const skins = readSkins(root.get("skins"), images);
  const layers = readLayers(root.get("layers"), sprites);
  const art = { sprites, layers, layerOrders: root.get("layerOrders").list((field) => readLayerOrder(field, layers)) };
  const [clipNames, pointNames] = [new Names("clip"), new Names("held point")];
  const clips = root.get("clips").list((field, index) => readClip(field, index, art, clipNames));
  const findClip = (name: Field): Clip => clipNames.find(name, clips);
  const held = root
    .get("held")
    .list((field) => ({ point: pointNames.add(field.get("point")), clip: findClip(field.get("clip")) }), limits.held);
  return new Descriptor(images, sprites, skins, layers, clips, held, readGraph(root.get("machine"), findClip));
}

function preparePoses(descriptor: Descriptor): void {
  let left = framesToPrepare;
  for (const clip of descriptor.clips) {
    for (const frame of clip.frames) {
      if (left-- === 0) return;
      poseOf(frame, false);
      poseOf(frame, true);
    }
  }
}

function countValues(bytes: Uint8Array): number {
  return bytes.reduce((count, byte) => count + Number(byte === 0x2c || byte === 0x5b || byte === 0x7b), 0);
}

function parseBytes(file: Uint8Array): Descriptor {
  const startsWith = (...start: number[]): boolean => start.every((byte, index) => file[index] === byte);
  if (file.length > limits.fileBytes)
    throw new DescriptorError(`larger than the limit of ${limits.fileBytes >> 20} MiB`);
  if (startsWith(0xff, 0xfe) || startsWith(0xfe, 0xff)) throw new DescriptorError("is UTF-16; save it as UTF-8");
  const bytes = startsWith(0xef, 0xbb, 0xbf) ? file.subarray(3) : file;
  if (bytes.length > limits.values && countValues(bytes) > limits.values) {
    throw new DescriptorError(`holds more than the limit of ${limits.values} values`);
  }
  const json = parseJson(bytes);
  if (!isObject(json)) throw new DescriptorError("not a descriptor: it must be a JSON object");
  const descriptor = readDescriptor(new Field(json));
  preparePoses(descriptor);
  return descriptor;
}

export function toBytes(bytes: ArrayBuffer | ArrayBufferView): Uint8Array {
  return ArrayBuffer.isView(bytes)
    ? new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.byteLength)
    : new Uint8Array(bytes);
}

/**
 * Reads a descriptor from its text, its bytes, or the object that importing it as JSON gives.
 * @param file Goes in front of an error's message.
 * @throws DescriptorError
 */
export function parse(source: string | ArrayBuffer | ArrayBufferView | object, file?: string): Descriptor {
  try {
    if (source instanceof ArrayBuffer || ArrayBuffer.isView(source)) return parseBytes(toBytes(source));
    return parseBytes(new TextEncoder().encode(typeof source === "string" ? source : JSON.stringify(source)));
  } catch (error) {
    throw error instanceof DescriptorError && file ? new DescriptorError(`${file}: ${error.message}`) : error;
  }
}
