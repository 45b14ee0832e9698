// The bytes of an outfit, as docs/saved-state.md lays them out. Games keep them: a change needs a new version.
import type { Descriptor } from "../descriptor/descriptor.js";
import { limits } from "../descriptor/limits.js";
import type { Outfit } from "../outfit/outfit.js";
import type { SavedReader, SavedWriter } from "./coding.js";
import { findByKey, keyOf } from "./keys.js";

/** The point's name, or the key itself if the descriptor has no such point. */
export function pointWithKey(descriptor: Descriptor, key: bigint): string | bigint {
  const names = [...descriptor.held.map((each) => each.point), ...descriptor.points];
  return names.find((name) => keyOf(name) === key) ?? key;
}

export function writeOutfit(out: SavedWriter, { descriptor, choices, holders }: Outfit): void {
  const layers = descriptor.layers.filter(({ index }) => choices[index] !== undefined);
  out.number(1, layers.length);
  for (const { name, index } of layers) {
    out.key(name);
    out.key(choices[index]?.name ?? "");
  }
  const chosen = holders.filter((each) => each.isChosen);
  out.number(1, chosen.length);
  for (const { point, clip } of chosen) {
    out.long(typeof point === "string" ? keyOf(point) : point);
    out.number(1, clip ? 1 : 0);
    if (clip) out.key(clip.name);
  }
}

/** Fills in an outfit that is new. */
export function readOutfit(saved: SavedReader, outfit: Outfit): void {
  const { descriptor } = outfit;
  for (let left = saved.number(1, limits.layers); left > 0; left--) {
    const layer = findByKey(descriptor.layers, saved.key());
    const partKey = saved.key();
    // A layer that is gone wears nothing either.
    const part = partKey === keyOf("") ? null : layer && findByKey(layer.parts, partKey);
    if (part === undefined) saved.refuse("missingPart");
    else if (layer) outfit.choices[layer.index] = part;
  }
  for (let left = saved.number(1, limits.held); left > 0; left--) {
    const point = pointWithKey(descriptor, saved.key());
    const clip = saved.number(1, 1) === 1 ? findByKey(descriptor.clips, saved.key()) : null;
    if (clip === undefined) saved.refuse("missingClip");
    else if (!outfit.setHolder(point, clip)) saved.refuse("noRoom");
  }
}
