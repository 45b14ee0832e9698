// A key stands for a name in saved bytes. It is the 64-bit FNV-1a hash of the name's UTF-8.
import type { Named } from "../descriptor/types.js";

export function keyOfBytes(bytes: Uint8Array): bigint {
  let key = 14695981039346656037n;
  for (const byte of bytes) key = BigInt.asUintN(64, (key ^ BigInt(byte)) * 1099511628211n);
  return key;
}

export function keyOf(name: string): bigint {
  return keyOfBytes(new TextEncoder().encode(name));
}

/** Hashing with bigints is slow, and a game with rollback restores often. Null marks a key that two entries have. */
const entriesByKey = new WeakMap<readonly Named[], Map<bigint, Named | null>>();

/** Finds nothing unless just one entry has the key. */
export function findByKey<T extends Named>(list: readonly T[], key: bigint): T | undefined {
  let entries = entriesByKey.get(list);
  if (!entries) {
    entriesByKey.set(list, (entries = new Map<bigint, Named | null>()));
    for (const entry of list) {
      const entryKey = keyOf(entry.name);
      entries.set(entryKey, entries.has(entryKey) ? null : entry);
    }
  }
  return (entries.get(key) ?? undefined) as T | undefined;
}
