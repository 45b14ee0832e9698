// node try_lines.js FOLDER DESCRIPTOR NEXT PAGE...: opens each page of FOLDER in Chromium, and prints the clip that its
// `character()` plays at first, after the key J, and after the file NEXT has replaced DESCRIPTOR.
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { withPage } from "./with_page.js";

const [folder, descriptor, next, ...pages] = process.argv.slice(2);
const first = readFileSync(descriptor);

async function clipAfter(page, earlier) {
  const found = await page.waitForFunction(
    (other) => {
      const name = globalThis.character?.()?.playhead.clip?.name;
      return name !== other && name;
    },
    earlier,
    { polling: 50, timeout: 60000 },
  );
  return found.jsonValue();
}

await withPage(
  (name) => path.join(folder, name),
  "",
  async (page) => {
    for (const name of pages) {
      writeFileSync(descriptor, first);
      await page.goto(new URL(name, page.url()).href);
      const clips = [await clipAfter(page, "idle")];
      await page.keyboard.press("j");
      clips.push(await clipAfter(page, clips[0]));
      writeFileSync(descriptor, readFileSync(next));
      clips.push(await clipAfter(page, clips[1]));
      console.log(`${name}: ${clips.join(" ")}`);
    }
  },
);
