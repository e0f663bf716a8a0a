// Fair mode, in which the review's verdict on a guess is its outcome. The idea is that of Kaboom, by
// Paweł Marczewski.
//
// At any moment, the hidden layout is an even draw from all that fit what the player sees. One that already
// gives the right outcome is an even draw from those that do, so it stays. Otherwise a new one is drawn from
// those. Either way, the numbers that open tell nothing of whether the mines moved.

import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { type Layout, makeLayout } from "../board/layout.js";
import { COVERED } from "../board/position.js";
import { randomFrom } from "../generator/seed.js";
import { judgeUnproven } from "../review/opening-verdict.js";
import { Budget, DEFAULT_STEPS } from "../solver/budget.js";
import type { Proven } from "../solver/exact/deduce.js";
import { drawMines } from "../solver/exact/draw.js";
import { IncrementalAnalysis } from "../solver/incremental/analysis.js";
import type { PossibleGuess } from "./guess.js";

export interface Ruling {
  /** The layout to make the click on, if the mines have to move. It fits every number that is open. */
  readonly layout?: Layout;
  /** The position was past the solver's budget, so the mines stay where they are and luck decides. */
  readonly isLeftToLuck?: boolean;
}

/** Sees to it that a forced guess opens, and that a needless one finds a mine. `steps` replaces the usual budgets. */
export function settleGuess({ layout, position, targets, seed }: PossibleGuess, steps?: number): Ruling {
  const cells = [...position.clues.keys()];
  const open = cells.filter((cell) => position.clues[cell] !== COVERED);
  const analysis = new IncrementalAnalysis(layout, steps);
  for (const cell of open) analysis.reveal(cell, position.clues[cell]);
  analysis.update();
  const unproven = targets.filter((cell) => !analysis.isSafe(cell));
  if (unproven.length === 0) return {};

  const { verdict, subject, isEstimate } = judgeUnproven(analysis, unproven);
  if (isEstimate) return { isLeftToLuck: true };
  const outcome: Proven =
    verdict === "forced-guess" ? { safe: unproven, mined: [] } : { safe: [], mined: [subject] };
  const isMined = (cell: number) => layout.mined[cell] === 1;
  if (outcome.mined.every(isMined) && !outcome.safe.some(isMined)) return {};

  // What is proven goes in too, since it breaks the frontier into parts that are quick to count.
  const covered = cells.filter((cell) => position.clues[cell] === COVERED);
  const given: Proven = {
    safe: [...covered.filter((cell) => analysis.isSafe(cell)), ...outcome.safe],
    mined: [...covered.filter((cell) => analysis.isMine(cell)), ...outcome.mined],
  };
  // Flags and idle clicks are no part of the seed, so the same openings always give the same game.
  const random = randomFrom(`${seed}/${open.length}/${targets}`);
  const mined = drawMines(
    analysis.position,
    given,
    () => uniformFloat64(random),
    new Budget(steps ?? DEFAULT_STEPS),
  );
  if (mined === "over-budget") return { isLeftToLuck: true };
  // Only a chord can ask the impossible: each of its cells might be safe, but not all of them together.
  return mined === "impossible" ? {} : { layout: makeLayout(layout, mined) };
}
