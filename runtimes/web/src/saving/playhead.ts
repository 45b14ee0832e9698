// The bytes of a player, as docs/saved-state.md lays them out. Games keep them: a change needs a new version.
import type { Descriptor } from "../descriptor/descriptor.js";
import { limits } from "../descriptor/limits.js";
import type { Frame } from "../descriptor/types.js";
import type { Playhead } from "../player/playhead.js";
import { carryOn, findOpenSpans } from "../player/rebind.js";
import { normalSpeed } from "../player/speed.js";
import type { SavedReader, SavedWriter } from "./coding.js";
import { findByKey, keyOf } from "./keys.js";

function keyOfSpans(frame: Frame): bigint {
  return keyOf(frame.spans.map((name) => `${name}\0`).join(""));
}

export function writePlayhead(out: SavedWriter, head: Playhead): void {
  const { clip, queuedClip, skin, openSpans } = head;
  out.flags([
    clip !== null,
    queuedClip !== null,
    skin !== null,
    openSpans !== null,
    openSpans !== null && head.spansInterrupted,
    clip !== null && head.justStarted,
    head.frameEventsPending,
    head.isFinished,
    head.isReleased,
    head.isPaused,
    head.isBackwards,
    head.flipX,
    head.flipY,
  ]);
  out.number(4, Math.abs(head.rate));
  out.number(4, head.leftover);
  if (clip) {
    out.key(clip.name);
    out.long(head.timeFlicks);
  }
  if (queuedClip) out.key(queuedClip.name);
  if (skin) out.key(skin.name);
  if (openSpans) {
    out.key(openSpans.clip.name);
    out.number(4, openSpans.index);
    out.long(keyOfSpans(openSpans));
  }
}

function readOpenSpans(saved: SavedReader, descriptor: Descriptor): Frame | null {
  const clip = findByKey(descriptor.clips, saved.key());
  const index = saved.number(4, 2 ** 31 - 1);
  const key = saved.key();
  return findOpenSpans(descriptor, clip?.frames[index], (frame) => keyOfSpans(frame) === key);
}

/** Fills in a playhead that is new. If its clip is missing, it returns false and the playhead shows nothing. */
export function readPlayhead(saved: SavedReader, head: Playhead): boolean {
  const { descriptor } = head;
  const flag = saved.flags(13);
  const [hasClip, hasQueued, hasSkin, hasSpans] = [flag(), flag(), flag(), flag()];
  head.spansInterrupted = flag();
  head.justStarted = flag();
  head.frameEventsPending = flag();
  head.isFinished = flag();
  head.isReleased = flag();
  head.isPaused = flag();
  head.isBackwards = flag();
  const [flipX, flipY] = [flag(), flag()];
  saved.require(
    hasClip || !(hasQueued || head.justStarted || head.frameEventsPending || head.isFinished || head.isReleased),
  );
  head.rate = (saved.number(4, limits.speed * normalSpeed) * (head.isBackwards ? -1 : 1)) | 0;
  head.leftover = saved.number(4, normalSpeed - 1);

  const clip = hasClip ? findByKey(descriptor.clips, saved.key()) : undefined;
  const time = hasClip ? saved.time() : 0;
  head.queuedClip = hasQueued ? (findByKey(descriptor.clips, saved.key()) ?? null) : null;
  if (hasQueued && !head.queuedClip) saved.refuse("missingClip");
  head.setLook(flipX, flipY, hasSkin ? (findByKey(descriptor.skins, saved.key()) ?? null) : null);
  if (hasSkin && !head.skin) saved.refuse("missingSkin");
  if (hasSpans) head.openSpans = readOpenSpans(saved, descriptor);
  // The clip may have changed since, just as after a reload.
  carryOn(head, clip, time);
  return clip !== undefined || !hasClip;
}
