import { make, nameLabel, part } from "../dom.js";
import type { Action, Controls } from "../playground/controls.js";
import type { Scene } from "../settings.js";

interface Hint {
  readonly key: string;
  readonly does: string;
  readonly isLitBy: (action: Action) => boolean | undefined;
}

function sceneHints(kind: Scene["kind"], controls: Controls): Hint[] {
  const steer = { key: "Arrows", does: "steer", isLitBy: (action: Action) => action.move !== undefined };
  if (kind === "topDown") return [{ ...steer, does: "walk" }];
  if (kind === "bouncing") return [steer, { key: "Click", does: "catch", isLitBy: () => false }];
  const isSpaceTaken = controls.bindings.some(({ key }) => key === "Space");
  return [
    { key: "← →", does: "run", isLitBy: (action) => Boolean(action.move?.x) },
    { key: isSpaceTaken ? "↑" : "Space", does: "jump", isLitBy: (action) => action.jumps },
  ];
}

/** Lists the keys under the scene. The function that it returns lights those that are down. */
export function showLegend(kind: Scene["kind"], controls: Controls): () => void {
  const bound = controls.bindings.map(({ key, parameter }): Hint => ({
    key,
    does: parameter,
    isLitBy: (action) => action.parameters?.includes(parameter),
  }));
  const caps = [...sceneHints(kind, controls), ...bound].map(({ key, does, isLitBy }) => {
    const cap = make("kbd", {}, key);
    part("#legend", HTMLElement).append(make("li", {}, cap, nameLabel(does)));
    return { cap, isLitBy };
  });
  return () => {
    for (const { cap, isLitBy } of caps) cap.classList.toggle("down", controls.isDown(isLitBy));
  };
}
