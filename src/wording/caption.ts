import { type CellIndex, type NamedSize, toCell } from "../board/size.js";
import type { Amount } from "../i18n/en/arguments.js";
import type { Messages } from "../i18n/en/index.js";
import type { Pattern } from "../solver/proofs/proof.js";

const MAX_CELLS_NAMED = 8;

/**
 * Why a cell is picked out. `known` is a mine that was proven earlier, and `played` the player's own move.
 * `doubted` and `wrong` are flags, and `wasted` is where a click did nothing.
 */
export type Mark = "clue" | "safe" | "mine" | "known" | "guess" | "played" | "doubted" | "wrong" | "wasted";

/** A few sentences, and the cells to highlight beside them. */
export interface Caption {
  /** Names its cells, and so needs no picture. */
  readonly text: string;
  /** Said in place of `text` beside a drawn board: it points at the marks, as in "this cell". */
  readonly pointing?: string;
  readonly marks: ReadonlyMap<CellIndex, Mark>;
  /** The pattern that it is a step of. */
  readonly pattern?: Pattern;
  readonly drawing?: Drawing;
  /** The steps before it have explained a mistake. From here on they show a safe move that could have been made. */
  readonly startsSafeMove?: boolean;
  /** For a step that shows many mines at once: a step for each number that shows them. */
  oneByOne?(): Caption[];
}

/** A step of an argument, for a screen that draws it. */
export interface Drawing {
  readonly groups: readonly DrawnGroup[];
  /** Clues that the step reads besides those that it marks. */
  readonly alsoRead?: readonly CellIndex[];
  /** What clues come to, once their known mines are taken away. */
  readonly reduced: ReadonlyMap<CellIndex, number>;
  /** Cells that are only supposed to be mines (true) or safe (false). */
  readonly supposed: ReadonlyMap<CellIndex, boolean>;
}

/** Covered cells with a bound on their mines. Its clues take its colour, or its letter where there is no colour. */
export interface DrawnGroup {
  /** Empty if the words do not name it. */
  readonly letter: string;
  /** Its colour's number, from 0. A screen with fewer repeats them. The group of all other cells has none. */
  readonly colour?: number;
  readonly bound: Amount["bound"];
  readonly mines: number;
  readonly cells: readonly CellIndex[];
  readonly clues: readonly CellIndex[];
}

/** Where a cell has two marks, the later one shows. */
export function marking(cells: Partial<Record<Mark, readonly CellIndex[]>>): Map<CellIndex, Mark> {
  return new Map(
    Object.entries(cells).flatMap(([mark, list]) => list.map((cell) => [cell, mark as Mark] as const)),
  );
}

/** A caption's two forms, from a function that words it with or without the names of its cells. */
export function inBothForms(word: (namesCells: boolean) => string): Pick<Caption, "text" | "pointing"> {
  return { text: word(true), pointing: word(false) };
}

/** A line that lies outside a part of a board has a word in place of a number, as in "(above,3)". */
export function cellName({ words }: Messages, size: NamedSize, cell: CellIndex): string {
  const [row, column] = toCell(size, cell);
  const { width, height } = size.part ?? size;
  const lineName = (line: number, last: number, [before, after]: readonly string[]) => {
    if (line < 1) return before;
    return line > last ? after : line;
  };
  return words.cell([lineName(row, height, words.outerRows), lineName(column, width, words.outerColumns)]);
}

/** Cells by name, as many as fit in a sentence. The rest are counted. */
export function cellNames(
  messages: Messages,
  size: NamedSize,
  cells: readonly CellIndex[],
  limit = MAX_CELLS_NAMED,
): string {
  const shown = cells.length > limit ? cells.slice(0, Math.min(limit - 1, 4)) : cells;
  const names = shown.map((cell) => cellName(messages, size, cell));
  return messages.argument.list(names, cells.length - shown.length);
}

/** Joins the sentences that there are. Chinese takes no space after its full stop. */
export function sentences(...parts: readonly (string | false | undefined)[]): string {
  return parts
    .filter(Boolean)
    .join(" ")
    .replace(/([。！]) /g, "$1");
}
