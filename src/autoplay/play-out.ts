import type { Layout } from "../board/layout.js";
import { COVERED, type Position } from "../board/position.js";
import { type CellIndex, cellCount } from "../board/size.js";
import { Budget, DEFAULT_STEPS } from "../solver/budget.js";
import { deduce } from "../solver/deduce.js";
import { bestMove } from "../solver/guess/best-move.js";
import { Ledger } from "../solver/ledger.js";

/**
 * Whether the solver wins a game. It makes exactly the guesses that `bestMove` gives. Between them it opens
 * what is proven by cheaper means, which leads to the same positions: the order of safe cells cannot matter.
 */
export function playOut(layout: Layout, start: CellIndex): boolean {
  const { width, height, mines, mined, counts } = layout;
  const clues = new Int8Array(cellCount(layout)).fill(COVERED);
  const position: Position = { width, height, mines, clues };
  const ledger = new Ledger(position);
  let opened = 0;
  ledger.prove(start, false);
  for (;;) {
    for (; opened < ledger.safe.length; opened++) {
      const cell = ledger.safe[opened];
      if (mined[cell]) return false;
      clues[cell] = counts[cell];
      ledger.notice(cell);
    }
    if (opened === clues.length - mines) return true;
    const proven = deduce(ledger.constraints(), new Budget(DEFAULT_STEPS));
    if (typeof proven !== "string") ledger.record(proven);
    if (opened === ledger.safe.length) ledger.prove(bestMove(position).cell, false);
  }
}
