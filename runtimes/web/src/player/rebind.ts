// Lets a playhead carry on in a descriptor that may have changed.
import type { Descriptor } from "../descriptor/descriptor.js";
import type { Clip, Frame } from "../descriptor/types.js";
import type { Flicks } from "../time.js";
import { areSameNames } from "./keep-phase.js";
import type { Playhead } from "./playhead.js";

/** The frame that lists the open spans may have moved. Any frame with the same list serves as well. */
export function findOpenSpans(
  descriptor: Descriptor,
  likeliest: Frame | undefined,
  listsThem: (frame: Frame) => boolean,
): Frame | null {
  const matches = (frame: Frame): boolean => frame.spans.length > 0 && listsThem(frame);
  if (likeliest && matches(likeliest)) return likeliest;
  return descriptor.clips.find((clip) => clip.frames.some(matches))?.frames.find(matches) ?? null;
}

/** Puts the playhead at a time that it had in an earlier version of the clip. */
export function carryOn(head: Playhead, clip: Clip | undefined, time: Flicks): void {
  const { frameEventsPending, isFinished } = head;
  if (!clip) {
    head.stop();
  } else if (head.justStarted) {
    head.rewind(clip);
  } else {
    head.jumpTo(clip, time);
    head.frameEventsPending = frameEventsPending && !head.isFinished;
    if (head.isBackwards) head.isFinished = isFinished && (head.isReleased || !clip.schedule.loops);
  }
}

export function rebindPlayhead(head: Playhead, descriptor: Descriptor): boolean {
  const { clip, queuedClip, skin, openSpans } = head;
  head.stopCountdown();
  head.source = descriptor;
  head.setLook(head.flipX, head.flipY, skin && (descriptor.findSkin(skin.name) ?? null));
  if (openSpans) {
    const samePlace = descriptor.clips[openSpans.clip.index]?.frames[openSpans.index];
    head.openSpans = findOpenSpans(descriptor, samePlace, (frame) => areSameNames(frame.spans, openSpans.spans));
  }
  head.queuedClip = queuedClip && (descriptor.findClip(queuedClip.name) ?? null);
  carryOn(head, clip ? descriptor.findClip(clip.name) : undefined, head.timeFlicks);
  return head.slot !== null;
}
