import type { Clip } from "../../src/index.js";
import { make, nameLabel, part, setPressed } from "../dom.js";
import type { Look } from "../look.js";
import { counted } from "../words.js";
import { Thumbnail } from "./thumbnail.js";

/** A shorter list needs no field to find a clip by. */
const fewestToFilter = 13;

function repeatText({ repeat }: Clip): string {
  return ["loop", "once", "twice"][repeat] ?? `${repeat} times`;
}

/** Every clip, with a live picture. Only the pictures in sight cost time and memory. */
export class ClipList {
  private readonly buttons = new Map<Clip, HTMLButtonElement>();
  private readonly thumbnails = new Map<Clip, Thumbnail>();
  private selected: HTMLButtonElement | undefined;
  private playing: HTMLButtonElement | undefined;

  constructor(
    look: Look,
    private readonly choose: (clip: Clip) => void,
  ) {
    const { clips } = look.descriptor;
    const clipOfSlot = new Map<Element, Clip>();
    const observer = new IntersectionObserver((entries) => {
      for (const { target, isIntersecting } of entries) {
        const clip = clipOfSlot.get(target);
        if (!clip) continue;
        const thumbnail = isIntersecting ? new Thumbnail(look, clip) : null;
        target.replaceChildren(thumbnail?.canvas ?? "");
        if (thumbnail) this.thumbnails.set(clip, thumbnail);
        else this.thumbnails.delete(clip);
      }
    });
    const list = part("#clips", HTMLElement);
    for (const clip of clips) {
      const slot = make("span", { className: "thumbnail" });
      const facts = make("small", {}, `${counted(clip.frames.length, "frame")} · ${repeatText(clip)}`);
      const button = make("button", { onclick: () => choose(clip) }, slot, nameLabel(clip.name), facts);
      list.append(button);
      this.buttons.set(clip, button);
      clipOfSlot.set(slot, clip);
      observer.observe(slot);
    }
    part("#clip-count", HTMLElement).textContent = String(clips.length);
    const filter = part("#clip-filter", HTMLInputElement);
    filter.hidden = clips.length < fewestToFilter;
    filter.oninput = () => this.filter(filter.value.trim().toLowerCase());
  }

  advance(seconds: number): void {
    for (const thumbnail of this.thumbnails.values()) thumbnail.advance(seconds);
  }

  select(clip: Clip | null): void {
    if (this.selected) setPressed(this.selected, false);
    this.selected = clip ? this.buttons.get(clip) : undefined;
    if (this.selected) setPressed(this.selected, true);
    this.selected?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  markPlaying(clip: Clip | null): void {
    const button = clip ? this.buttons.get(clip) : undefined;
    if (button === this.playing) return;
    this.playing?.classList.remove("playing");
    button?.classList.add("playing");
    this.playing = button;
  }

  /** Chooses the clip that is listed so many places after the selected one. */
  moveSelection(places: number): void {
    const listed = [...this.buttons].filter(([, button]) => !button.hidden);
    const next = listed[listed.findIndex(([, button]) => button === this.selected) + places];
    if (next) this.choose(next[0]);
  }

  private filter(wanted: string): void {
    for (const [{ name }, button] of this.buttons) button.hidden = !name.toLowerCase().includes(wanted);
    part("#no-clips", HTMLElement).hidden = [...this.buttons.values()].some((button) => !button.hidden);
  }
}
