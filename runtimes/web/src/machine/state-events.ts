// Fires `exit` and `enter`.
import type { State } from "../descriptor/graph.js";
import type { Frame } from "../descriptor/types.js";
import { type FlipbookEvent, type Handler, makeEvent } from "../player/events.js";
import { endInterruptedSpans } from "../player/firing.js";
import type { MachineCore } from "./core.js";

function enterEvent(state: State, frame: Frame | null): FlipbookEvent {
  let event = state.enterEvents.get(frame);
  if (!event) state.enterEvents.set(frame, (event = makeEvent("enter", state.name, frame)));
  return event;
}

function exitGoneState(machine: MachineCore, onEvent: Handler | undefined): void {
  const { goneName } = machine;
  machine.goneName = null;
  if (goneName) onEvent?.(makeEvent("exit", new TextDecoder("utf-8", { ignoreBOM: true }).decode(goneName), null));
}

export function fireStateEvents(machine: MachineCore, onEvent: Handler | undefined): void {
  endInterruptedSpans(machine.head, onEvent);
  const { state, reportedState } = machine;
  machine.stateEventsPending = false;
  machine.reportedState = state;
  exitGoneState(machine, onEvent);
  if (reportedState) onEvent?.(reportedState.exitEvent);
  if (state) onEvent?.(enterEvent(state, machine.head.slot?.frame ?? null));
}

/** A reload may leave no states at all. What had begun must still end. */
export function leaveLastState(machine: MachineCore, onEvent: Handler | undefined): void {
  endInterruptedSpans(machine.head, onEvent);
  exitGoneState(machine, onEvent);
}
