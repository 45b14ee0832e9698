import type { EventKind, FlipbookEvent } from "../index.js";

/** The DOM event for each kind of the runtime's. */
export const eventTypes = {
  frame: "frameevent",
  spanEnd: "spanend",
  move: "move",
  looped: "looped",
  finished: "finished",
  enter: "stateenter",
  exit: "stateexit",
} as const satisfies Record<EventKind, string>;

/** What `<flipbook-player>` fires. None of them bubbles. */
export type FlipbookPlayerEvents = Record<(typeof eventTypes)[EventKind], CustomEvent<FlipbookEvent>> & {
  load: Event;
  reload: Event;
  error: ErrorEvent;
};

/** Gives a listener the type of its event. */
export type ListenerMethod<Options> = (<Type extends keyof FlipbookPlayerEvents>(
  type: Type,
  listener: (event: FlipbookPlayerEvents[Type]) => void,
  options?: boolean | Options,
) => void) &
  HTMLElement["addEventListener"];
