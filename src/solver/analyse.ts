import { COVERED, type Position } from "../board/position.js";
import { byPlace, type CellIndex } from "../board/size.js";
import { Budget, DEFAULT_STEPS } from "./budget.js";
import { conflictWithTotal } from "./exact/conflict.js";
import { provenBy } from "./exact/deduce.js";
import { estimateChances } from "./exact/estimate.js";
import { walkFrontier } from "./exact/frontier.js";
import { type Odds, oddsOfRegions } from "./exact/odds.js";
import { Propagator } from "./exact/propagator.js";
import { countLayouts, groupChances, type RegionCounts } from "./exact/region-counts.js";
import { logsOf, tilted } from "./exact/tilt.js";

export interface Analysis {
  /** False if the budget ran out. Then `safe` and `mined` may lack cells, and `chances` are estimates. */
  readonly exact: boolean;
  /** The covered cells that are proven safe, in reading order. */
  readonly safe: CellIndex[];
  readonly mined: CellIndex[];
  /** Each cell's chance of a mine: NaN if it is open, and 0 or 1 only if proven. It needs the mine total. */
  readonly chances?: Float64Array;
}

/** An analysis with its workings. It has `odds` if there is a mine total and the budget sufficed. */
export interface Workings {
  readonly analysis: Analysis;
  readonly propagator: Propagator;
  readonly odds?: Odds;
}

/** What a position proves, and each covered cell's chance of a mine over all layouts that fit it. */
export function analyse(position: Position, steps: number = DEFAULT_STEPS): Analysis {
  return analyseWithWorkings(position, new Budget(steps)).analysis;
}

export function analyseWithWorkings(position: Position, budget: Budget): Workings {
  const propagator = new Propagator(position);
  const { walks, isWhole } = walkFrontier(position, propagator, budget);
  const total = position.mines;
  if (total === undefined) {
    for (const walk of walks) propagator.record(provenBy(walk));
    const [safe, mined] = [propagator.safe.toSorted(byPlace), propagator.mined.toSorted(byPlace)];
    return { analysis: { exact: isWhole, safe, mined }, propagator };
  }
  const minesLeft = () => total - propagator.mined.length;
  const regions = walks
    .map((walk) => countLayouts(walk, budget))
    .filter((regionCounts) => regionCounts !== undefined);
  const isCounted = isWhole && regions.length === walks.length;
  const odds = isCounted ? oddsOfRegions(regions, propagator.undecided, minesLeft(), budget) : "over-budget";
  if (odds === "impossible") throw conflictWithTotal(position);
  if (odds !== "over-budget") {
    const analysis = report(position, propagator, odds.exact, exactChances(position, odds));
    return { analysis, propagator, odds };
  }
  for (const walk of walks) propagator.record(provenBy(walk));
  const estimates = estimatedChances(position, minesLeft(), propagator, regions);
  return { analysis: report(position, propagator, false, estimates), propagator };
}

function exactChances({ clues }: Position, odds: Odds): Float64Array {
  const chances = new Float64Array(clues.length).fill(odds.interiorChance);
  for (const [t, regionCounts] of odds.regions.entries()) copyToCells(regionCounts, odds.chances[t], chances);
  return chances;
}

/**
 * For a position that is too hard to count whole. A region that could be counted still gets its exact
 * layouts, weighed by the estimated odds of a mine on the rest of the board.
 */
function estimatedChances(
  position: Position,
  mines: number,
  propagator: Propagator,
  regions: readonly RegionCounts[],
): Float64Array {
  if (mines < 0 || mines > propagator.undecided) throw conflictWithTotal(position);
  const { chances, odds } = estimateChances(
    propagator.constraints(),
    propagator.undecided,
    mines,
    position.clues.length,
  );
  for (const regionCounts of regions) {
    copyToCells(
      regionCounts,
      groupChances(regionCounts, tilted(logsOf(regionCounts), Math.log(odds)).weights),
      chances,
    );
  }
  return chances;
}

function copyToCells({ walk }: RegionCounts, ofGroups: Float64Array, chances: Float64Array): void {
  for (const [g, { cells }] of walk.region.groups.entries()) {
    for (const cell of cells) chances[cell] = ofGroups[g];
  }
}

/** Completes the undecided cells' chances with the propagator's, and lists the certainties. */
function report(
  { clues }: Position,
  propagator: Propagator,
  exact: boolean,
  chances: Float64Array,
): Analysis {
  for (const cell of propagator.safe) chances[cell] = 0;
  for (const cell of propagator.mined) chances[cell] = 1;
  const safe: CellIndex[] = [];
  const mined: CellIndex[] = [];
  for (let cell = 0; cell < clues.length; cell++) {
    if (clues[cell] !== COVERED) chances[cell] = Number.NaN;
    else if (chances[cell] === 0) safe.push(cell);
    else if (chances[cell] === 1) mined.push(cell);
  }
  return { exact, safe, mined, chances };
}
