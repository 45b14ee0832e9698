// Fetches an export: the descriptor, and the images that it names.
import type { Descriptor } from "../descriptor/descriptor.js";
import { DescriptorError } from "../descriptor/error.js";
import { parse } from "../descriptor/parse.js";
import { entryAt, type Image } from "../descriptor/types.js";

/** A descriptor and its images, ready to draw. */
export interface LoadedExport {
  readonly url: string;
  readonly descriptor: Descriptor;
  /** One for each of the descriptor's `images`. */
  readonly images: readonly ImageBitmap[];
  /** The bytes of the descriptor, then of each image. `watch` compares them. */
  readonly files: readonly ArrayBuffer[];
}

export async function fetchBytes(url: string, init?: RequestInit): Promise<ArrayBuffer> {
  try {
    const response = await fetch(url, init);
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    // Development servers answer so for a file that they lack.
    if (response.headers.get("content-type")?.startsWith("text/html")) {
      throw new Error("the server sent a web page, so the file is probably missing");
    }
    return await response.arrayBuffer();
  } catch (cause) {
    throw new DescriptorError(`${url}: cannot be read: ${cause instanceof Error ? cause.message : "no answer"}`, {
      cause,
    });
  }
}

/**
 * An image's `file` is a path and not a URL, so `#`, `?`, `:` and `%` in it are part of its name. `@`, `+` and the like
 * stay as they are, since Vite does not find a file that has them escaped.
 */
export function imageUrl(descriptorUrl: string, { file }: Image): string {
  const folder = descriptorUrl.replace(/[?#].*/s, "").replace(/[^/]*$/, "");
  return folder + encodeURI(file.replace(/^\/+/, "")).replace(/[#?:]/g, encodeURIComponent);
}

/** Some browsers decode the first half of a PNG without complaint. */
function isCutShort(file: ArrayBuffer): boolean {
  const text = new TextDecoder("latin1");
  return text.decode(file.slice(1, 4)) === "PNG" && !text.decode(file).includes("IEND");
}

async function decodeImage(file: ArrayBuffer, { size }: Image, url: string): Promise<ImageBitmap> {
  const options = { premultiplyAlpha: "premultiply", colorSpaceConversion: "none" } as const;
  const bitmap = isCutShort(file) ? null : await createImageBitmap(new Blob([file]), options).catch(() => null);
  if (!bitmap) throw new DescriptorError(`${url}: is damaged, or is not an image`);
  if (bitmap.width === size.w && bitmap.height === size.h) return bitmap;
  throw new DescriptorError(`${url}: is ${bitmap.width}x${bitmap.height}, and the descriptor says ${size.w}x${size.h}`);
}

/** Makes an export of the bytes of its descriptor and images. */
export async function decodeExport(url: string, descriptor: Descriptor, files: ArrayBuffer[]): Promise<LoadedExport> {
  const decoding = descriptor.images.map((image, index) =>
    decodeImage(entryAt(files, index + 1), image, imageUrl(url, image)),
  );
  return { url, descriptor, images: await Promise.all(decoding), files };
}

/**
 * Fetches a descriptor, without its images.
 * @throws DescriptorError
 */
export async function load(url: string | URL, init?: RequestInit): Promise<Descriptor> {
  return parse(await fetchBytes(String(url), init), String(url));
}

/**
 * Fetches a descriptor and its images. It needs a browser.
 * @throws DescriptorError
 */
export async function loadExport(location: string | URL, init?: RequestInit): Promise<LoadedExport> {
  const url = String(location);
  const file = await fetchBytes(url, init);
  const descriptor = parse(file, url);
  const images = await Promise.all(descriptor.images.map((image) => fetchBytes(imageUrl(url, image), init)));
  return decodeExport(url, descriptor, [file, ...images]);
}
