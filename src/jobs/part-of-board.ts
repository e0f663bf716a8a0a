// The decisions about a part of a board that the command and the page share.
import type { Position } from "../board/position.js";
import { type CellIndex, neighbours } from "../board/size.js";
import type { ContinuedPosition } from "../formats/position/cut-off.js";
import { type Analysis, analyseWithWorkings, type Workings } from "../solver/analyse.js";
import { Budget, DEFAULT_STEPS } from "../solver/budget.js";
import { ImpossiblePosition } from "../solver/impossible.js";

/** Solves a position as a whole board, or gives the reason why its numbers rule that out. */
export function workingsOrImpossible(position: Position): Workings | ImpossiblePosition {
  try {
    return analyseWithWorkings(position, new Budget(DEFAULT_STEPS));
  } catch (error) {
    if (error instanceof ImpossiblePosition) return error;
    throw error;
  }
}

export function workingsIfPossible(position: Position): Workings | undefined {
  const found = workingsOrImpossible(position);
  return found instanceof ImpossiblePosition ? undefined : found;
}

/**
 * The cells past a cut that are no use as a move. That is all of them while a cell in sight is safe. Otherwise it
 * is those beside an empty cell, which the real board has opened already.
 */
export function movesToPassOver(board: ContinuedPosition, { safe }: Pick<Analysis, "safe">): CellIndex[] {
  const { position, outside } = board;
  if (safe.some((cell) => board.givenCell(cell) !== undefined)) return outside;
  return outside.filter((cell) => neighbours(position, cell).some((other) => position.clues[other] === 0));
}
