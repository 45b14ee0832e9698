// A GIF or an APNG, with the frames, times and repeats that Chromium's own decoder finds in it.
import { record } from "./clock.js";

export async function play({ file, side, background, corner, clips }) {
  const response = await fetch(file);
  const decoder = new ImageDecoder({ data: await response.arrayBuffer(), type: response.headers.get("content-type") });
  await Promise.all([decoder.tracks.ready, decoder.completed]);
  const { frameCount, repetitionCount } = decoder.tracks.selectedTrack;
  const frames = [];
  let length = 0;
  for (let frameIndex = 0; frameIndex < frameCount; frameIndex++) {
    const { image } = await decoder.decode({ frameIndex });
    length += image.duration / 1000;
    frames.push({ image, end: length });
  }

  const canvas = Object.assign(document.createElement("canvas"), { width: side, height: side });
  const context = canvas.getContext("2d");
  let now = 0;
  const hasEnded = () => now >= length * (repetitionCount + 1);
  return clips.map((clip) =>
    record(clip, {
      advance: (time) => (now = time),
      hasEnded,
      shoot() {
        const { image } = hasEnded() ? frames.at(-1) : frames.find(({ end }) => now % length < end);
        context.fillStyle = background;
        context.fillRect(0, 0, side, side);
        context.drawImage(image, side / 2 + corner[0], side / 2 + corner[1]);
        return canvas.toDataURL();
      },
    }),
  );
}
