import type { Layout } from "../board/layout.js";
import { COVERED, type Position } from "../board/position.js";
import { type CellIndex, cellCount } from "../board/size.js";
import { Budget, DEFAULT_STEPS } from "../solver/budget.js";
import { deduce } from "../solver/exact/deduce.js";
import { Propagator } from "../solver/exact/propagator.js";
import { bestMove } from "../solver/guess/best-move.js";

/**
 * Whether the solver wins a game. It makes exactly the guesses that `bestMove` gives. Between them it opens
 * what is proven by cheaper means, which leads to the same positions: the order of safe cells cannot matter.
 */
export function playOut(layout: Layout, start: CellIndex): boolean {
  const { width, height, mines, mined, counts } = layout;
  const clues = new Int8Array(cellCount(layout)).fill(COVERED);
  const position: Position = { width, height, mines, clues };
  const propagator = new Propagator(position);
  let opened = 0;
  propagator.prove(start, false);
  for (;;) {
    for (; opened < propagator.safe.length; opened++) {
      const cell = propagator.safe[opened];
      if (mined[cell]) return false;
      clues[cell] = counts[cell];
      propagator.notice(cell);
    }
    if (opened === clues.length - mines) return true;
    const proven = deduce(propagator.constraints(), new Budget(DEFAULT_STEPS));
    if (typeof proven !== "string") propagator.record(proven);
    if (opened === propagator.safe.length) propagator.prove(bestMove(position).cell, false);
  }
}
