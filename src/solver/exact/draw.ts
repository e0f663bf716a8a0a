// Draws one layout evenly from all that fit a position. Counting the layouts leaves, at each step, the number
// of ways to have come that far. Going back over the same steps, with each choice weighted by its number of
// ways, gives every layout the same chance.

import type { Position } from "../../board/position.js";
import type { CellIndex } from "../../board/size.js";
import type { Budget, Failure } from "../budget.js";
import type { Proven } from "./deduce.js";
import { countRegions } from "./odds.js";
import { Propagator } from "./propagator.js";
import type { RegionCounts } from "./region-counts.js";
import { splitIntoRegions } from "./regions.js";
import { logChoose, logsOf } from "./tilt.js";

/** Gives numbers spread evenly from 0 up to, but not including, 1. */
export type Draw = () => number;

/** Adding two weights that are kept as logarithms costs about as much as this many of the solver's steps. */
const STEPS_PER_SUM = 4;

/** For each cell, 1 if it is mined, in a layout that fits the position and has the `given` cells as they are given. */
export function drawMines(
  position: Position & { readonly mines: number },
  given: Proven,
  draw: Draw,
  budget: Budget,
): Uint8Array | Failure {
  const propagator = new Propagator(position);
  propagator.record(given);
  const mined = new Uint8Array(position.clues.length);
  for (const cell of propagator.mined) mined[cell] = 1;
  // The propagator ignores a given cell that it has already decided the other way.
  const isAsGiven = given.mined.every((cell) => mined[cell]) && given.safe.every((cell) => !mined[cell]);
  if (propagator.broken >= 0 || !isAsGiven) return "impossible";

  const regions = countRegions(splitIntoRegions(propagator.constraints()), budget);
  if (typeof regions === "string") return regions;
  const frontier = new Set(regions.flatMap(({ walk }) => walk.region.groups.flatMap(({ cells }) => cells)));
  const interior = [...mined.keys()].filter((cell) => propagator.isUndecided(cell) && !frontier.has(cell));
  const shares = drawShares(regions, interior.length, position.mines - propagator.mined.length, draw, budget);
  if (typeof shares === "string") return shares;

  for (const [index, region] of regions.entries()) layRegion(region, shares.ofRegions[index], mined, draw);
  scatter(interior, shares.ofInterior, mined, draw);
  return mined;
}

/** How many of the mines go to each region, and how many to the cells that touch no clue. */
function drawShares(
  regions: readonly RegionCounts[],
  interior: number,
  mines: number,
  draw: Draw,
  budget: Budget,
): { ofRegions: number[]; ofInterior: number } | Failure {
  // A region's extra mines are those beyond its fewest. `ways[n][extra]` is the logarithm of the number of
  // layouts that put so many extra mines in the first n regions: on a large board the number overflows.
  const logs = regions.map((region) => logsOf(region).logs);
  const ways: Float64Array[] = [Float64Array.of(0)];
  const waysByOwnExtra = (region: number, extra: number) =>
    logs[region].map((log, own) => log + (ways[region][extra - own] ?? Number.NEGATIVE_INFINITY));
  for (const region of regions.keys()) {
    const length = ways[region].length + logs[region].length - 1;
    if (!budget.spend(length * logs[region].length * STEPS_PER_SUM)) return "over-budget";
    ways.push(convolveLogs(ways[region], logs[region]));
  }

  const spare = regions.reduce((left, { fewest }) => left - fewest, mines);
  const withInterior = ways[regions.length].map((log, extra) => {
    const inside = spare - extra;
    return inside < 0 || inside > interior ? Number.NEGATIVE_INFINITY : log + logChoose(interior, inside);
  });
  if (!withInterior.some(Number.isFinite)) return "impossible";

  let extra = pickByLogs(withInterior, draw);
  const ofInterior = spare - extra;
  const ofRegions = regions.map(({ fewest }) => fewest);
  for (let region = regions.length - 1; region >= 0; region--) {
    const own = pickByLogs(waysByOwnExtra(region, extra), draw);
    ofRegions[region] += own;
    extra -= own;
  }
  return { ofRegions, ofInterior };
}

/** The ways to share each number of mines between two parts, given the ways of each part, all as logarithms. */
function convolveLogs(first: Float64Array, second: Float64Array): Float64Array {
  const sums = new Float64Array(first.length + second.length - 1).fill(Number.NEGATIVE_INFINITY);
  for (let i = 0; i < first.length; i++) {
    for (let j = 0; j < second.length; j++) {
      const product = first[i] + second[j];
      if (product === Number.NEGATIVE_INFINITY) continue;
      const larger = Math.max(sums[i + j], product);
      const smaller = Math.min(sums[i + j], product);
      sums[i + j] = larger + Math.log1p(Math.exp(smaller - larger));
    }
  }
  return sums;
}

/** Lays `count` mines in a region, by following its walk from the last state back to the first. */
export function layRegion(
  { walk, spans, counts }: RegionCounts,
  count: number,
  mined: Uint8Array,
  draw: Draw,
): void {
  const { moves, ends, region } = walk;
  let state = walk.states - 1;
  let left = count;
  for (let group = ends.length - 1; group >= 0; group--) {
    const { cells } = region.groups[group];
    const firstMove = group > 0 ? ends[group - 1] : 0;
    const weights = new Float64Array((ends[group] - firstMove) / 3).map((_, index) => {
      const move = firstMove + 3 * index;
      if (moves[move + 1] !== state) return 0;
      const [from, , mines] = moves.subarray(move, move + 3);
      const [offset, fewest, most] = spans.subarray(3 * from, 3 * from + 3);
      const before = left - mines;
      if (before < fewest || before > most) return 0;
      return counts[offset + before] * Math.exp(logChoose(cells.length, mines));
    });
    const move = firstMove + 3 * pick(weights, draw);
    state = moves[move];
    left -= moves[move + 2];
    scatter(cells, moves[move + 2], mined, draw);
  }
}

/** Mines `count` of the cells, any choice as likely as another, and clears the rest. */
function scatter(cells: readonly CellIndex[], count: number, mined: Uint8Array, draw: Draw): void {
  let left = count;
  for (const [done, cell] of cells.entries()) {
    mined[cell] = draw() * (cells.length - done) < left ? 1 : 0;
    left -= mined[cell];
  }
}

/** An index, with a chance in proportion to its weight. */
export function pick(weights: Float64Array, draw: Draw): number {
  let rest = draw() * weights.reduce((total, weight) => total + weight, 0);
  for (const [index, weight] of weights.entries()) {
    rest -= weight;
    if (rest < 0) return index;
  }
  // Rounding can leave a crumb over.
  return weights.findLastIndex((weight) => weight > 0);
}

function pickByLogs(logs: Float64Array, draw: Draw): number {
  const peak = logs.reduce((most, log) => Math.max(most, log));
  return pick(
    logs.map((log) => Math.exp(log - peak)),
    draw,
  );
}
