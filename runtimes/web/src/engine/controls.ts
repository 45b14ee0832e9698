import type { Character } from "../character.js";
import type { Descriptor } from "../descriptor/descriptor.js";
import type { EventKind } from "../player/events.js";
import type { Pose } from "../player/pose.js";

/** The name under which a sprite emits each kind of event. */
export const eventNames = {
  frame: "frameevent",
  spanEnd: "spanend",
  move: "move",
  looped: "looped",
  finished: "finished",
  enter: "stateenter",
  exit: "stateexit",
} as const satisfies Record<EventKind, string>;

const warnings = new WeakMap<Descriptor, Set<string>>();

/** A control may be called every tick, so each mistake is reported once. */
function warnOnce(descriptor: Descriptor, kind: string, name: string): void {
  const message = `Flipbook: there is no ${kind} named ${JSON.stringify(name)}`;
  const given = warnings.get(descriptor) ?? new Set();
  if (!given.has(message)) console.warn(message);
  warnings.set(descriptor, given.add(message));
}

/** What a sprite offers in every engine. An unknown name changes nothing, and gives one warning on the console. */
export abstract class Controls {
  /** Has the rest of the controls: `speed`, `paused`, `machine`, `player` and `outfit`. */
  abstract readonly character: Character;

  /** @internal Until a game listens, steps run without a handler, which is quicker. */
  abstract isHeard: boolean;
  /** @internal */
  abstract followsMoves: boolean;

  /** Lets the frames' moves change its position. */
  get rootMotion(): boolean {
    return this.followsMoves;
  }

  set rootMotion(isOn: boolean) {
    this.followsMoves = isOn;
    if (isOn) this.startListening();
  }

  /** The frame that shows, with its boxes, points and values. */
  get pose(): Pose {
    return this.character.pose;
  }

  /** Empty while the machine does not run. */
  get stateName(): string {
    return this.character.stateName;
  }

  /** Empty if nothing shows. */
  get clipName(): string {
    return this.character.playhead.clip?.name ?? "";
  }

  /** Plays a clip without the machine. The current clip just plays on. */
  play(clip: string): this {
    return this.showOrWarn(this.character.play(clip), "clip", clip);
  }

  /** Plays a clip when the current one finishes or ends its cycle. */
  queue(clip: string): this {
    return this.showOrWarn(this.character.queue(clip), "clip", clip);
  }

  /** Lets the machine run again, from that state or the one that it was in. */
  runMachine(state?: string): this {
    return this.showOrWarn(this.character.runMachine(state), "state", state ?? "");
  }

  /** Starts the current clip or state again. */
  restart(): this {
    this.character.restart();
    return this.syncDrawing();
  }

  /** Lets a loop end its cycle, play its outro and finish. */
  release(): this {
    this.character.release();
    return this;
  }

  set(parameter: string, value: number | boolean): this {
    if (!this.character.set(parameter, value)) warnOnce(this.character.descriptor, "parameter", parameter);
    return this;
  }

  fire(trigger: string): this {
    if (!this.character.fire(trigger)) warnOnce(this.character.descriptor, "trigger", trigger);
    return this;
  }

  /** Turns toward a vector, y down. A zero vector changes nothing. */
  face(x: number, y: number): this {
    this.character.face(x, y);
    return this.syncDrawing();
  }

  /** An empty name gives the original images. */
  setSkin(skin: string): this {
    return this.showOrWarn(this.character.setSkin(skin), "skin", skin);
  }

  /** An empty name takes the layer's part off. */
  wear(layer: string, part: string): this {
    if (!this.character.descriptor.findLayer(layer)) return this.showOrWarn(false, "layer", layer);
    return this.showOrWarn(this.character.wear(layer, part), "part", part);
  }

  /** Draws a clip at a point. An empty name drops it. */
  hold(point: string, clip: string): this {
    if (clip !== "" && !this.character.descriptor.findClip(clip)) return this.showOrWarn(false, "clip", clip);
    return this.showOrWarn(this.character.hold(point, clip), "free point", point);
  }

  /** @internal Brings what is drawn up to date. */
  abstract syncDrawing(): this;

  /** @internal The next step is a full one, so that it reports the spans that are under way. */
  startListening(): void {
    this.isHeard = true;
    this.character.playhead.stopCountdown();
  }

  /** @internal */
  showOrWarn(isKnown: boolean, kind: string, name: string): this {
    if (!isKnown) warnOnce(this.character.descriptor, kind, name);
    return this.syncDrawing();
  }
}

type Listen = (this: Controls, event: unknown, ...rest: unknown[]) => unknown;

/** A sprite must extend its engine's class, so the controls are copied onto it. */
export function addControls({ prototype }: { readonly prototype: object }): void {
  for (const [name, member] of Object.entries(Object.getOwnPropertyDescriptors(Controls.prototype))) {
    if (name !== "constructor") Object.defineProperty(prototype, name, member);
  }
  const emitter = prototype as Record<"on" | "once" | "addListener", Listen>;
  const ownEvents = new Set<unknown>(Object.values(eventNames));
  for (const name of ["on", "once", "addListener"] as const) {
    const listen = emitter[name];
    emitter[name] = function (event, ...rest) {
      if (ownEvents.has(event)) this.startListening();
      return listen.call(this, event, ...rest);
    };
  }
}
