import { COVERED, type Position } from "../../board/position.js";
import { type CellIndex, neighbours } from "../../board/size.js";
import { Budget, DEFAULT_STEPS } from "../budget.js";
import { ImpossiblePosition } from "../impossible.js";
import { deduce } from "./deduce.js";
import { oddsOfConstraints } from "./odds.js";
import type { Constraint } from "./regions.js";

const STEPS_PER_CLUE = 50;

type Test = (constraints: readonly Constraint[]) => boolean;

/**
 * The error for clues that contradict each other. The search begins at the `suspects`, where the
 * contradiction was noticed, and widens until it has found it.
 */
export function conflictNear(position: Position, suspects: readonly CellIndex[]): ImpossiblePosition {
  const conflicts = budgeted((constraints, budget) => deduce(constraints, budget));
  const near = new Set(suspects);
  let constraints = constraintsOf(position, near);
  for (
    let size = 0;
    size < near.size && !conflicts(constraints);
    constraints = constraintsOf(position, near)
  ) {
    size = near.size;
    for (const clue of near) {
      if (near.size >= 2 * size + 8) break;
      for (const cell of coveredAround(position, clue)) {
        for (const other of neighbours(position, cell))
          if (position.clues[other] !== COVERED) near.add(other);
      }
    }
  }
  return new ImpossiblePosition(position, fewestThat(conflicts, constraints), false);
}

/** The error for clues that can all be met, but not with the position's mine total. */
export function conflictWithTotal(position: Position): ImpossiblePosition {
  const open = [...position.clues.keys()].filter((cell) => position.clues[cell] !== COVERED);
  const covered = position.clues.length - open.length;
  const conflicts = budgeted((constraints, budget) =>
    oddsOfConstraints(constraints, covered, position.mines ?? 0, budget),
  );
  const constraints = constraintsOf(position, open).filter(({ cells }) => cells.length > 0);
  return new ImpossiblePosition(position, conflicts([]) ? [] : fewestThat(conflicts, constraints), true);
}

/**
 * A test for a contradiction that answers "none" once its budget is spent. Clues then stay in the set that
 * the error names, which is larger than it need be, but still contradictory.
 */
function budgeted(solve: (constraints: readonly Constraint[], budget: Budget) => unknown): Test {
  const budget = new Budget(DEFAULT_STEPS);
  return (constraints) =>
    budget.spend(constraints.length * STEPS_PER_CLUE) &&
    budget.lend(budget.left / 8, (part) => solve(constraints, part)) === "impossible";
}

/** Drops clues for as long as the rest still conflict: in halves at first, and at last one by one. */
function fewestThat(conflicts: Test, constraints: readonly Constraint[]): CellIndex[] {
  let kept = constraints;
  let copying = DEFAULT_STEPS / STEPS_PER_CLUE;
  for (let run = kept.length; run > 0; run = run === 1 ? 0 : Math.ceil(run / 2)) {
    for (let end = kept.length; end > 0 && copying > 0; end -= run) {
      copying -= kept.length;
      const fewer = kept.toSpliced(Math.max(end - run, 0), Math.min(run, end));
      if (conflicts(fewer)) kept = fewer;
    }
  }
  return kept.map(({ clue }) => clue).sort((a, b) => a - b);
}

function constraintsOf(position: Position, clues: Iterable<CellIndex>): Constraint[] {
  return Array.from(clues, (clue) => ({
    clue,
    cells: coveredAround(position, clue),
    mines: position.clues[clue],
  }));
}

function coveredAround(position: Position, clue: CellIndex): CellIndex[] {
  return neighbours(position, clue).filter((cell) => position.clues[cell] === COVERED);
}
