// Notices a new export while a game runs. It asks the server, so it needs no help from a bundler.
import { parse } from "../descriptor/parse.js";
import { entryAt } from "../descriptor/types.js";
import { decodeExport, fetchBytes, imageUrl, type LoadedExport } from "./load.js";

export interface WatchOptions {
  /** The milliseconds between two looks; 300 by default. */
  readonly interval?: number;
  /** Is told once of an export that stays damaged or missing. By default that is a warning on the console. */
  readonly onError?: (error: Error) => void;
}

/** An export takes a moment to write, so a problem is reported only once this many looks in a row have found it. */
const looksBeforeError = 4;
/** The images are written apart from the descriptor. A change counts once it has lasted for this many milliseconds. */
const settlingTime = 100;

function areSameBytes(a: ArrayBuffer, b: ArrayBuffer | undefined): boolean {
  if (a.byteLength !== b?.byteLength) return false;
  const [left, right] = [new Uint8Array(a), new Uint8Array(b)];
  for (let index = 0; index < left.length; index++) if (left[index] !== right[index]) return false;
  return true;
}

function areSameFiles(a: readonly ArrayBuffer[], b: readonly ArrayBuffer[]): boolean {
  return a.length === b.length && a.every((file, index) => areSameBytes(file, b[index]));
}

function pause(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** Null unless the export has changed, and is no longer changing. */
async function findChange(current: LoadedExport): Promise<LoadedExport | null> {
  const { url } = current;
  // A server may judge by whole seconds whether a file is new, so the cache is not asked at all.
  const fetchAnew = (file: string): Promise<ArrayBuffer> => fetchBytes(file, { cache: "no-store" });
  const file = await fetchAnew(url);
  const descriptor = areSameBytes(file, entryAt(current.files, 0)) ? current.descriptor : parse(file, url);
  const imageUrls = descriptor.images.map((image) => imageUrl(url, image));
  const files = [file, ...(await Promise.all(imageUrls.map(fetchAnew)))];
  if (areSameFiles(files, current.files)) return null;
  await pause(settlingTime);
  const again = await Promise.all([url, ...imageUrls].map(fetchAnew));
  return areSameFiles(files, again) ? decodeExport(url, descriptor, files) : null;
}

/**
 * Calls `onChange` with each new export that is whole, and returns a function that stops watching. It fetches the files
 * again and again, so it is for development.
 */
export function watch(
  loaded: LoadedExport,
  onChange: (next: LoadedExport) => void,
  options: WatchOptions = {},
): () => void {
  const {
    interval = 300,
    onError = (error: Error) => console.warn(`Flipbook keeps the last export. ${error.message}`),
  } = options;
  let current = loaded;
  let problem = { message: "", looks: 0 };
  let isStopped = false;

  const noteProblem = (error: Error): null => {
    problem = { message: error.message, looks: error.message === problem.message ? problem.looks + 1 : 1 };
    if (problem.looks === looksBeforeError && !isStopped) onError(error);
    return null;
  };
  const noteSuccess = (next: LoadedExport | null): LoadedExport | null => {
    problem = { message: "", looks: 0 };
    return next;
  };
  const look = async (): Promise<void> => {
    const next = await findChange(current).then(noteSuccess, noteProblem);
    if (isStopped) return;
    timer = setTimeout(() => void look(), interval);
    if (next) onChange((current = next));
  };
  let timer = setTimeout(() => void look(), interval);

  return () => {
    isStopped = true;
    clearTimeout(timer);
  };
}
