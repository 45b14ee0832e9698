import type { Descriptor } from "../descriptor/descriptor.js";
import { limits } from "../descriptor/limits.js";
import { type Clip, entryAt, type Frame, type Part } from "../descriptor/types.js";
import { LongTime } from "../long-time.js";
import type { Playhead } from "../player/playhead.js";
import type { Pose } from "../player/pose.js";
import { type RestoreResult, type SavedBytes, SavedReader, SavedWriter } from "../saving/coding.js";
import { keyOf } from "../saving/keys.js";
import { pointWithKey, readOutfit, writeOutfit } from "../saving/outfit.js";
import { clampStep, type Flicks } from "../time.js";
import { type DrawItem, DrawListBuilder, frameAtTime, itemsOf, type PoseItems } from "./draw-list.js";

/** A point and the clip that it holds. Saved bytes may name a point that no frame has, which is then only a key. */
export interface Holder {
  readonly point: string | bigint;
  clip: Clip | null;
  isChosen: boolean;
}

/** The time at which held clips show, in the draw list that is being made. */
const heldTime = new LongTime();

/**
 * What a character wears on its layers and holds at its points. It has no time of its own, so changing it disturbs
 * nothing, and characters that dress alike can share one.
 */
export class Outfit {
  /** @internal */
  onChange: (() => void) | null = null;
  /** @internal For each layer, the part that the game has chosen, or null for none. Else it follows the descriptor. */
  choices: (Part | null | undefined)[] = [];
  /** @internal The descriptor's own come first. Then come those that the game has added, in that order. */
  holders: Holder[] = [];
  private source: Descriptor;
  private builder: DrawListBuilder | null = null;

  /** The starting outfit. */
  constructor(descriptor: Descriptor) {
    this.source = descriptor;
    this.reset(descriptor);
  }

  get descriptor(): Descriptor {
    return this.source;
  }

  /** An empty name takes the layer's part off. An unknown layer or part returns false and changes nothing. */
  wear(layer: string, part: string): boolean {
    const owner = this.source.findLayer(layer);
    const found = part === "" ? null : this.source.findPart(layer, part);
    if (!owner || found === undefined) return false;
    this.choices[owner.index] = found;
    this.onChange?.();
    return true;
  }

  /** Empty if the layer wears nothing or is unknown. */
  worn(layer: string): string {
    const owner = this.source.findLayer(layer);
    const choice = owner && this.choices[owner.index];
    return (choice === undefined ? owner?.worn : choice)?.name ?? "";
  }

  /**
   * Draws a clip at a point, in place of what was there. An empty name drops it. Returns false and changes nothing for
   * an unknown clip, for a point that no frame has, or if 16 other points are in use.
   */
  hold(point: string, clip: string): boolean {
    const found = clip === "" ? null : this.source.findClip(clip);
    const known = this.source.points.has(point)
      ? point
      : (this.findHolder(point) ?? this.findHolder(keyOf(point)))?.point;
    return found !== undefined && known !== undefined && this.setHolder(known, found);
  }

  held(point: string): Clip | null {
    return (
      (this.findHolder(point) ?? (this.source.points.has(point) ? null : this.findHolder(keyOf(point))))?.clip ?? null
    );
  }

  /** What to draw, back to front. The next call may overwrite the list, but not its items. */
  drawList(player: Playhead): readonly DrawItem[] {
    if (this.holders.length > 0) player.readTime(heldTime);
    return this.listItems(player.pose);
  }

  /** The same for any pose. Held clips show as they are `time` after their start. */
  drawListAt(pose: Pose, time: Flicks): readonly DrawItem[] {
    heldTime.set(clampStep(time));
    return this.listItems(pose);
  }

  /**
   * Carries on in a reloaded descriptor, finding by name what the game has chosen. If a part or a held clip is gone,
   * returns false, and its layer or point is as the descriptor starts it.
   */
  rebind(descriptor: Descriptor): boolean {
    const { source, choices, holders } = this;
    this.reset(descriptor);
    let foundAll = true;
    for (const [index, part] of choices.entries()) {
      if (part !== undefined && !this.wear(entryAt(source.layers, index).name, part?.name ?? "") && part)
        foundAll = false;
    }
    for (const { point, clip } of holders.filter((each) => each.isChosen)) {
      const found = clip && descriptor.findClip(clip.name);
      const samePoint = typeof point === "string" ? point : pointWithKey(descriptor, point);
      if (found === undefined || !this.setHolder(samePoint, found)) foundAll = false;
    }
    return foundAll;
  }

  /** Becomes a copy of another outfit, for rollback. */
  copyFrom(other: Outfit): this {
    this.source = other.source;
    this.choices = [...other.choices];
    this.holders = other.holders.map((each) => ({ ...each }));
    this.onChange?.();
    return this;
  }

  /** What the game has chosen with `wear` and `hold`. All else follows the descriptor. */
  save(): Uint8Array {
    const out = new SavedWriter("O");
    writeOutfit(out, this);
    return out.finish();
  }

  /** Becomes the outfit that was saved, finding everything by name. If the bytes are refused, nothing changes. */
  restore(bytes: SavedBytes): RestoreResult {
    const saved = new SavedReader(bytes, "O");
    const restored = new Outfit(this.source);
    readOutfit(saved, restored);
    const result = saved.finish();
    if (result.ok) this.copyFrom(restored);
    return result;
  }

  /** @internal False if there is no room. A point that the descriptor does not list gives up its room when emptied. */
  setHolder(point: string | bigint, clip: Clip | null): boolean {
    const { holders } = this;
    const holder = this.findHolder(point);
    if (!holder) {
      if (clip && holders.length === limits.held) return false;
      if (clip) holders.push({ point, clip, isChosen: true });
    } else if (!clip && holders.indexOf(holder) >= this.source.held.length) {
      holders.splice(holders.indexOf(holder), 1);
    } else {
      holder.clip = clip;
      holder.isChosen = true;
    }
    this.onChange?.();
    return true;
  }

  private reset(descriptor: Descriptor): void {
    this.source = descriptor;
    this.choices = descriptor.layers.map(() => undefined);
    this.holders = descriptor.held.map(({ point, clip }) => ({ point, clip, isChosen: false }));
    this.onChange?.();
  }

  private findHolder(point: string | bigint): Holder | undefined {
    for (const holder of this.holders) if (holder.point === point) return holder;
    return undefined;
  }

  private listItems(pose: Pose): readonly DrawItem[] {
    const builder = (this.builder ??= new DrawListBuilder());
    const { frame } = pose;
    if (!frame) return builder.finish();
    const items = itemsOf(pose, frame);
    this.addHeld(builder, items, frame, true);
    if (frame.layerOrder.length === 0) builder.add(items.body);
    for (const layer of frame.layerOrder) {
      const choice = this.choices[layer.index];
      const part = choice === undefined ? layer.worn : choice;
      if (part) builder.add(items.ofPart(layer, part));
    }
    this.addHeld(builder, items, frame, false);
    return builder.finish();
  }

  private addHeld(builder: DrawListBuilder, items: PoseItems, frame: Frame, behind: boolean): void {
    const { points } = frame;
    for (const { point, clip } of this.holders) {
      let index = 0;
      while (index < points.length && entryAt(points, index).name !== point) index++;
      if (!clip || index === points.length || entryAt(points, index).behind !== behind) continue;
      builder.add(items.ofHeld(index, frameAtTime(clip, heldTime)));
    }
  }
}
