// The machine's parameters. Those that the scene feeds can only be read.
import type { Parameter } from "../../src/index.js";
import { make, nameLabel, part, setText } from "../dom.js";
import { shortNumber } from "../words.js";

export interface Inputs {
  isFed(parameter: string): boolean;
  value(parameter: string): number;
  set(parameter: string, value: number): void;
}

interface Field {
  readonly element: HTMLElement;
  readonly show?: (value: number) => void;
}

function fieldFor({ name, type }: Parameter, inputs: Inputs): Field {
  if (type === "trigger") {
    return { element: make("button", { ariaLabel: `Fire ${name}`, onclick: () => inputs.set(name, 1) }, "Fire") };
  }
  if (inputs.isFed(name)) {
    const element = make("output", { ariaLive: "off" });
    return { element, show: (value) => setText(element, type === "bool" ? String(value !== 0) : shortNumber(value)) };
  }
  if (type === "bool") {
    const element = make("input", { type: "checkbox" });
    element.oninput = () => inputs.set(name, Number(element.checked));
    return { element, show: (value) => (element.checked = value !== 0) };
  }
  const element = make("input", { type: "number", step: "any" });
  element.oninput = () => {
    if (Number.isFinite(element.valueAsNumber)) inputs.set(name, element.valueAsNumber);
  };
  const show = (value: number): void => {
    if (document.activeElement !== element && element.valueAsNumber !== value) element.valueAsNumber = value;
  };
  return { element, show };
}

/** The function that it returns shows the current values. */
export function showInputs(parameters: readonly Parameter[], inputs: Inputs): () => void {
  const section = part("#inputs", HTMLElement);
  section.hidden = parameters.length === 0;
  const rows = parameters.map((parameter) => ({ name: parameter.name, ...fieldFor(parameter, inputs) }));
  for (const { name, element } of rows) section.append(make("label", {}, nameLabel(name), element));
  return () => {
    for (const { name, show } of rows) show?.(inputs.value(name));
  };
}
