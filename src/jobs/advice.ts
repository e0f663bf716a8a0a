import type { Position } from "../board/position.js";
import { type CellIndex, toCell } from "../board/size.js";
import { unseenSteps } from "../review/lesson.js";
import { analyse } from "../solver/analyse.js";
import { type BestMove, bestMove } from "../solver/guess/best-move.js";
import { proveSafeMove } from "../solver/proofs/explain.js";
import type { Proof } from "../solver/proofs/proof.js";

const MAX_FLAGS_NAMED = 3;

/** The player's flags that the clues do not bear out, nearest first. */
interface DoubtfulFlags {
  readonly wrongFlags: readonly CellIndex[];
  readonly unprovenFlags: readonly CellIndex[];
}

interface SafeAdvice extends DoubtfulFlags {
  readonly kind: "safe";
  readonly cell: CellIndex;
  readonly proofs: readonly Proof[];
}

interface GuessAdvice extends DoubtfulFlags {
  readonly kind: "guess";
  readonly best: BestMove;
  /** Given only where the best guess is not the safest. */
  readonly safest?: { readonly cell: CellIndex; readonly risk: number };
  readonly exact: boolean;
}

export type Advice = SafeAdvice | GuessAdvice;

interface Question {
  readonly position: Position;
  readonly flags: readonly CellIndex[];
  /** Where the player is looking. */
  readonly near: CellIndex;
}

/** What to do next, from the position alone. Flags only choose what is worth saying. */
export function advise({ position, flags, near }: Question): Advice {
  const analysis = analyse(position);
  const safe = new Set(analysis.safe);
  const mined = new Set(analysis.mined);
  const flagged = new Set(flags);
  const [row, column] = toCell(position, near);
  const distance = (cell: CellIndex) =>
    Math.hypot(toCell(position, cell)[0] - row, toCell(position, cell)[1] - column);
  const nearest = (cells: readonly CellIndex[]) =>
    cells.toSorted((a, b) => distance(a) - distance(b)).slice(0, MAX_FLAGS_NAMED);
  const doubts: DoubtfulFlags = {
    wrongFlags: nearest(flags.filter((cell) => safe.has(cell))),
    unprovenFlags: nearest(flags.filter((cell) => !safe.has(cell) && !mined.has(cell))),
  };

  const proofs = safe.size > 0 ? proveSafeMove(position, near) : undefined;
  if (proofs) {
    const [cell] = nearest(proofs[proofs.length - 1].safe);
    return { kind: "safe", cell, proofs: unseenSteps(proofs, (mine) => flagged.has(mine)), ...doubts };
  }
  const best = bestMove(position);
  let safest = { cell: best.cell, risk: best.risk };
  analysis.chances?.forEach((risk, cell) => {
    if (risk < safest.risk - 1e-9) safest = { cell, risk };
  });
  return {
    kind: "guess",
    best,
    safest: safest.cell === best.cell ? undefined : safest,
    exact: analysis.exact,
    ...doubts,
  };
}
