import { SaperError } from "../../base/error.js";
import type { Mode } from "../../board/levels.js";
import { COVERED, type Position } from "../../board/position.js";
import { type CellIndex, NO_CELL } from "../../board/size.js";
import { study } from "../analyse.js";
import { Budget, DEFAULT_STEPS } from "../budget.js";
import { frontierCandidates } from "./candidates.js";
import { solveEndgame, solvePocket } from "./endgame.js";
import { isFiftyFifty } from "./fifty-fifty.js";
import { lookAhead } from "./look-ahead.js";
import { HAIR, Scene } from "./scene.js";
import { bestStart } from "./start.js";
import { findTraps } from "./traps.js";
import { T } from "./tune.js";

/** Why a move is the best. */
export type Reason =
  /** It is proven safe. */
  | { readonly kind: "safe" }
  /** The first cell of a game, which is never a mine. */
  | { readonly kind: "start"; readonly opensArea: boolean }
  /** A 50/50 that nothing can resolve. */
  | { readonly kind: "fifty-fifty" }
  /** If it is a mine, it is one of a 50/50 that would have had to be guessed anyway. */
  | { readonly kind: "trap" }
  /** Every way to play on was tried: in the whole game, or in a pocket that nothing else can reach. */
  | { readonly kind: "endgame" | "pocket"; readonly winChance: number }
  /** No other cell is as safe. */
  | { readonly kind: "safest" }
  /** Others are as safe, and lead to less. `progress` is the chance that a safe cell follows. */
  | { readonly kind: "progress"; readonly progress: number }
  /** Another cell is safer, with `leastRisk`, and leads to less. */
  | { readonly kind: "look-ahead"; readonly progress: number; readonly leastRisk: number }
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
}

const GUESSING_STEPS = 10_000_000;

/** A proven safe cell if there is one, and otherwise the guess that is likeliest to win the game. */
export function bestMove(position: Position, { mode = "classic" }: BestMoveOptions = {}): BestMove {
  const studied = study(position, new Budget(DEFAULT_STEPS));
  const { safe, mined, chances } = studied.analysis;
  if (mined.length === 0 && position.clues.every((clue) => clue === COVERED)) {
    return {
      cell: bestStart(position, mode),
      risk: 0,
      reason: { kind: "start", opensArea: mode !== "classic" },
    };
  }
  if (safe.length > 0) return { cell: safe[0], risk: 0, reason: { kind: "safe" } };
  if (studied.ledger.undecided === 0 || (chances && safestCell(chances) === NO_CELL)) {
    throw new SaperError("bad-input", "there is no move to make: every covered cell is a mine.");
  }
  if (!chances) {
    throw new SaperError(
      "bad-input",
      "no cell is provably safe, and the best guess depends on the mine total. Give it.",
    );
  }
  const scene = Scene.of(position, studied, new Budget(GUESSING_STEPS));
  const { cell, reason } = scene
    ? bestGuess(scene)
    : { cell: safestCell(chances), reason: { kind: "estimate" } as const };
  return { cell, risk: chances[cell], reason };
}

function bestGuess(scene: Scene): { cell: CellIndex; reason: Reason } {
  const { chances } = scene;
  const ending = solveEndgame(scene);
  if (ending) {
    const { cell, winChance } = ending;
    return {
      cell,
      reason: isFiftyFifty(scene, cell) ? { kind: "fifty-fifty" } : { kind: "endgame", winChance },
    };
  }
  const coin = frontierCandidates(scene).find((cell) => isFiftyFifty(scene, cell));
  if (coin !== undefined) return { cell: coin, reason: { kind: "fifty-fifty" } };
  const pocket = solvePocket(scene);
  if (pocket) return { cell: pocket.cell, reason: { kind: "pocket", winChance: pocket.winChance } };

  const safest = safestCell(chances);
  const traps = findTraps(scene, chances[safest] + T.reach);
  for (const { cells, loss } of traps) {
    const cell = cells.find((member) => chances[member] < loss * (1 + HAIR));
    if (cell !== undefined) return { cell, reason: { kind: "trap" } };
  }
  const guess = lookAhead(scene, traps);
  if (!guess) return { cell: safest, reason: { kind: "safest" } };
  const { cell, progress } = guess;
  const leastRisk = chances[safest];
  if (chances[cell] > leastRisk + HAIR) return { cell, reason: { kind: "look-ahead", progress, leastRisk } };
  const hasRivals = chances.some((chance, other) => other !== cell && chance < leastRisk + HAIR);
  return { cell, reason: hasRivals ? { kind: "progress", progress } : { kind: "safest" } };
}

function safestCell(chances: Float64Array): CellIndex {
  let safest = NO_CELL;
  for (let cell = 0, least = 1; cell < chances.length; cell++) {
    if (chances[cell] < least) [safest, least] = [cell, chances[cell]];
  }
  return safest;
}
