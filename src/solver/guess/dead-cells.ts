import type { CellIndex } from "../../board/size.js";
import type { Budget } from "../budget.js";
import type { Odds } from "../exact/odds.js";
import { withRoom } from "../exact/pool.js";
import type { Walk } from "../exact/walk.js";
import { mapOf } from "./frontier.js";
import { EPSILON, type SolvedPosition } from "./solved-position.js";

let boundsScratch: Int32Array | undefined;

/**
 * Whether a cell can show only one number, so that opening it teaches nothing. The test may miss a cell that
 * is dead by the mine total, but it never invents one.
 */
export function isDead({ propagator, budget }: SolvedPosition, odds: Odds, cell: CellIndex): boolean {
  const { places, risks } = mapOf(odds, propagator);
  const offsets = propagator.around.of(cell);
  const unknown: CellIndex[] = [];
  for (let i = 0; i < offsets.length; i++) {
    const near = cell + offsets[i];
    if (!propagator.isUndecided(near)) continue;
    if (places[near] === 0) return false;
    if (risks[near] > 0 && risks[near] < 1) unknown.push(near);
  }
  // A quick test first: if the cell can show only one number, the mean of its number is a whole number.
  const mean = unknown.reduce((sum, near) => sum + risks[near], 0);
  if (places[cell] > 0 && risks[cell] === 0 && Math.abs(mean - Math.round(mean)) > EPSILON) return false;
  return unknown.every(
    (near, i) =>
      unknown.findIndex((other) => places[other] === places[near]) < i ||
      isCountFixed(odds.regions[places[near] - 1].walk, cell, unknown, budget),
  );
}

/** Whether a region puts the same number of mines `around` a cell in all its layouts that leave the cell safe. */
function isCountFixed(walk: Walk, cell: CellIndex, around: readonly CellIndex[], budget: Budget): boolean {
  const { region, moves, ends, states } = walk;
  if (!budget.spend(moves.length)) return false;
  // For each state, the fewest and the most of those mines on the way to it.
  const bounds = withRoom(boundsScratch, 2 * states);
  boundsScratch = bounds;
  for (let state = 0; state < states; state++) {
    bounds[2 * state] = state === 0 ? 0 : 99;
    bounds[2 * state + 1] = state === 0 ? 0 : -99;
  }
  for (let g = 0, move = 0; g < ends.length; g++) {
    let near = 0;
    let far = 0;
    for (const member of region.groups[g].cells) {
      if (around.includes(member)) near++;
      else if (member !== cell) far++;
    }
    for (; move < ends[g]; move += 3) {
      const from = 2 * moves[move];
      const to = 2 * moves[move + 1];
      const mines = moves[move + 2];
      if (mines > near + far) continue;
      bounds[to] = Math.min(bounds[to], bounds[from] + Math.max(mines - far, 0));
      bounds[to + 1] = Math.max(bounds[to + 1], bounds[from + 1] + Math.min(mines, near));
    }
  }
  return bounds[2 * states - 2] >= bounds[2 * states - 1];
}
