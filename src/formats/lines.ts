import type { SaperError } from "../base/error.js";
import { badInput } from "./checks.js";

export interface Line {
  /** Counted from 1. */
  readonly number: number;
  /** Trimmed, and never empty. */
  readonly text: string;
}

const LF = 10;
const CR = 13;

/** The lines that are not blank, one at a time: a list of millions would dwarf the text itself. */
export function* filledLines(whole: string): Generator<Line, void> {
  for (let start = 0, number = 1; start < whole.length; number++) {
    let end = start;
    while (end < whole.length && whole.charCodeAt(end) !== LF && whole.charCodeAt(end) !== CR) end++;
    const text = end > start ? whole.slice(start, end).trim() : "";
    if (text) yield { number, text };
    start = end + (whole.charCodeAt(end) === CR && whole.charCodeAt(end + 1) === LF ? 2 : 1);
  }
}

export function badLine({ number }: Pick<Line, "number">, message: string): SaperError {
  return badInput(`line ${number}: ${message}`);
}
