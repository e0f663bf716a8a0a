import { COVERED, type Position } from "../board/position.js";
import { type CellIndex, NO_CELL, neighbours } from "../board/size.js";
import { Budget } from "./budget.js";
import { deduce } from "./deduce.js";
import { ImpossiblePosition } from "./impossible.js";
import type { Ledger } from "./ledger.js";
import type { Constraint } from "./regions.js";
import { surveyConstraints } from "./survey.js";

const STEPS = 20_000_000;
const STEPS_PER_CLUE = 100;

/** The error for clues that cannot all be met, given the cells that the ledger has decided. */
export function conflictAmong(position: Position, ledger: Ledger, suspects: CellIndex[]): ImpossiblePosition {
  const clues = new Set(suspects);
  for (const clue of clues) {
    for (const cell of coveredAround(position, clue)) {
      if (ledger.isUndecided(cell)) continue;
      if (ledger.decidedBy[cell] !== NO_CELL) clues.add(ledger.decidedBy[cell]);
      // It took several clues, which were not recorded.
      else return smallestConflict(position, allClues(position), false);
    }
  }
  return smallestConflict(position, [...clues], false);
}

/** The error for clues that can all be met, but not with the position's mine total. */
export function conflictWithTotal(position: Position): ImpossiblePosition {
  return smallestConflict(position, allClues(position), true);
}

/** Drops clues for as long as the rest still conflict: in halves at first, and at last one by one. */
function smallestConflict(
  position: Position,
  clues: CellIndex[],
  involvesTotal: boolean,
): ImpossiblePosition {
  const budget = new Budget(STEPS);
  const covered = position.clues.reduce((count, clue) => count + (clue === COVERED ? 1 : 0), 0);
  const conflicts = (constraints: Constraint[]) =>
    budget.spend(constraints.length * STEPS_PER_CLUE) &&
    budget.lend(budget.left / 8, (part) =>
      involvesTotal
        ? surveyConstraints(constraints, covered, position.mines ?? 0, part)
        : deduce(constraints, part),
    ) === "impossible";

  let kept = clues.map((clue) => ({
    clue,
    cells: coveredAround(position, clue),
    mines: position.clues[clue],
  }));
  for (let run = kept.length; run > 0; run = run === 1 ? 0 : Math.ceil(run / 2)) {
    for (let end = kept.length; end > 0 && budget.left > kept.length * STEPS_PER_CLUE; end -= run) {
      const fewer = kept.toSpliced(Math.max(end - run, 0), Math.min(run, end));
      if (conflicts(fewer)) kept = fewer;
    }
  }
  const smallest = kept.map(({ clue }) => clue).sort((a, b) => a - b);
  return new ImpossiblePosition(position, smallest, involvesTotal);
}

function coveredAround(position: Position, clue: CellIndex): CellIndex[] {
  return neighbours(position, clue).filter((cell) => position.clues[cell] === COVERED);
}

function allClues(position: Position): CellIndex[] {
  const clues: CellIndex[] = [];
  for (let cell = 0; cell < position.clues.length; cell++) {
    if (position.clues[cell] !== COVERED && coveredAround(position, cell).length > 0) clues.push(cell);
  }
  return clues;
}
