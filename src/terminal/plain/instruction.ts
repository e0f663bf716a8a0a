import { type CellIndex, type Size, toIndex } from "../../board/size.js";

export type Instruction =
  | { readonly kind: "open" | "flag"; readonly cell: CellIndex }
  | { readonly kind: "hint" | "undo" | "quit" | "help" }
  | { readonly kind: "garbled" }
  | { readonly kind: "no-such-row" | "no-such-column"; readonly number: string };

const WORDS = new Map<string, "hint" | "undo" | "quit" | "help">([
  ["h", "hint"],
  ["hint", "hint"],
  ["u", "undo"],
  ["undo", "undo"],
  ["q", "quit"],
  ["quit", "quit"],
  ["exit", "quit"],
  ["?", "help"],
  ["help", "help"],
  ["", "help"],
]);

/** `3 5`, `3,5`, `(3, 5)`, `f 3 5` or `F3,5`. */
const MOVE = /^(f|flag)?[ ,;]*\(? ?(-?\d+)[ ,;]+(-?\d+) ?\)?$/;

export function parseInstruction(line: string, size: Size): Instruction {
  const text = line.trim().toLowerCase().replace(/\s+/g, " ");
  const word = WORDS.get(text);
  if (word) return { kind: word };
  const [, flag, row, column] = MOVE.exec(text) ?? [];
  if (row === undefined) return { kind: "garbled" };
  if (Number(row) < 1 || Number(row) > size.height) return { kind: "no-such-row", number: row.slice(0, 20) };
  if (Number(column) < 1 || Number(column) > size.width)
    return { kind: "no-such-column", number: column.slice(0, 20) };
  return { kind: flag ? "flag" : "open", cell: toIndex(size, [Number(row), Number(column)]) };
}
