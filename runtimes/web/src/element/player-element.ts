import {
  Character,
  type LoadedExport,
  type Machine,
  type Outfit,
  type Player,
  type Point,
  type Rect,
} from "../index.js";
import { PlayerAttributes } from "./attributes.js";
import { wholeBounds } from "./bounds.js";
import { choices } from "./choices.js";
import { eventTypes, type ListenerMethod } from "./events.js";
import { Screen } from "./screen.js";
import { Source } from "./source.js";
import { Ticker } from "./ticker.js";

interface Playing {
  readonly character: Character;
  images: LoadedExport["images"];
  bounds: Rect;
}

/** `<flipbook-player src="hero.json">` plays an export in a page. */
export class FlipbookPlayer extends PlayerAttributes {
  static readonly observedAttributes =
    "src clip paused speed scale flip-x flip-y skin outfit boxes smooth reload".split(" ");

  declare addEventListener: ListenerMethod<AddEventListenerOptions>;
  declare removeEventListener: ListenerMethod<EventListenerOptions>;

  readonly #screen = new Screen(this);
  readonly #ticker = new Ticker(this, (seconds) => this.#tick(seconds));
  #source: Source | null = null;
  #playing: Playing | null = null;
  /** The calls that came before the export, the last of each kind. */
  readonly #earlyCalls = new Map<string, () => void>();
  /** By the attribute that has the problem. */
  readonly #errors = new Map<string, Error>();

  /** The machine, player and outfit under one set of controls. Like them, it is null until the export has loaded. */
  get character(): Character | null {
    return this.#playing?.character ?? null;
  }

  get machine(): Machine | null {
    return this.character?.machine ?? null;
  }

  /** It counts only while the machine does not run. */
  get player(): Player | null {
    return this.character?.player ?? null;
  }

  get outfit(): Outfit | null {
    return this.character?.outfit ?? null;
  }

  /** The error that shows. */
  get error(): Error | null {
    return [...this.#errors.values()][0] ?? null;
  }

  /** Sets `clip` and ends a pause. */
  play(clip: string): void {
    this.clip = clip;
    this.paused = false;
  }

  restart(): void {
    this.character?.restart();
  }

  /** This call and those below return false for an unknown name. One that comes before the export is made then. */
  set(parameter: string, value: number | boolean): boolean {
    return this.#call(`set ${parameter}`, (character) => character.set(parameter, value));
  }

  fire(trigger: string): boolean {
    return this.#call(`set ${trigger}`, (character) => character.fire(trigger));
  }

  face(x: number, y: number): void {
    if (x === 0 && y === 0) return;
    this.#call("face", (character) => {
      character.face(x, y);
      return true;
    });
  }

  wear(layer: string, part: string): boolean {
    return this.#call(`wear ${layer}`, (character) => character.wear(layer, part));
  }

  /** The element grows if the clip needs more room. */
  hold(point: string, clip: string): boolean {
    return this.#call(`hold ${point}`, (character) => {
      const before = character.outfit.held(point);
      const isKnown = character.hold(point, clip);
      if (this.#playing && character.outfit.held(point) !== before) this.#playing.bounds = boundsOf(character);
      return isKnown;
    });
  }

  /** Converts a place relative to the pivot, as a pose gives them, to CSS pixels from the element's top left corner. */
  toPixels(place: Point): Point | null {
    return this.#screen.toPixels(place);
  }

  connectedCallback(): void {
    this.adoptEarlyProperties();
    this.#screen.start();
    this.#ticker.start();
    this.#followSource();
  }

  disconnectedCallback(): void {
    this.#screen.stop();
    this.#ticker.stop();
    this.#followSource();
  }

  attributeChangedCallback(name: string, before: string | null, value: string | null): void {
    if (name === "src" && value !== before) this.#unload();
    if (name === "src" || name === "reload") this.#followSource();
    if (!this.#playing) return;
    const { character } = this.#playing;
    choices.get(name)?.apply(character, value, before);
    this.#applySetting(name, character);
    this.#checkChoice(name);
    this.#draw();
  }

  #call(kind: string, call: (character: Character) => boolean): boolean {
    if (this.character) return call(this.character);
    this.#earlyCalls.set(kind, () => this.#call(kind, call));
    return true;
  }

  #applySetting(name: string, character: Character): void {
    if (name === "paused") character.paused = this.paused;
    if (name === "speed") character.speed = this.speed;
    if (name === "flip-x" || name === "flip-y") character.setFlip(this.flipX, this.flipY);
  }

  #unload(): void {
    this.#source?.close();
    this.#source = this.#playing = null;
    this.#errors.clear();
    this.#screen.showError("");
    this.#draw();
  }

  #followSource(): void {
    if (!this.#source && this.src) {
      this.#source = new Source(this.src, {
        onLoad: (loaded) => this.#take(loaded),
        // A bad export in the place of a good one is not shown, as the good one plays on.
        onError: (error) => (this.#playing ? this.#fireError(error) : this.#setError("src", error)),
      });
    }
    this.#source?.setWatching(this.reload && this.isConnected);
  }

  #take({ descriptor, images }: LoadedExport): void {
    const isReload = this.#playing !== null;
    const character = this.character ?? new Character(descriptor);
    if (isReload) character.rebind(descriptor);
    this.#playing = { character, images, bounds: boundsOf(character) };
    for (const name of FlipbookPlayer.observedAttributes) {
      if (isReload ? !this.#errors.has(name) : !this.hasAttribute(name)) continue;
      choices.get(name)?.apply(character, this.getAttribute(name), null);
      this.#applySetting(name, character);
    }
    for (const call of this.#earlyCalls.values()) call();
    this.#earlyCalls.clear();
    this.#setError("src", null);
    for (const name of choices.keys()) this.#checkChoice(name);
    this.#draw();
    this.dispatchEvent(new Event(isReload ? "reload" : "load"));
  }

  #checkChoice(name: string): void {
    const choice = choices.get(name);
    if (!choice || !this.character) return;
    const problem = choice.problem(this.character.descriptor, this.getAttribute(name));
    this.#setError(name, problem ? new Error(`${this.src}: ${problem}`) : null);
  }

  #setError(attribute: string, error: Error | null): void {
    if (error?.message === this.#errors.get(attribute)?.message) return;
    if (error) this.#errors.set(attribute, error);
    else this.#errors.delete(attribute);
    this.#screen.showError(this.error?.message ?? "");
    if (error) this.#fireError(error);
  }

  #fireError(error: Error): void {
    console.warn(error.message);
    this.dispatchEvent(new ErrorEvent("error", { error, message: error.message }));
  }

  #tick(seconds: number): void {
    this.character?.advance(seconds, (detail) =>
      this.dispatchEvent(new CustomEvent(eventTypes[detail.kind], { detail })),
    );
    this.#draw();
  }

  #draw(): void {
    if (!this.#playing) {
      this.#screen.show(null);
      return;
    }
    const { character, images, bounds } = this.#playing;
    this.#screen.show({
      character,
      art: { images, smooth: this.smooth },
      bounds: character.flipY ? { ...bounds, y: -bounds.y - bounds.h } : bounds,
      scale: this.scale,
      withMarks: this.boxes,
    });
  }
}

function boundsOf({ descriptor, outfit }: Character): Rect {
  return wholeBounds(descriptor.clips, outfit);
}
