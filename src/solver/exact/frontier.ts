import type { Position } from "../../board/position.js";
import { type CellIndex, NO_CELL } from "../../board/size.js";
import type { Budget } from "../budget.js";
import { conflictNear } from "./conflict.js";
import { deduce } from "./deduce.js";
import { walkRegion } from "./order.js";
import type { Propagator } from "./propagator.js";
import { type Constraint, splitIntoRegions } from "./regions.js";
import type { Walk } from "./walk.js";

const WINDOW_SIDE = 8;
const STEPS_PER_CLUE = 40;

/**
 * Walks every region that the budget allows. One that proves hard is first looked at through small windows:
 * what they prove often breaks it up, and is all that can be said of it if it stays too hard.
 */
export function walkFrontier(
  position: Position,
  propagator: Propagator,
  budget: Budget,
): { walks: Walk[]; isWhole: boolean } {
  const walks: Walk[] = [];

  /** Returns the clues of the regions that were too hard. */
  function walkAll(constraints: readonly Constraint[], shareOfBudget: number): CellIndex[] {
    if (propagator.broken !== NO_CELL) throw conflictNear(position, [propagator.broken]);
    const tangled: CellIndex[] = [];
    for (const region of splitIntoRegions(constraints).sort((a, b) => a.groups.length - b.groups.length)) {
      const walk = budget.lend(budget.left * shareOfBudget, (part) => walkRegion(region, part));
      if (walk === "impossible")
        throw conflictNear(
          position,
          region.constraints.map(({ clue }) => clue),
        );
      if (walk !== "over-budget") walks.push(walk);
      else for (const { clue } of region.constraints) tangled.push(clue);
    }
    return tangled;
  }

  const tangled = walkAll(propagator.constraints(), 1 / 16);
  if (tangled.length === 0) return { walks, isWhole: true };
  budget.lend(budget.left / 2, (part) => proveInWindows(position, propagator, tangled, part));
  return { walks, isWhole: walkAll(propagator.constraintsOf(tangled), 3 / 4).length === 0 };
}

/** Tiles the board with windows, shifted each time, until all four shifts prove nothing more. */
function proveInWindows(
  position: Position,
  propagator: Propagator,
  clues: readonly CellIndex[],
  budget: Budget,
): void {
  const { width } = position;
  for (let round = 0, idleRounds = 0; idleRounds < 4; round++) {
    const right = (round & 1) * (WINDOW_SIDE / 2);
    const down = ((round ^ (round >> 1)) & 1) * (WINDOW_SIDE / 2);
    const windows = new Map<number, CellIndex[]>();
    for (const clue of clues) {
      const key =
        Math.floor((clue / width + down) / WINDOW_SIDE) * (width + 1) +
        Math.floor(((clue % width) + right) / WINDOW_SIDE);
      if (!windows.get(key)?.push(clue)) windows.set(key, [clue]);
    }
    const { undecided } = propagator;
    for (const inside of windows.values()) {
      if (!budget.spend(inside.length * STEPS_PER_CLUE) || propagator.broken !== NO_CELL) return;
      const proven = deduce(propagator.constraintsOf(inside), budget);
      if (proven === "impossible") throw conflictNear(position, inside);
      if (proven !== "over-budget") propagator.record(proven);
    }
    idleRounds = propagator.undecided < undecided ? 0 : idleRounds + 1;
  }
}
