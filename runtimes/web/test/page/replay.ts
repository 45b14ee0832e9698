// node replay.mjs PAGE STEPS: runs the playground of an exported page without a browser, for tests/engines to compare
// with the editor's. STEPS lists the keys that are down in each step. It prints what shows after each.
import { readFileSync } from "node:fs";

import { Controls } from "../../page/playground/controls.js";
import { Playground } from "../../page/playground/playground.js";
import type { Settings } from "../../page/settings.js";
import { parse } from "../../src/index.js";

interface Step {
  readonly keys: readonly string[];
  readonly click?: readonly [number, number];
}

const [pageFile = "", stepsFile = ""] = process.argv.slice(2);
const page = readFileSync(pageFile, "utf8");
const scriptText = (id: string): string => page.split(`id="${id}">`)[1]?.split("</script>")[0] ?? "";
const settings = JSON.parse(scriptText("settings")) as Settings;
const controls = new Controls(settings.keys, settings.scene.kind === "platformer");
const playground = new Playground(parse(scriptText("descriptor")), settings, controls, () => undefined);

let down: readonly string[] = [];
const shown = (JSON.parse(readFileSync(stepsFile, "utf8")) as Step[]).map(({ keys, click }) => {
  for (const key of down) if (!keys.includes(key)) controls.hold(key, null);
  for (const key of keys) controls.hold(key, controls.actionOfKey({ key, code: `Key${key}`, shiftKey: false }) ?? null);
  down = keys;
  if (click) controls.clickAt({ x: click[0], y: click[1] });
  playground.step();
  const { actors, chaser, dummy, main } = playground;
  const figures = [...actors, ...(chaser ? [chaser] : [])].map(({ body, character: { pose } }) => ({
    at: [body.at.x, body.at.y],
    pose: [pose.frame?.clip.name, pose.frame?.index, pose.flipX],
  }));
  return { state: main.character.stateName, hits: dummy?.hits ?? 0, figures };
});
console.log(JSON.stringify(shown));
