import { MODES, type Mode } from "../board/modes.js";
import { COVERED, type Position } from "../board/position.js";
import { type Cell, type CellIndex, NO_CELL, toCell, toIndex } from "../board/size.js";
import { positionFromRows } from "../formats/position/position.js";
import { CATALOGUES } from "../i18n/catalogues.js";
import type { Messages } from "../i18n/en/index.js";
import { LANGUAGES, type Language } from "../i18n/languages.js";
import { type SolveResult, solvePosition } from "../jobs/solve.js";
import type { Pattern, Proof } from "../solver/proofs/proof.js";
import { describeGuess } from "../wording/guess.js";
import { describeProof } from "../wording/proof.js";
import { type Hint, publishHint } from "./argument.js";
import { checkChoice, checkOptions, checkRows } from "./checks.js";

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
  /** Adds `hint`. */
  readonly hint?: boolean;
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
  /** The easiest safe move and the argument for it, or null if nothing is safe. */
  readonly hint?: Hint | null;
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
  checkRows("solve", input);
  checkOptions(options, ["best", "proofs", "hint", "mode", "language"], "{best: true}");
  checkChoice("mode", options.mode, MODES);
  checkChoice("language", options.language, LANGUAGES);
  const { best, hint, proofs, mode } = options;
  const result = solvePosition(positionFromRows(input.rows, input.mines), { best, hint, proofs, mode });
  return publishSolution(result, options);
}

/** The result as programs get it, from the library and from `saper solve --json`. */
export function publishSolution(result: SolveResult, options: SolveOptions): Solution {
  const { board, analysis, best, reasons } = result;
  const { position } = board;
  const messages = CATALOGUES[options.language ?? "en"];
  return {
    exact: analysis.exact,
    safe: analysis.safe.map((cell) => toCell(position, cell)),
    mined: analysis.mined.map((cell) => toCell(position, cell)),
    probabilities: analysis.chances ? chanceRows(position, analysis.chances) : null,
    ...(best && { best: toCell(position, best.cell), bestReason: describeGuess(messages, position, best) }),
    ...(reasons && {
      proofs: reasons.proofs.map((proof) => publishProof(messages, reasons.position, proof)),
    }),
    ...(options.hint && { hint: publishSolveHint(messages, result) }),
  };
}

function publishSolveHint(messages: Messages, { board, hint }: SolveResult): Hint | null {
  if (hint?.advice.kind !== "safe") return null;
  const published = publishHint(messages, hint.position, hint.advice);
  // The argument may settle cells past a picture's sides too, but those are not moves.
  return { ...published, safe: published.safe.filter((cell) => toIndex(board.position, cell) !== NO_CELL) };
}

function publishProof(messages: Messages, position: Position, proof: Proof): ProofStep {
  const cells = (indices: readonly CellIndex[]) => indices.map((index) => toCell(position, index));
  return {
    pattern: proof.pattern,
    grade: proof.grade,
    clues: cells(proof.clues),
    knownMined: cells(proof.knownMined),
    knownSafe: cells(proof.knownSafe),
    safe: cells(proof.safe),
    mined: cells(proof.mined),
    sentence: describeProof(messages, position, proof),
  };
}

function chanceRows({ width, height, clues }: Position, chances: Float64Array): (number | null)[][] {
  const rows: (number | null)[][] = [];
  for (let cell = 0; rows.length < height; ) {
    const row: (number | null)[] = [];
    for (; row.length < width; cell++) row.push(clues[cell] === COVERED ? chances[cell] : null);
    rows.push(row);
  }
  return rows;
}
