import type { Graph, Parameter, Test } from "../descriptor/graph.js";
import { entryAt } from "../descriptor/types.js";

/** The values of a machine's parameters. */
export class Parameters {
  /** For a trigger, the flicks left until it expires. A typed array stores a fraction without allocating. */
  readonly stored: Float64Array;
  /** Only those that the game has set are saved, and keep their value in a reload. */
  readonly isSet: boolean[];
  /** False once all triggers are known to have expired or been used. */
  mayHaveTriggers = false;

  constructor(
    readonly graph: Graph,
    /** What the game has set there is taken over, by name and type. */
    old?: Parameters,
  ) {
    this.stored = Float64Array.from(graph.parameters, (each) => (each.type === "trigger" ? 0 : each.value));
    this.isSet = graph.parameters.map(() => false);
    for (const parameter of graph.parameters) {
      const same = old?.graph.findParameter(parameter.name);
      if (old && same?.type === parameter.type && old.isSet[same.index]) {
        this.store(parameter, entryAt(old.stored, same.index));
      }
    }
  }

  value({ type, index }: Parameter): number {
    const stored = this.stored[index] ?? 0;
    return type === "trigger" ? Number(stored > 0) : stored;
  }

  /** Returns whether that changes its value. */
  set(parameter: Parameter, given: number): boolean {
    const value = parameter.type === "number" ? given : Number(given !== 0);
    const changes = value !== this.value(parameter);
    // A trigger still holds at the very end of its `keep`, hence the extra flick.
    this.store(parameter, parameter.type === "trigger" ? value * (parameter.keep + 1) : value);
    return changes;
  }

  store(parameter: Parameter, stored: number): void {
    this.stored[parameter.index] = stored;
    this.isSet[parameter.index] = true;
    if (parameter.type === "trigger" && stored > 0) this.mayHaveTriggers = true;
  }

  /** Lets the triggers expire. */
  passTime(flicks: number): void {
    if (!this.mayHaveTriggers) return;
    this.mayHaveTriggers = false;
    for (const { index } of this.graph.triggers) {
      const left = (this.stored[index] ?? 0) - flicks;
      this.stored[index] = left;
      if (left > 0) this.mayHaveTriggers = true;
    }
  }

  holds({ parameter, op, value }: Test): boolean {
    const actual = this.stored[parameter.index] ?? 0;
    if (parameter.type === "trigger") return actual > 0;
    switch (op) {
      case "==":
        return actual === value;
      case "!=":
        return actual !== value;
      case "<":
        return actual < value;
      case "<=":
        return actual <= value;
      case ">":
        return actual > value;
      case ">=":
        return actual >= value;
    }
  }

  holdAll(tests: readonly Test[]): boolean {
    for (const test of tests) if (!this.holds(test)) return false;
    return true;
  }
}
