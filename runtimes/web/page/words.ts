import type { FlipbookEvent } from "../src/index.js";

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** With at most two decimals. */
export const shortNumber = (value: number): string => String(Math.round(value * 100) / 100);

export function eventText({ kind, name, value }: FlipbookEvent): string {
  if (kind === "spanEnd") return `${name} ends`;
  return value === undefined ? name : `${name}: ${value}`;
}
