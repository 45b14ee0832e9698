// The attributes that name something in the descriptor.
import type { Character, Descriptor } from "../index.js";

/** Reads `hat=helmet, cape=`, or a JSON object for names that have a comma or `=`. Null if it is neither. */
function readOutfit(text: string): Map<string, string> | null {
  try {
    const pairs: unknown[][] = text.trimStart().startsWith("{")
      ? Object.entries(JSON.parse(text) as object)
      : text.split(",").flatMap((pair) => (pair.trim() ? [pair.split("=").map((name) => name.trim())] : []));
    const isChoice = (pair: unknown[]): pair is [string, string] => pair.length === 2 && typeof pair[1] === "string";
    return pairs.every(isChoice) ? new Map(pairs) : null;
  } catch {
    return null;
  }
}

export interface Choice {
  /** What is wrong with the value, or "". */
  problem(descriptor: Descriptor, value: string | null): string;
  /** Does as much as it can. `before` is the value that is replaced. */
  apply(character: Character, value: string | null, before: string | null): void;
}

const clip: Choice = {
  problem: (descriptor, name) => (name === null || descriptor.findClip(name) ? "" : `there is no clip "${name}"`),
  apply(character, name) {
    if (name !== null) character.play(name);
    else if (!character.runMachine()) character.play(character.descriptor.clips[0]?.name ?? "");
  },
};

const skin: Choice = {
  problem: (descriptor, name) => (!name || descriptor.findSkin(name) ? "" : `there is no skin "${name}"`),
  apply: (character, name) => character.setSkin(name ?? ""),
};

const outfit: Choice = {
  problem(descriptor, text) {
    const parts = readOutfit(text ?? "");
    if (!parts) return `the outfit must read like "hat=helmet, cape=", or be a JSON object`;
    for (const [layer, part] of parts) {
      if (!descriptor.findLayer(layer)) return `there is no layer "${layer}"`;
      if (part && !descriptor.findPart(layer, part)) return `the layer "${layer}" has no part "${part}"`;
    }
    return "";
  },
  apply(character, text, before) {
    for (const layer of readOutfit(before ?? "")?.keys() ?? []) {
      character.wear(layer, character.descriptor.findLayer(layer)?.worn?.name ?? "");
    }
    for (const [layer, part] of readOutfit(text ?? "") ?? []) character.wear(layer, part);
  },
};

export const choices: ReadonlyMap<string, Choice> = new Map(Object.entries({ clip, skin, outfit }));
