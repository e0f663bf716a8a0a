import { clamp } from "../../base/clamp.js";
import type { Budget } from "../budget.js";
import { doubles, integers } from "./pool.js";
import type { Walk } from "./walk.js";

/** A weight for each number of mines from `fewest` up. It is 0 only for a number that cannot be. */
export interface Spread {
  readonly fewest: number;
  readonly weights: Float64Array;
}

/** A region's layouts, counted by the mines that they use. */
export interface RegionCounts extends Spread {
  readonly walk: Walk;
  /** How many partial layouts reach a state with so many mines: `counts[offset + mines]`. */
  readonly counts: Float64Array;
  /** Three numbers for a state: that offset, then the fewest and the most mines that reach it. */
  readonly spans: Int32Array;
}

/**
 * Within these two bounds, no product in `groupChances` is rounded down to 0. A chance of 0 there therefore
 * proves a cell safe.
 */
const MAX_LAYOUTS = 1e270;
const LEAST_SHARE = 1e-30;

const STEPS_PER_COUNT = 6;

/** `CHOOSE[9 * n + k]` ways to put k mines in n cells. */
// biome-ignore format: Pascal's triangle
const CHOOSE = [
  1, 0, 0, 0, 0, 0, 0, 0, 0,
  1, 1, 0, 0, 0, 0, 0, 0, 0,
  1, 2, 1, 0, 0, 0, 0, 0, 0,
  1, 3, 3, 1, 0, 0, 0, 0, 0,
  1, 4, 6, 4, 1, 0, 0, 0, 0,
  1, 5, 10, 10, 5, 1, 0, 0, 0,
  1, 6, 15, 20, 15, 6, 1, 0, 0,
  1, 7, 21, 35, 35, 21, 7, 1, 0,
  1, 8, 28, 56, 70, 56, 28, 8, 1,
];

/** Counts a walk's layouts, from its first group to its last. Undefined if it would pass the budget, or the range of a double. */
export function countLayouts(walk: Walk, budget: Budget): RegionCounts | undefined {
  const { moves, ends, states, region } = walk;
  const spans = integers(3 * states);
  for (let state = 1; state < states; state++) spans[3 * state + 1] = 2 ** 30;
  let steps = 0;
  for (let move = 0; move < moves.length; move += 3) {
    const from = 3 * moves[move];
    const to = 3 * moves[move + 1];
    spans[to + 1] = Math.min(spans[to + 1], spans[from + 1] + moves[move + 2]);
    spans[to + 2] = Math.max(spans[to + 2], spans[from + 2] + moves[move + 2]);
    steps += spans[from + 2] - spans[from + 1] + 1;
  }
  let length = 0;
  for (let span = 0; span < spans.length; span += 3) {
    spans[span] = length - spans[span + 1];
    length += spans[span + 2] - spans[span + 1] + 1;
  }
  if (!budget.spend(steps + length * STEPS_PER_COUNT)) return undefined;

  const counts = doubles(length);
  counts[0] = 1;
  for (let g = 0, move = 0; g < ends.length; g++) {
    const row = 9 * region.groups[g].cells.length;
    for (; move < ends[g]; move += 3) {
      const from = 3 * moves[move];
      const ways = CHOOSE[row + moves[move + 2]];
      const gap = spans[3 * moves[move + 1]] + moves[move + 2] - spans[from];
      const last = spans[from] + spans[from + 2];
      for (let i = spans[from] + spans[from + 1]; i <= last; i++) counts[i + gap] += ways * counts[i];
    }
  }
  const fewest = spans[3 * states - 2];
  const weights = doubles(spans[3 * states - 1] - fewest + 1);
  for (let i = 0; i < weights.length; i++) {
    weights[i] = counts[length - weights.length + i];
    if (weights[i] > MAX_LAYOUTS) return undefined;
  }
  return { fewest, weights, walk, counts, spans };
}

/** Each group's chance of a mine in a cell, from the last group to the first, given the chance of each number of mines. */
export function groupChances(
  { walk, counts, spans, weights }: RegionCounts,
  shares: Float64Array,
): Float64Array {
  const { moves, ends, region } = walk;
  // For each state and count of mines, the total weight of all the ways to finish a layout from there.
  const worth = doubles(counts.length);
  for (let i = 0; i < weights.length; i++) {
    if (shares[i] > 0)
      worth[counts.length - weights.length + i] = Math.max(shares[i], LEAST_SHARE) / weights[i];
  }
  const chances = doubles(ends.length);
  for (let g = ends.length - 1, move = moves.length - 3; g >= 0; g--) {
    const size = region.groups[g].cells.length;
    let mined = 0;
    let safe = 0;
    for (const first = g > 0 ? ends[g - 1] : 0; move >= first; move -= 3) {
      const from = 3 * moves[move];
      const mines = moves[move + 2];
      const ways = CHOOSE[9 * size + mines];
      const gap = spans[3 * moves[move + 1]] + mines - spans[from];
      const last = spans[from] + spans[from + 2];
      let share = 0;
      for (let i = spans[from] + spans[from + 1]; i <= last; i++) {
        const gain = ways * worth[i + gap];
        worth[i] += gain;
        share += gain * counts[i];
      }
      mined += share * mines;
      safe += share * (size - mines);
    }
    chances[g] = chanceOf(mined, safe);
  }
  return chances;
}

/** The chance of a mine from the weights for and against. It is 0 or 1 only if one of them is 0. */
export function chanceOf(mined: number, safe: number): number {
  if (mined === 0 || safe === 0) return mined === 0 ? 0 : 1;
  return clamp(mined / (mined + safe), LEAST_SHARE, 1 - Number.EPSILON);
}
