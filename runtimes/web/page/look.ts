import type { Art } from "../src/element/drawing.js";
import { Character, type Descriptor } from "../src/index.js";

/** The character's art, and what the viewer has chosen for it. Every view of the page shares one. */
export class Look {
  showsMarks = false;
  /** Counts the changes, so that a view can tell when to draw again. */
  version = 0;
  private skin = "";
  private readonly worn = new Map<string, string>();
  private readonly held = new Map<string, string>();
  private readonly dressedAt = new WeakMap<Character, number>();

  constructor(
    readonly descriptor: Descriptor,
    readonly art: Art,
  ) {}

  setSkin(skin: string): void {
    this.skin = skin;
    this.version++;
  }

  wear(layer: string, part: string): void {
    this.worn.set(layer, part);
    this.version++;
  }

  hold(point: string, clip: string): void {
    this.held.set(point, clip);
    this.version++;
  }

  /** Brings a character up to date. The skin that it gets lies `skinsOn` places after the chosen one. */
  dress(character: Character, skinsOn = 0): Character {
    if (this.dressedAt.get(character) === this.version) return character;
    this.dressedAt.set(character, this.version);
    const skins = ["", ...this.descriptor.skins.map(({ name }) => name)];
    character.setSkin(skins[(skins.indexOf(this.skin) + skinsOn) % skins.length] ?? "");
    for (const [layer, part] of this.worn) character.wear(layer, part);
    for (const [point, clip] of this.held) character.hold(point, clip);
    return character;
  }
}

export function characterPlaying(descriptor: Descriptor, clip: string): Character {
  const character = new Character(descriptor);
  character.play(clip);
  return character;
}
