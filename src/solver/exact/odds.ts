import type { Budget, Failure } from "../budget.js";
import { shareMines } from "./mine-total.js";
import { walkRegion } from "./order.js";
import { countLayouts, groupChances, type RegionCounts } from "./region-counts.js";
import { type Constraint, type Region, splitIntoRegions } from "./regions.js";

/** The undecided cells' chances of a mine. A chance is 0 or 1 only if no layout says otherwise. */
export interface Odds {
  readonly regions: readonly RegionCounts[];
  /** For each region, a chance for each group of its walk. */
  readonly chances: readonly Float64Array[];
  /** How many undecided cells touch no clue, and the chance for each. */
  readonly interior: number;
  readonly interiorChance: number;
  /** The mines among the undecided cells. */
  readonly mines: number;
  readonly logLayouts: number;
  readonly exact: boolean;
}

export function countRegions(regions: readonly Region[], budget: Budget): RegionCounts[] | Failure {
  const all: RegionCounts[] = [];
  for (const region of regions) {
    const walk = walkRegion(region, budget);
    if (typeof walk === "string") return walk;
    const regionCounts = countLayouts(walk, budget);
    if (!regionCounts) return "over-budget";
    all.push(regionCounts);
  }
  return all;
}

/** The chances over all layouts of `mines` in `undecided` cells that fit the regions. */
export function oddsOfRegions(
  regions: readonly RegionCounts[],
  undecided: number,
  mines: number,
  budget: Budget,
): Odds | Failure {
  const interior = interiorOf(regions, undecided);
  const sharing = shareMines(regions, interior, mines, budget);
  if (typeof sharing === "string") return sharing;
  const { shares, interiorChance, logLayouts, exact } = sharing;
  const chances = regions.map((regionCounts, index) => groupChances(regionCounts, shares[index]));
  return { regions, chances, interior, interiorChance, mines, logLayouts, exact };
}

export function oddsOfConstraints(
  constraints: readonly Constraint[],
  undecided: number,
  mines: number,
  budget: Budget,
): Odds | Failure {
  const regions = countRegions(splitIntoRegions(constraints), budget);
  return typeof regions === "string" ? regions : oddsOfRegions(regions, undecided, mines, budget);
}

export function interiorOf(regions: readonly RegionCounts[], undecided: number): number {
  let interior = undecided;
  for (const { walk } of regions) interior -= walk.cells;
  return interior;
}
