import type { Mode } from "../board/modes.js";
import { COVERED, type Position } from "../board/position.js";
import type { CellIndex } from "../board/size.js";
import { analyseWithWorkings, type Workings } from "../solver/analyse.js";
import { Budget, DEFAULT_STEPS } from "../solver/budget.js";
import { type BestMove, bestMove } from "../solver/guess/best-move.js";
import { nearestFirst } from "../solver/proofs/explain.js";
import { type SafeMove, safeMove } from "../solver/proofs/safe-move.js";

/** The player's flags that the clues do not bear out, nearest first. */
interface DoubtfulFlags {
  readonly wrongFlags: readonly CellIndex[];
  readonly unprovenFlags: readonly CellIndex[];
}

interface SafeAdvice extends DoubtfulFlags, SafeMove {
  readonly kind: "safe";
}

interface GuessAdvice extends DoubtfulFlags {
  readonly kind: "guess";
  /** There is none without the mine total, or if only mines are left. */
  readonly best?: BestMove;
  /** Given only where the best guess is not the safest. */
  readonly safest?: { readonly cell: CellIndex; readonly risk: number };
  readonly exact: boolean;
}

export type Advice = SafeAdvice | GuessAdvice;

interface Question {
  readonly position: Position;
  readonly flags: readonly CellIndex[];
  /** Where the player is looking. */
  readonly near?: CellIndex;
  /** Cells that stand for what lies beyond a position's cut sides, and are no use as a move. */
  readonly outside?: readonly CellIndex[];
  /** How the board was dealt, which decides the best first cell. */
  readonly mode?: Mode;
}

/** What to do next, from the position alone. Flags only choose what is worth saying. */
export function advise(
  { position, flags, near, outside, mode }: Question,
  workings: Workings = analyseWithWorkings(position, new Budget(DEFAULT_STEPS)),
): Advice {
  const { analysis } = workings;
  const safe = new Set(analysis.safe);
  const mined = new Set(analysis.mined);
  const nearest = nearestFirst(position, flags, near ?? 0);
  const doubts: DoubtfulFlags = {
    wrongFlags: nearest.filter((cell) => safe.has(cell)),
    unprovenFlags: nearest.filter((cell) => !safe.has(cell) && !mined.has(cell)),
  };
  const flagged = new Set(flags);
  const isKnown = (mine: CellIndex) => flagged.has(mine);
  const move = safe.size > 0 ? safeMove(position, { near, isKnown, outside, analysis }) : undefined;
  if (move) return { kind: "safe", ...move, ...doubts };

  const { chances, exact } = analysis;
  const hasChoice = position.clues.some((clue, cell) => clue === COVERED && !mined.has(cell));
  // The first cell of a game is the only guess that needs no mine total.
  const isFirstMove = !outside?.length && position.clues.every((clue) => clue === COVERED);
  if (!hasChoice || !(chances || isFirstMove)) return { kind: "guess", exact, ...doubts };
  const best = bestMove(position, { mode, workings });
  let safest = { cell: best.cell, risk: best.risk };
  chances?.forEach((risk, cell) => {
    if (risk < safest.risk - 1e-9) safest = { cell, risk };
  });
  return { kind: "guess", best, safest: safest.cell === best.cell ? undefined : safest, exact, ...doubts };
}
