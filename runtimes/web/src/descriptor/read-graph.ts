// Reads the machine.
import { makeEvent } from "../player/events.js";
import { normalSpeed } from "../player/speed.js";
import { type Field, Names } from "./field.js";
import { facings, Graph, ops, type Parameter, parameterTypes, type Side, type State, type Test } from "./graph.js";
import type { Transition } from "./graph.js";
import { limits } from "./limits.js";
import { readTime } from "./read-clip.js";
import type { Clip } from "./types.js";

type Find<T> = (name: Field) => T;

function readParameter(field: Field, index: number, names: Names): Parameter {
  return {
    name: names.add(field.get("name")),
    index,
    type: field.get("type").oneOf(parameterTypes),
    value: field.optional("value")?.numberOrFlag() ?? 0,
    keep: readTime(field.optional("keep")),
  };
}

function readSides(field: Field, findClip: Find<Clip>): Side[] {
  const sides = facings.flatMap((facing, eighths) =>
    field.optional(facing) ? [{ facing, eighths, clip: findClip(field.get(facing)) }] : [],
  );
  if (sides.length === 0) field.fail("must name a clip for a side, such as right or down_left");
  return sides;
}

function readState(field: Field, index: number, names: Names, findClip: Find<Clip>): State {
  const name = names.add(field.get("name"));
  const sides = field.optional("clips");
  const clips = sides ? readSides(sides, findClip) : [];
  const clip = sides || field.get("clip").json === null ? null : findClip(field.get("clip"));
  const speed = field.optional("speed")?.number(0, limits.speed) ?? 1;
  return {
    name,
    index,
    clip,
    clips,
    speed,
    mirror: field.get("mirror").flag(),
    rate: Math.round(speed * normalSpeed) | 0,
    exits: [],
    exitEvent: makeEvent("exit", name, null),
    enterEvents: new Map(),
  };
}

function readCondition(field: Field, findParameter: Find<Parameter>): Test {
  const part = (index: number): Field => field.element(index, 3, "[parameter, op, value]");
  const test = { parameter: findParameter(part(0)), op: part(1).oneOf(ops), value: part(2).numberOrFlag() };
  if (test.parameter.type === "trigger" && (test.op !== "==" || test.value !== 1)) {
    field.fail("a trigger can only be tested as == true");
  }
  return test;
}

function readTransition(
  field: Field,
  index: number,
  findState: Find<State>,
  findParameter: Find<Parameter>,
): Transition {
  const from = field.optional("from")?.list(findState, limits.states) ?? null;
  const to = findState(field.get("to"));
  const when = field.get("when").list((condition) => readCondition(condition, findParameter), limits.tests);
  return {
    index,
    from,
    to,
    when,
    after: readTime(field.optional("after")),
    atEnd: field.get("atEnd").flag(),
    restart: field.get("restart").flag(),
    keepPhase: field.get("keepPhase").flag(),
    release: field.get("release").flag(),
    fromFrame: field.optional("fromFrame")?.integer(0, limits.framesInClip) ?? 0,
    testsTrigger: when.some((test) => test.parameter.type === "trigger"),
  };
}

export function readGraph(root: Field, findClip: Find<Clip>): Graph {
  if (!root.exists || root.json === null) return new Graph([], [], [], null);
  const [parameterNames, stateNames] = [new Names("parameter"), new Names("state")];
  const parameters = root
    .get("parameters")
    .list((field, index) => readParameter(field, index, parameterNames), limits.parameters);
  const states = root
    .get("states")
    .list((field, index) => readState(field, index, stateNames, findClip), limits.states);
  const findParameter: Find<Parameter> = (name) => parameterNames.find(name, parameters);
  const findState: Find<State> = (name) => stateNames.find(name, states);
  const start = states.length > 0 && root.optional("start") ? findState(root.get("start")) : (states[0] ?? null);
  const transitions = root
    .get("transitions")
    .list((field, index) => readTransition(field, index, findState, findParameter), limits.transitions);
  return new Graph(parameters, states, transitions, start);
}
