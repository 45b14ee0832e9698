import type { Graph } from "./graph.js";
import { byName, type Clip, type Held, type Image, type Layer, type Part, type Skin, type Sprite } from "./types.js";

/** What an exported file holds. It never changes, so any number of players can share it. */
export class Descriptor {
  /** The names of the points that any frame has. */
  readonly points: ReadonlySet<string>;
  private readonly clipsByName: ReadonlyMap<string, Clip>;
  private readonly skinsByName: ReadonlyMap<string, Skin>;

  /** `parse` and `load` make one. */
  constructor(
    readonly images: readonly Image[],
    readonly sprites: readonly Sprite[],
    readonly skins: readonly Skin[],
    /** Back to front. Where there are any, a frame's own sprite shows the starting outfit, flattened. */
    readonly layers: readonly Layer[],
    readonly clips: readonly Clip[],
    readonly held: readonly Held[],
    readonly machine: Graph,
  ) {
    this.clipsByName = byName(clips);
    this.skinsByName = byName(skins);
    const points = new Set<string>();
    for (const clip of clips) for (const frame of clip.frames) for (const point of frame.points) points.add(point.name);
    this.points = points;
  }

  findClip(name: string): Clip | undefined {
    return this.clipsByName.get(name);
  }

  findSkin(name: string): Skin | undefined {
    return this.skinsByName.get(name);
  }

  findLayer(name: string): Layer | undefined {
    for (const layer of this.layers) if (layer.name === name) return layer;
    return undefined;
  }

  findPart(layer: string, name: string): Part | undefined {
    for (const part of this.findLayer(layer)?.parts ?? []) if (part.name === name) return part;
    return undefined;
  }
}
