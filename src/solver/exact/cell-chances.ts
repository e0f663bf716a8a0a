import type { Budget, Failure } from "../budget.js";
import { shareMines } from "./mine-total.js";
import { walkRegion } from "./order.js";
import { groupChances, type RegionCounts, tallyLayouts } from "./region-counts.js";
import { type Constraint, type Region, splitIntoRegions } from "./regions.js";

/** The undecided cells' chances of a mine. A chance is 0 or 1 only if no layout says otherwise. */
export interface CellChances {
  readonly tallies: readonly RegionCounts[];
  /** For each tally, a chance for each group of its walk. */
  readonly chances: readonly Float64Array[];
  /** How many undecided cells touch no clue, and the chance for each. */
  readonly interior: number;
  readonly interiorChance: number;
  /** Among the undecided cells. */
  readonly mines: number;
  readonly logLayouts: number;
  readonly exact: boolean;
}

/** Adds the regions' tallies to `tallies`. */
export function tallyRegions(
  regions: readonly Region[],
  budget: Budget,
  tallies: RegionCounts[] = [],
): RegionCounts[] | Failure {
  for (const region of regions) {
    const walk = walkRegion(region, budget);
    if (typeof walk === "string") return walk;
    const tally = tallyLayouts(walk, budget);
    if (!tally) return "over-budget";
    tallies.push(tally);
  }
  return tallies;
}

/** The chances over all layouts of `mines` in `undecided` cells that fit the tallies. */
export function weighTallies(
  tallies: readonly RegionCounts[],
  undecided: number,
  mines: number,
  budget: Budget,
): CellChances | Failure {
  const interior = interiorOf(tallies, undecided);
  const sharing = shareMines(tallies, interior, mines, budget);
  if (typeof sharing === "string") return sharing;
  const { shares, interiorChance, logLayouts, exact } = sharing;
  const chances = tallies.map((tally, index) => groupChances(tally, shares[index]));
  return { tallies, chances, interior, interiorChance, mines, logLayouts, exact };
}

export function surveyConstraints(
  constraints: readonly Constraint[],
  undecided: number,
  mines: number,
  budget: Budget,
): CellChances | Failure {
  const tallies = tallyRegions(splitIntoRegions(constraints), budget);
  return typeof tallies === "string" ? tallies : weighTallies(tallies, undecided, mines, budget);
}

export function interiorOf(tallies: readonly RegionCounts[], undecided: number): number {
  let interior = undecided;
  for (const { walk } of tallies) interior -= walk.cells;
  return interior;
}
