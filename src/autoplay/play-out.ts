import type { Layout } from "../board/layout.js";
import type { BoardSpec } from "../board/levels.js";
import { COVERED, type Position } from "../board/position.js";
import { type CellIndex, cellCount } from "../board/size.js";
import { settleGuess } from "../fair/referee.js";
import { Budget, DEFAULT_STEPS } from "../solver/budget.js";
import { deduce } from "../solver/exact/deduce.js";
import { Propagator } from "../solver/exact/propagator.js";
import { bestMove } from "../solver/guess/best-move.js";

export interface PlayResult {
  readonly result: "won" | "lost";
  /** The moves after the first that might have hit a mine, with the one that did. */
  readonly guesses: number;
}

/** The solver's game on a layout. It makes exactly the guesses that `bestMove` gives. */
export function playOut(layout: Layout, start: CellIndex): PlayResult {
  const { result, guesses } = play(layout, start);
  return { result, guesses };
}

/** The same in fair mode, with the layout that the game ended on. */
export function playOutFairly(
  layout: Layout,
  start: CellIndex,
  seed: string,
): PlayResult & { layout: Layout } {
  return play(layout, start, seed);
}

function play(dealt: Layout, start: CellIndex, fairSeed?: string): PlayResult & { layout: Layout } {
  let layout = dealt;
  let position: Position | undefined = untouched(layout);
  for (let cell = start, guesses = 0; ; ) {
    if (layout.mined[cell]) return { result: "lost", guesses, layout };
    position = advance(position, layout, cell);
    if (!position) return { result: "won", guesses, layout };
    const move = bestMove(position);
    cell = move.cell;
    if (move.risk === 0) continue;
    guesses++;
    if (fairSeed === undefined) continue;
    layout = settleGuess({ layout, position, targets: [cell], seed: fairSeed }).layout ?? layout;
  }
}

export function untouched({ width, height, mines }: BoardSpec): Position {
  return { width, height, mines, clues: new Int8Array(cellCount({ width, height })).fill(COVERED) };
}

/**
 * The position after opening a safe cell and all that the clues then prove, or undefined if that wins.
 * This is cheaper than asking `bestMove` for each cell, and the order of safe cells cannot matter.
 */
export function advance(from: Position, layout: Layout, cell: CellIndex): Position | undefined {
  const clues = from.clues.slice();
  const position = { ...from, clues };
  const propagator = new Propagator(position);
  propagator.prove(cell, false);
  for (let opened = 0; opened < propagator.safe.length; ) {
    for (; opened < propagator.safe.length; opened++) {
      const safe = propagator.safe[opened];
      if (layout.mined[safe]) throw new Error("a mine was proven safe");
      clues[safe] = layout.counts[safe];
      propagator.notice(safe);
    }
    if (propagator.undecided + propagator.mined.length === layout.mines) return undefined;
    const proven = deduce(propagator.constraints(), new Budget(DEFAULT_STEPS));
    if (typeof proven !== "string") propagator.record(proven);
  }
  return position;
}
