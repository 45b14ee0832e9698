// The driver of `scripts/play-in web`: one case a line in, one list a line out.
import { createInterface } from "node:readline";
import { DescriptorError, parse } from "../../src/index.js";
import { ScriptRunner } from "./script-runner.js";
import { Refusal } from "./script-values.js";

interface Case {
  readonly descriptor: unknown;
  readonly script?: readonly unknown[];
  readonly handlers?: readonly { kind: string; name?: string; do: unknown }[];
}

/** Gives the cause if the work is refused. */
function refusalOf(work: () => void): string | undefined {
  try {
    work();
    return undefined;
  } catch (error) {
    if (error instanceof Refusal || error instanceof DescriptorError) return error.message;
    throw error;
  }
}

function runScript(runner: ScriptRunner, { script = [], handlers = [] }: Case): object[] {
  runner.onEvent = (event) => {
    for (const { kind, name = event.name, do: line } of handlers) {
      if (kind === event.kind && name === event.name) refusalOf(() => runner.runLine(line));
    }
  };
  for (const [index, line] of script.entries()) {
    const cause = refusalOf(() => runner.runLine(line));
    if (cause !== undefined) return [...runner.printed, { error: `line ${index + 1}: ${cause}` }];
  }
  return runner.printed;
}

function playCase(line: string): object[] {
  const wanted = JSON.parse(line) as Case;
  const text = typeof wanted.descriptor === "string" ? wanted.descriptor : JSON.stringify(wanted.descriptor);
  let printed: object[] = [];
  const error = refusalOf(() => (printed = runScript(new ScriptRunner(parse(text)), wanted)));
  return error === undefined ? printed : [{ error }];
}

for await (const line of createInterface({ input: process.stdin, crlfDelay: Infinity })) {
  if (line.trim() !== "") console.log(JSON.stringify(playCase(line.trim())));
}
