import { SaperError } from "../../base/error.js";
import type { Mode } from "../../board/modes.js";
import { ASSUMED_MODE, MODE_RULES } from "../../board/modes.js";
import { COVERED, type Position } from "../../board/position.js";
import { type CellIndex, NO_CELL } from "../../board/size.js";
import { analyseWithWorkings, type Workings } from "../analyse.js";
import { Budget, DEFAULT_STEPS } from "../budget.js";
import { chooseCandidates } from "./candidates.js";
import { solveEndgame } from "./endgame.js";
import { isFiftyFifty } from "./fifty-fifty.js";
import { frontierCells } from "./frontier.js";
import { type Guess, lookAhead, lookFurther } from "./look-ahead.js";
import { EPSILON, SolvedPosition } from "./solved-position.js";
import { bestStart } from "./start.js";
import { findTraps } from "./traps.js";

/** Why a move is the best. */
export type Reason =
  /** It is proven safe. */
  | { readonly kind: "safe" }
  /** The first cell of a game, which is never a mine. */
  | { readonly kind: "start"; readonly opensArea: boolean }
  /** A 50/50 that nothing can resolve. */
  | { readonly kind: "fifty-fifty" }
  /** Every way to play on was tried. */
  | { readonly kind: "endgame"; readonly winChance: number }
  /** No other cell is safer. */
  | { readonly kind: "safest" }
  /** Others are as safe, but less likely to leave a safe cell, or else worse for the guesses that follow. */
  | { readonly kind: "progress" | "follow-up" }
  /** Another cell is safer, with `leastRisk`, but this one may head off a 50/50, or else leads to more. */
  | { readonly kind: "trap" | "look-ahead"; readonly leastRisk: number }
  /** The position is past the budget, and this cell seems the safest. */
  | { readonly kind: "estimate" };

export interface BestMove {
  readonly cell: CellIndex;
  /** The chance that the cell is a mine. */
  readonly risk: number;
  readonly reason: Reason;
}

export interface BestMoveOptions {
  /** How the board is dealt, which decides the best start. By default, `classic`. */
  readonly mode?: Mode;
  /** A caller that has solved the position can save it being solved again. */
  readonly workings?: Workings;
}

const GUESSING_STEPS = 20_000_000;

type ChosenCell = Omit<BestMove, "risk">;

/** A proven safe cell if there is one, and otherwise the guess that is likeliest to win the game. */
export function bestMove(position: Position, options: BestMoveOptions = {}): BestMove {
  const { mode = ASSUMED_MODE, workings = analyseWithWorkings(position, new Budget(DEFAULT_STEPS)) } =
    options;
  const { safe, mined, chances } = workings.analysis;
  const covered = position.clues.reduce((count, clue) => count + (clue === COVERED ? 1 : 0), 0);
  if (mined.length === covered) {
    throw new SaperError("bad-input", "there is no move to make: every covered cell is a mine.");
  }
  if (safe.length > 0) return { cell: safe[0], risk: 0, reason: { kind: "safe" } };
  const solved = SolvedPosition.of(position, workings, new Budget(GUESSING_STEPS));
  if (covered === position.clues.length) return { ...firstMove(position, mode, solved), risk: 0 };
  if (!chances) {
    throw new SaperError(
      "bad-input",
      "no cell is provably safe, and the best guess depends on the mine total. Give it.",
    );
  }
  const { cell, reason }: ChosenCell = solved
    ? bestGuess(solved)
    : { cell: safestCell(chances), reason: { kind: "estimate" } };
  return { cell, risk: chances[cell], reason };
}

function firstMove(position: Position, mode: Mode, solved: SolvedPosition | undefined): ChosenCell {
  const cell = bestStart(position, mode);
  const opensArea = MODE_RULES[mode].firstCellOpensArea;
  // A tiny board is an endgame from the start, except that its first cell is sure to be safe.
  const ending = !opensArea && solved && solveEndgame(solved);
  if (!ending || ending.cell === cell) return { cell, reason: { kind: "start", opensArea } };
  return {
    cell: ending.cell,
    reason: { kind: "endgame", winChance: ending.winChance / (1 - solved.chances[cell]) },
  };
}

function bestGuess(solved: SolvedPosition): ChosenCell {
  const ending = solveEndgame(solved);
  if (ending) {
    const { cell, winChance } = ending;
    return {
      cell,
      reason: isFiftyFifty(solved, cell) ? { kind: "fifty-fifty" } : { kind: "endgame", winChance },
    };
  }
  const fiftyFifty = frontierCells(solved.odds).find((cell) => isFiftyFifty(solved, cell));
  if (fiftyFifty !== undefined) return { cell: fiftyFifty, reason: { kind: "fifty-fifty" } };

  const safest = safestCell(solved.chances);
  const ranked = lookAhead(solved, chooseCandidates(solved, findTraps(solved)));
  if (ranked.length === 0) return { cell: safest, reason: { kind: "safest" } };
  const best = lookFurther(solved, ranked);
  return { cell: best.cell, reason: whyBest(best, ranked, solved.chances, solved.chances[safest]) };
}

function whyBest(best: Guess, guesses: readonly Guess[], chances: Float64Array, leastRisk: number): Reason {
  const risk = chances[best.cell];
  if (risk > leastRisk + EPSILON) return { kind: best.cost < leastRisk ? "trap" : "look-ahead", leastRisk };
  const rivals = guesses.filter(
    ({ cell, loss }) => chances[cell] < leastRisk + EPSILON && Math.abs(loss - best.loss) > EPSILON,
  );
  if (rivals.length === 0) return { kind: "safest" };
  return {
    kind: rivals.every(({ progress }) => progress < best.progress - EPSILON) ? "progress" : "follow-up",
  };
}

function safestCell(chances: Float64Array): CellIndex {
  let safest = NO_CELL;
  for (let cell = 0, least = 1; cell < chances.length; cell++) {
    if (chances[cell] < least) {
      safest = cell;
      least = chances[cell];
    }
  }
  return safest;
}
