// The regions' weights by mine count are convolved in pairs up a tree, and a pass down gives each the weight of everything
// else. Each list is scaled to a peak of 1 and cut where it is negligible, so no product can overflow or
// underflow, and the lists stay short however many regions there are.

import type { Budget, Failure } from "../budget.js";
import { doubles } from "./pool.js";
import { chanceOf, type Spread } from "./region-counts.js";

export interface Sharing {
  /** For each region, the chance of each of its mine counts. It is 0 only for a count that cannot be. */
  readonly shares: readonly Float64Array[];
  readonly interiorChance: number;
  /** The logarithm of the number of layouts. */
  readonly logLayouts: number;
  /** False if a count too unlikely to weigh might in truth be impossible. */
  readonly exact: boolean;
}

interface Node extends Spread {
  readonly parts: readonly [Node, Node] | undefined;
}

export const NEGLIGIBLE = 1e-60;
const PRODUCTS_PER_STEP = 4;

export class Convolution {
  /**
   * Whether a tiny but positive weight was rounded to 0. If so, a share of 0 no longer proves that a count is
   * impossible.
   */
  wasCut = false;
  private isOverBudget = false;
  private readonly budget: Budget;
  private logScale: number;
  private scale = 1;

  constructor(budget: Budget, logScale: number) {
    this.budget = budget;
    this.logScale = logScale;
  }

  share(regions: readonly Spread[], inside: Spread, interior: number, mines: number): Sharing | Failure {
    const varying: Node[] = [];
    const shares: Float64Array[] = [];
    let left = mines;
    for (const { fewest, weights } of regions) {
      const copy = doubles(weights.length);
      for (let i = 0; i < copy.length; i++) copy[i] = weights[i];
      this.keepScale(this.normalise(copy));
      shares.push(copy);
      if (copy.length === 1) left -= fewest;
      else varying.push({ fewest, weights: copy, parts: undefined });
    }
    this.keepScale(this.normalise(inside.weights));
    const frontier = this.combine(varying, 0, varying.length);
    if (this.isOverBudget) return "over-budget";

    const rest = doubles(frontier.weights.length);
    let total = 0;
    let insideMines = 0;
    let insideSafe = 0;
    for (let i = 0; i < rest.length; i++) {
      const count = left - frontier.fewest - i;
      if (count < inside.fewest || count >= inside.fewest + inside.weights.length) continue;
      rest[i] = inside.weights[count - inside.fewest];
      const weight = rest[i] * frontier.weights[i];
      total += weight;
      insideMines += weight * count;
      insideSafe += weight * (interior - count);
    }
    if (this.wasCut && total < Math.sqrt(NEGLIGIBLE)) return "over-budget";
    if (total === 0) return "impossible";
    this.distribute(frontier, rest);
    const logLayouts = this.logScale + Math.log(total * this.scale);
    return { shares, interiorChance: chanceOf(insideMines, insideSafe), logLayouts, exact: true };
  }

  private combine(leaves: readonly Node[], start: number, end: number): Node {
    if (end - start === 1) return leaves[start];
    if (end === start) return { fewest: 0, weights: doubles(1).fill(1), parts: undefined };
    const first = this.combine(leaves, start, (start + end) >> 1);
    const second = this.combine(leaves, (start + end) >> 1, end);
    const a = first.weights;
    const b = second.weights;
    this.isOverBudget ||= !this.budget.spend((a.length * b.length) / PRODUCTS_PER_STEP);
    if (this.isOverBudget) return first;
    let weights = doubles(a.length + b.length - 1);
    for (let i = 0; i < a.length; i++) for (let j = 0; j < b.length; j++) weights[i + j] += a[i] * b[j];
    this.keepScale(this.normalise(weights));
    let skipped = 0;
    if (this.wasCut) {
      skipped = weights.findIndex((weight) => weight > 0);
      weights = weights.subarray(skipped, weights.findLastIndex((weight) => weight > 0) + 1);
    }
    return { fewest: first.fewest + second.fewest + skipped, weights, parts: [first, second] };
  }

  /**
   * Walks down the tree, and turns each leaf's weights into its shares. For each number of mines in this
   * node, `rest` is the weight of all the ways to place the other mines outside it.
   */
  private distribute(node: Node, rest: Float64Array): void {
    this.normalise(rest);
    const { weights, parts } = node;
    if (!parts) {
      let total = 0;
      for (let i = 0; i < weights.length; i++) total += weights[i] * rest[i];
      for (let i = 0; i < weights.length; i++) weights[i] *= rest[i] / total;
      return;
    }
    const a = parts[0].weights;
    const b = parts[1].weights;
    const skipped = node.fewest - parts[0].fewest - parts[1].fewest;
    const restOfA = doubles(a.length);
    const restOfB = doubles(b.length);
    for (let i = 0; i < a.length; i++) {
      const end = Math.min(b.length, rest.length + skipped - i);
      for (let j = Math.max(skipped - i, 0); j < end; j++) {
        restOfA[i] += b[j] * rest[i + j - skipped];
        restOfB[j] += a[i] * rest[i + j - skipped];
      }
    }
    this.distribute(parts[0], restOfA);
    this.distribute(parts[1], restOfB);
  }

  /**
   * Scales the weights so that the largest is 1, and sets those that are too small to matter to 0. Returns
   * what the largest was.
   */
  private normalise(weights: Float64Array): number {
    let peak = 0;
    for (let i = 0; i < weights.length; i++) if (weights[i] > peak) peak = weights[i];
    for (let i = 0; i < weights.length; i++) {
      if (weights[i] === 0) continue;
      weights[i] /= peak;
      if (weights[i] >= NEGLIGIBLE) continue;
      weights[i] = 0;
      this.wasCut = true;
    }
    return peak;
  }

  private keepScale(factor: number): void {
    this.scale *= factor;
    if (this.scale > 1e-30 && this.scale < 1e30) return;
    this.logScale += Math.log(this.scale);
    this.scale = 1;
  }
}
