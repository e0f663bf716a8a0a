import { SaperError } from "../base/error.js";
import { type Cell, inRows, toCell } from "../board/size.js";
import { faceText } from "../game/view.js";
import { freshSeed } from "../generator/seed.js";
import { GRADES, type Pattern } from "../solver/proofs/proof.js";
import { type Exercise, faceOf, PATTERNS } from "../training/exercise.js";
import { makeExercise } from "../training/make-exercise.js";
import { checkChoice, checkOptions } from "./checks.js";

/** Which exercise `drill` should make. */
export interface DrillOptions {
  /** What it takes to find the easiest safe cell. */
  readonly pattern: Pattern;
  /** The same seed gives the same exercise, within one release. */
  readonly seed?: string;
}

/** A small position to practise on. It can be given to `solve` as it is. */
export interface DrillExercise {
  /** What the easiest safe move needs. */
  readonly pattern: Pattern;
  /** How hard that is to see, from 1 to 4. */
  readonly grade: number;
  /** The mines in the position, flagged ones included. */
  readonly mines: number;
  /** A character for each cell: `#` covered, `_` empty, `1` to `8`, `F` a mine that one clue shows. */
  readonly rows: string[];
  /** Every cell that is provably safe. There is at least one. */
  readonly safe: Cell[];
  /** Every cell that is provably a mine, flagged ones included. */
  readonly mined: Cell[];
}

/**
 * Makes an exercise of at most 8x8 cells, whose easiest safe move needs the pattern.
 *
 * @throws SaperError `bad-input` for a pattern that does not exist.
 */
export function drill(options: DrillOptions): DrillExercise {
  checkOptions(options, ["pattern", "seed"], '{pattern: "1-2-1"}');
  const { pattern, seed = freshSeed() } = options;
  checkChoice("pattern", String(pattern), PATTERNS);
  if (typeof seed !== "string") throw new SaperError("bad-input", 'the seed is a text, as in {seed: "tea"}.');
  return publishExercise(makeExercise({ topic: pattern, seed }), pattern);
}

export function publishExercise(exercise: Exercise, pattern: Pattern): DrillExercise {
  const { position, flags, safe, mined } = exercise;
  return {
    pattern,
    grade: GRADES[pattern],
    mines: position.mines,
    rows: inRows(position, (cell) => faceText(faceOf(position, flags, cell))).map((row) => row.join("")),
    safe: safe.map((cell) => toCell(position, cell)),
    mined: mined.map((cell) => toCell(position, cell)),
  };
}
