/** What the export adds to the descriptor. core/export/page/page_settings.cpp writes it. */
export interface Settings {
  /** The art is painted, not pixel art. */
  readonly smooth: boolean;
  /** The factor by which the export resized the art. */
  readonly artScale: number;
  readonly scene: Scene;
  readonly keys: readonly KeyBinding[];
  /** How each state scales the character's speed. */
  readonly movement: readonly { readonly state: string; readonly factor: number }[];
}

export interface KeyBinding {
  readonly parameter: string;
  /** As the editor names it: `J`, `Space`, `Page Up`. */
  readonly key: string;
}

/** The playground's settings. Lengths are in the scene's pixels, times in seconds. */
export interface Scene {
  readonly kind: "platformer" | "topDown" | "bouncing";
  /** Scene pixels for each pixel of the art before it was resized; 0 suits the character to the scene. */
  readonly scale: number;
  readonly run: number;
  readonly jump: number;
  readonly gravity: number;
  readonly dummy: string | null;
  readonly walk: number;
  readonly chase: number;
  /** The chaser's clips, each with how far clockwise from the right it faces. */
  readonly chaser: readonly { readonly clip: string; readonly eighthsOfTurn: number }[];
  readonly ballSpeed: number;
  /** Per cent, at each wall. */
  readonly speedUp: number;
  readonly balls: number;
  readonly patience: number;
}
