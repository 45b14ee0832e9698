// What a machine runs.
import type { FlipbookEvent } from "../player/events.js";
import { byName, type Clip, type Frame, type Named } from "./types.js";

export const parameterTypes = ["number", "bool", "trigger"] as const;
export type ParameterType = (typeof parameterTypes)[number];

export const ops = ["==", "!=", "<", "<=", ">", ">="] as const;
export type Op = (typeof ops)[number];

/** Clockwise, as y points down. */
export const facings = ["right", "down_right", "down", "down_left", "left", "up_left", "up", "up_right"] as const;
export type Facing = (typeof facings)[number];

export interface Parameter extends Named {
  readonly type: ParameterType;
  /** Its value until the game sets it. */
  readonly value: number;
  /** How long a fired trigger waits to be used, in flicks. */
  readonly keep: number;
}

export interface Side {
  readonly facing: Facing;
  /** @internal The index of `facing` in `facings`. */
  readonly eighths: number;
  readonly clip: Clip;
}

export interface State extends Named {
  readonly clip: Clip | null;
  /** Instead of `clip`: the one nearest to the facing plays. */
  readonly clips: readonly Side[];
  readonly speed: number;
  /** Mirrors `clip` while facing left. */
  readonly mirror: boolean;
  /** @internal The speed in millionths. */
  readonly rate: number;
  /** @internal The transitions that can leave it, in order. */
  readonly exits: Transition[];
  /** @internal */
  readonly exitEvent: FlipbookEvent;
  /** @internal By the frame that shows as it is entered. */
  readonly enterEvents: Map<Frame | null, FlipbookEvent>;
}

/** One condition of a transition: it compares a parameter with `value`. */
export interface Test {
  readonly parameter: Parameter;
  readonly op: Op;
  readonly value: number;
}

export interface Transition {
  readonly index: number;
  /** Without a list, it leaves from any state. */
  readonly from: readonly State[] | null;
  readonly to: State;
  /** Its conditions, which must all hold. */
  readonly when: readonly Test[];
  /** It waits until the machine has been in the state for this many flicks. */
  readonly after: number;
  /** It waits until the clip has finished, or a loop ends a cycle. */
  readonly atEnd: boolean;
  /** It enters `to` again even if that is the current state. */
  readonly restart: boolean;
  /** The new clip starts as far through its cycle as the old one was. */
  readonly keepPhase: boolean;
  /** Winning releases the loop, and the state is left once the clip has finished. */
  readonly release: boolean;
  /** It waits until the clip shows that frame or a later one, or has finished. */
  readonly fromFrame: number;
  /** @internal */
  readonly testsTrigger: boolean;
}

/** It has no states if the file has no machine. */
export class Graph {
  /** @internal */
  readonly triggers: readonly Parameter[];
  /** @internal What looking at the first n transitions takes from a step's budget. */
  readonly costOfFirst: readonly number[];
  private readonly parametersByName: ReadonlyMap<string, Parameter>;
  private readonly statesByName: ReadonlyMap<string, State>;

  constructor(
    readonly parameters: readonly Parameter[],
    readonly states: readonly State[],
    readonly transitions: readonly Transition[],
    readonly start: State | null,
  ) {
    this.parametersByName = byName(parameters);
    this.statesByName = byName(states);
    this.triggers = parameters.filter((each) => each.type === "trigger");
    let cost = 0;
    this.costOfFirst = [0, ...transitions.map((each) => (cost += 1 + (each.from?.length ?? 0) + each.when.length))];
    for (const transition of transitions) {
      for (const state of transition.from ? new Set(transition.from) : states) state.exits.push(transition);
    }
  }

  findParameter(name: string): Parameter | undefined {
    return this.parametersByName.get(name);
  }

  findState(name: string): State | undefined {
    return this.statesByName.get(name);
  }
}
