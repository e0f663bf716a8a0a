import { SaperError } from "../base/error.js";
import { MODES, type Mode } from "../board/levels.js";
import type { Cell } from "../board/size.js";
import { positionFromRows } from "../formats/position.js";
import { LANGUAGES, type Language } from "../i18n/language.js";
import type { Pattern } from "../solver/proofs/proof.js";
import { checkChoice, checkOptions } from "./checks.js";
import { solutionOf } from "./solution.js";

/** A position as the player sees it. */
export interface SolveInput {
  /** A character for each cell: `#` covered, `_` or `0` empty, `1` to `8`, `F` a flag, which is never trusted. */
  readonly rows: readonly string[];
  /** The mines on the whole board, flagged ones included. Without it, only the clues are used. */
  readonly mines?: number;
}

/** What `solve` should work out besides safe cells, mines and probabilities. */
export interface SolveOptions {
  /** Adds `best` and `bestReason`. A guess needs the mine total. */
  readonly best?: boolean;
  /** Adds `proofs`. */
  readonly proofs?: boolean;
  /** How the board was dealt, which decides the best first cell. By default, `classic`. */
  readonly mode?: Mode;
  /** The language of the sentences. By default, English. */
  readonly language?: Language;
}

/** All that a position tells. */
export interface Solution {
  /** False past the work budget: `safe` and `mined` are still proven, but `probabilities` are estimates. */
  readonly exact: boolean;
  /** The covered cells that are proven safe, in reading order. */
  readonly safe: Cell[];
  /** The covered cells that are proven mines, in reading order. */
  readonly mined: Cell[];
  /** Row by row, each cell's chance of a mine, or null if it is open. Null as a whole without the mine total. */
  readonly probabilities: (number | null)[][] | null;
  /** A safe cell, or else the guess that is likeliest to win. Absent if only mines are left. */
  readonly best?: Cell;
  /** Why `best` is the best, in words. */
  readonly bestReason?: string;
  /** A proof for every safe and mined cell, easiest first. */
  readonly proofs?: ProofStep[];
}

/** One step of reasoning, which relies only on what it cites and, for `mine-count`, on the total. */
export interface ProofStep {
  /** The name that players know it by. */
  readonly pattern: Pattern;
  /** How hard it is to see, from 1 to 4. */
  readonly grade: number;
  /** The open cells whose numbers it uses. */
  readonly clues: Cell[];
  /** Mines that earlier steps proved, and that this one relies on. */
  readonly knownMined: Cell[];
  /** Safe cells that earlier steps proved, and that this one relies on. */
  readonly knownSafe: Cell[];
  /** The cells that it proves safe. */
  readonly safe: Cell[];
  /** The cells that it proves to be mines. */
  readonly mined: Cell[];
  /** The step in words. */
  readonly sentence: string;
}

/**
 * Finds every provably safe and mined cell of a position, and each cell's exact chance of a mine.
 *
 * @throws SaperError `bad-input`, `over-limit` past 1000x1000, or `impossible-position` naming the clues.
 */
export function solve(input: SolveInput, options: SolveOptions = {}): Solution {
  if (!Array.isArray(input?.rows) || input.rows.some((row) => typeof row !== "string")) {
    throw new SaperError("bad-input", 'solve takes rows of text, as in {rows: ["#1", "#1"], mines: 1}.');
  }
  checkOptions(options, ["best", "proofs", "mode", "language"], "{best: true}");
  checkChoice("mode", options.mode, MODES);
  checkChoice("language", options.language, LANGUAGES);
  return solutionOf(positionFromRows(input.rows, input.mines).position, options);
}
