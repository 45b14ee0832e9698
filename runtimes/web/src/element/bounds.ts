// How much room clips take, relative to the object's position.
import { type Clip, type Descriptor, type Frame, type Outfit, poseOf, type Rect } from "../index.js";

const nothing: Rect = { x: 0, y: 0, w: 0, h: 0 };

function united(a: Rect, b: Rect): Rect {
  if (b.w <= 0 || b.h <= 0) return a;
  if (a.w <= 0 || a.h <= 0) return b;
  const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
  return { x, y, w: Math.max(a.x + a.w, b.x + b.w) - x, h: Math.max(a.y + a.h, b.y + b.h) - y };
}

const cellOf = (frame: Frame): Rect => poseOf(frame).place({ x: 0, y: 0, ...frame.sprite.size });

/** The untrimmed cells of a clip, so it is the same whether or not the export was packed. */
export function clipBounds(clip: Clip | null): Rect {
  return clip?.frames.map(cellOf).reduce(united, nothing) ?? nothing;
}

/** Only what a clip draws, in any outfit. */
export function inkBounds({ layers }: Descriptor, { frames }: Clip): Rect {
  const parts = layers.flatMap((layer) => layer.parts);
  const inkOf = (frame: Frame): Rect[] =>
    [frame.sprite, ...parts.flatMap((part) => part.sprites[frame.sprite.index] ?? [])].map(({ trim, rect }) =>
      poseOf(frame).place({ ...rect, ...trim }),
    );
  return frames.flatMap(inkOf).reduce(united, nothing);
}

/** The room that `rect` takes once it is turned clockwise about the origin. */
function turned({ x, y, w, h }: Rect, degrees: number): Rect {
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  const [across, down] = [Math.abs(w * cos) + Math.abs(h * sin), Math.abs(w * sin) + Math.abs(h * cos)];
  const [middleX, middleY] = [x + w / 2, y + h / 2];
  return {
    x: middleX * cos - middleY * sin - across / 2,
    y: middleX * sin + middleY * cos - down / 2,
    w: across,
    h: down,
  };
}

/** The cells of those clips, their boxes, and what their points hold, with the pivot in the middle of the width. */
export function wholeBounds(clips: readonly Clip[], outfit: Outfit): Rect {
  let all = nothing;
  for (const frame of clips.flatMap(({ frames }) => frames)) {
    const pose = poseOf(frame);
    all = pose.boxes.map(({ rect }) => rect).reduce(united, united(all, cellOf(frame)));
    for (const { name, at, angle } of frame.points) {
      const held = turned(clipBounds(outfit.held(name)), angle);
      all = united(all, pose.place({ ...held, x: at.x + held.x, y: at.y + held.y }));
    }
  }
  // Any clip may be mirrored about its pivot.
  const half = Math.max(-all.x, all.x + all.w);
  const [w, h] = [Math.max(1, Math.ceil(2 * half)), Math.max(1, Math.ceil(all.h))];
  return { x: -w / 2, y: all.y, w, h };
}
