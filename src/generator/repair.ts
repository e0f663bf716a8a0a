import { type CellIndex, NO_CELL } from "../board/size.js";
import { MINED, UNSETTLED } from "../solver/proofs/proof-state.js";
import type { MineLayer } from "./random-layout.js";
import type { Trial } from "./trial.js";

/**
 * Plays the board through once, and adds or removes a mine wherever logic sticks; then makes the count
 * right again. A change can spoil a clue that was already used, so only a game that needed none shows
 * that the board is fair. Returns the number of changes.
 */
export function repair(trial: Trial, layer: MineLayer): number {
  const { mined, mines } = trial;
  let changes = 0;
  for (trial.restart(); !trial.playPatterns(); changes++) {
    for (const cell of obstacle(trial, layer, trial.mines >= mines)) trial.toggle(cell);
  }
  if (changes > 0) trial.state.clear();
  while (trial.mines !== mines) {
    const cell = layer.anyCell();
    if (mined[cell] === Number(trial.mines > mines)) trial.toggle(cell);
  }
  return changes;
}

/**
 * The cells to change so that logic can go on: those that would empty some stuck clue or, when mines are
 * owed, fill it. If no clue is stuck, what is left is walled in, and it is a mine of the wall.
 */
function obstacle({ state, mined }: Trial, layer: MineLayer, hasMinesToSpare: boolean): CellIndex[] {
  const { marks, unsettled } = state;
  let wall = NO_CELL;
  let cell = layer.anyCell();
  for (let left = marks.length; left > 0; left--, cell = cell + 1 < marks.length ? cell + 1 : 0) {
    if (marks[cell] === UNSETTLED || unsettled[cell] === 0) continue;
    if (marks[cell] === MINED) {
      if (wall === NO_CELL) wall = cell;
      continue;
    }
    return state.cellsIn(cell).filter((near) => mined[near] === Number(hasMinesToSpare));
  }
  return [wall];
}
