// The script of the `html` export. The exporter puts the descriptor, its images and the settings into page.html.
import { parse } from "../src/index.js";
import { part } from "./dom.js";
import { Look } from "./look.js";
import type { Settings } from "./settings.js";
import { Viewer } from "./viewer.js";

async function start(): Promise<void> {
  const descriptor = parse(part("#descriptor", HTMLScriptElement).text);
  const settings = JSON.parse(part("#settings", HTMLScriptElement).text) as Settings;
  const images = await Promise.all(
    [...part("#images", HTMLElement).querySelectorAll("img")].map((image) => createImageBitmap(image)),
  );
  const [firstClip] = descriptor.clips;
  if (!firstClip) throw new Error("It has no clips.");
  new Viewer(new Look(descriptor, { images, smooth: settings.smooth }), settings, firstClip);
}

const notice = part("#notice", HTMLElement);
notice.textContent = "Loading…";
addEventListener("load", () => {
  start().then(
    () => notice.remove(),
    (error: unknown) => {
      part("#page", HTMLElement).hidden = true;
      notice.textContent = `This page cannot be played. ${error instanceof Error ? error.message : ""}`;
    },
  );
});
