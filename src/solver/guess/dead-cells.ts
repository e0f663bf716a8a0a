import type { CellIndex } from "../../board/size.js";
import type { Budget } from "../budget.js";
import type { CellChances } from "../exact/cell-chances.js";
import { withRoom } from "../exact/pool.js";
import type { Walk } from "../exact/walk.js";
import type { SolvedPosition } from "./solved-position.js";

let placesScratch: Int32Array | undefined;
let boundsScratch: Int32Array | undefined;

/**
 * Runs `use` with a test for dead cells: those that can show only one number, so that opening them
 * teaches nothing. The test does not count on the mine total, so it may miss a dead cell but never invents one.
 */
export function withDeadCells<T>(
  { propagator, budget }: SolvedPosition,
  survey: CellChances,
  use: (isDead: (cell: CellIndex) => boolean) => T,
): T {
  // For each frontier cell, its tally, counted from 1. All zero between calls.
  const places = withRoom(placesScratch, propagator.around.width * propagator.around.height);
  placesScratch = places;
  const { tallies } = survey;
  for (let t = 0; t < tallies.length; t++) {
    for (const { cells } of tallies[t].walk.region.groups) for (const cell of cells) places[cell] = t + 1;
  }
  const result = use((cell) => {
    const offsets = propagator.around.of(cell);
    for (const offset of offsets) {
      if (places[cell + offset] === 0 && propagator.isUndecided(cell + offset)) return false;
    }
    const around = propagator.undecidedAround(cell);
    return around.every(
      (near, i) =>
        around.findIndex((other) => places[other] === places[near]) < i ||
        isCountFixed(tallies[places[near] - 1].walk, cell, around, budget),
    );
  });
  for (const { walk } of tallies) {
    for (const { cells } of walk.region.groups) for (const cell of cells) places[cell] = 0;
  }
  return result;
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
