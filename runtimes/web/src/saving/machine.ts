// The bytes of a machine, as docs/saved-state.md lays them out. Games keep them: a change needs a new version.
import type { Descriptor } from "../descriptor/descriptor.js";
import { type Graph, parameterTypes, type State, type Transition } from "../descriptor/graph.js";
import { limits } from "../descriptor/limits.js";
import { entryAt } from "../descriptor/types.js";
import { cutName, MachineCore } from "../machine/core.js";
import type { Parameters } from "../machine/parameters.js";
import { Playhead } from "../player/playhead.js";
import { normalSpeed } from "../player/speed.js";
import { longestTime, min } from "../time.js";
import type { SavedReader, SavedWriter } from "./coding.js";
import { findByKey, keyOf, keyOfBytes } from "./keys.js";
import { readPlayhead, writePlayhead } from "./playhead.js";

/** One stop leaves over less than a flick of time at the highest speed, and a flick of the clip's. */
const mostLeftover = (limits.speed + 1) * normalSpeed;

function transitionsTo(graph: Graph, target: State | undefined): Transition[] {
  return graph.transitions.filter((each) => each.to === target);
}

/** Transitions have no names. One is saved as the state that it leads to, and how many above it lead there too. */
function writeTransition(out: SavedWriter, graph: Graph, transition: Transition): void {
  out.key(transition.to.name);
  out.number(2, transitionsTo(graph, transition.to).indexOf(transition));
}

function readTransition(saved: SavedReader, graph: Graph): { target?: State; transition?: Transition } {
  const target = findByKey(graph.states, saved.key());
  return { target, transition: transitionsTo(graph, target)[saved.number(2)] };
}

/** Only those that the game has set are saved, so that the others follow the descriptor. */
function writeParameters(out: SavedWriter, parameters: Parameters): void {
  const kept = parameters.graph.parameters.filter(
    (each) => parameters.isSet[each.index] && (each.type !== "trigger" || parameters.value(each) > 0),
  );
  out.number(1, kept.length);
  for (const { name, type, index } of kept) {
    out.key(name);
    out.number(1, parameterTypes.indexOf(type));
    out.real(entryAt(parameters.stored, index));
  }
}

function readParameters(saved: SavedReader, parameters: Parameters): void {
  for (let left = saved.number(1, limits.parameters); left > 0; left--) {
    const parameter = findByKey(parameters.graph.parameters, saved.key());
    const type = entryAt(parameterTypes, saved.number(1, 2));
    const value = saved.real();
    if (type === "bool") saved.require(value === 0 || value === 1);
    if (type === "trigger") saved.require(value > 0);
    if (parameter?.type !== type) continue;
    if (type === "trigger") parameters.store(parameter, Math.min(value, parameter.keep + 1));
    else parameters.set(parameter, value);
  }
}

export function writeMachine(out: SavedWriter, machine: MachineCore): void {
  const { state, lastTransition, pending, heading, reportedState, goneName, stateEventsPending } = machine;
  const exitName = stateEventsPending ? (goneName ?? (reportedState && cutName(reportedState.name))) : null;
  writePlayhead(out, machine.head);
  out.flags([
    state !== null,
    lastTransition !== null,
    pending !== null,
    exitName !== null,
    state !== null && stateEventsPending,
    heading.hasFaced,
    heading.isLeft,
    machine.flipX,
  ]);
  out.number(1, heading.nearest);
  out.number(1, heading.shown);
  if (heading.hasFaced) out.real(heading.exactAngle);
  if (state) {
    out.key(state.name);
    out.long(min(machine.timeInState.total, longestTime));
    out.number(4, machine.leftover);
  }
  if (lastTransition) writeTransition(out, machine.graph, lastTransition);
  if (pending) writeTransition(out, machine.graph, pending);
  if (exitName) {
    out.long(reportedState ? keyOf(reportedState.name) : keyOfBytes(exitName));
    out.number(1, exitName.length);
    for (const byte of exitName) out.number(1, byte);
  }
  writeParameters(out, machine.parameters);
}

export function readMachine(saved: SavedReader, descriptor: Descriptor): MachineCore {
  const machine = new MachineCore(descriptor);
  const { graph, head, heading } = machine;
  head.copyPlayhead(new Playhead(descriptor));
  readPlayhead(saved, head);
  saved.require(head.rate === normalSpeed && !head.isPaused && !head.queuedClip);

  const flag = saved.flags(8);
  const [hasState, hasLast, hasPending, owesExit, owesEnter] = [flag(), flag(), flag(), flag(), flag()];
  saved.require(hasState ? owesEnter || !owesExit : !(hasLast || hasPending || owesEnter));
  heading.hasFaced = flag();
  heading.isLeft = flag();
  machine.flipX = flag();
  heading.nearest = saved.number(1, 7);
  heading.shown = saved.number(1, 7);
  if (heading.hasFaced) heading.angle = saved.real();
  saved.require(Math.abs(heading.angle) <= 360);
  machine.state = hasState ? (findByKey(graph.states, saved.key()) ?? null) : null;
  if (hasState) {
    machine.timeInState.set(saved.time());
    machine.leftover = saved.number(4, mostLeftover);
  }
  if (!machine.state && (hasState || graph.start)) saved.refuse("missingState");
  machine.stateEventsPending = owesEnter || !hasState;
  if (!machine.stateEventsPending) machine.reportedState = machine.state;

  if (hasLast) machine.lastTransition = readTransition(saved, graph).transition ?? null;
  const pending = hasPending ? readTransition(saved, graph) : {};
  if (owesExit) {
    machine.reportedState = findByKey(graph.states, saved.key()) ?? null;
    const name = Uint8Array.from(saved.bytes(saved.number(1, 127)));
    if (!machine.reportedState) machine.goneName = name;
  }
  readParameters(saved, machine.parameters);
  // The state may play another clip by now, just as after a reload.
  machine.carryOnInState(pending.target, pending.transition?.index ?? 0);
  return machine;
}
