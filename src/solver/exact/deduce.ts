import type { CellIndex } from "../../board/size.js";
import type { Budget, Failure } from "../budget.js";
import { walkRegion } from "./order.js";
import { type Constraint, splitIntoRegions } from "./regions.js";
import type { Walk } from "./walk.js";

export interface Proven {
  readonly safe: CellIndex[];
  readonly mined: CellIndex[];
}

/** All that these constraints alone prove. */
export function deduce(constraints: readonly Constraint[], budget: Budget): Proven | Failure {
  const proven: Proven = { safe: [], mined: [] };
  for (const region of splitIntoRegions(constraints)) {
    const walk = walkRegion(region, budget);
    if (typeof walk === "string") return walk;
    provenBy(walk, proven);
  }
  return proven;
}

/** The cells that are the same in every layout of the walk, added to `proven`. */
export function provenBy({ region, moves, ends }: Walk, proven: Proven = { safe: [], mined: [] }): Proven {
  for (let g = 0, move = 0; g < ends.length; g++) {
    const { cells } = region.groups[g];
    let countsSeen = 0;
    for (; move < ends[g]; move += 3) countsSeen |= 1 << moves[move + 2];
    if (countsSeen === 1) proven.safe.push(...cells);
    else if (countsSeen === 1 << cells.length) proven.mined.push(...cells);
  }
  return proven;
}
