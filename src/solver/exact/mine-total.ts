import type { Budget, Failure } from "../budget.js";
import { Convolution, NEGLIGIBLE, type Sharing } from "./convolution.js";
import { doubles } from "./pool.js";
import { chanceOf, type Spread } from "./region-counts.js";
import { balancingTilt, interiorLogs, logChoose, logsOf, tilted } from "./tilt.js";

/** When the regions' mines can vary by more than this, some weights are all but sure to need cutting. */
const WIDEST_PLAIN_RANGE = 200;

/** The mines to share, and the bounds on them: in all the regions together, and in the interior. */
interface Task {
  readonly regions: readonly Spread[];
  readonly interior: number;
  readonly mines: number;
  readonly fewest: number;
  readonly most: number;
  readonly low: number;
  readonly high: number;
}

/** Shares the mines that are left among the regions and the interior, in every way that they can be. */
export function shareMines(
  regions: readonly Spread[],
  interior: number,
  mines: number,
  budget: Budget,
): Sharing | Failure {
  let fewest = 0;
  let most = 0;
  for (const region of regions) {
    fewest += region.fewest;
    most += region.fewest + region.weights.length - 1;
  }
  const low = Math.max(mines - most, 0);
  const high = Math.min(mines - fewest, interior);
  if (low > high) return "impossible";
  const task = { regions, interior, mines, fewest, most, low, high };
  return sharePlainly(task, budget) ?? shareTilted(task, budget);
}

/** Undefined if the weights span too much to be kept whole. */
function sharePlainly({ regions, interior, mines, fewest, most, low, high }: Task, budget: Budget) {
  if (most - fewest > WIDEST_PLAIN_RANGE) return undefined;
  const weights = doubles(high - low + 1);
  weights[0] = 1;
  for (let i = 1; i < weights.length; i++) {
    weights[i] = (weights[i - 1] * (interior - low - i + 1)) / (low + i);
  }
  const convolution = new Convolution(budget, logChoose(interior, low));
  const sharing = convolution.share(regions, { fewest: low, weights }, interior, mines);
  return convolution.wasCut ? undefined : sharing;
}

/**
 * Cutting weights is sound only far from the likely counts. A factor for each mine moves every peak to those
 * counts, and it cancels, since the total is fixed.
 */
function shareTilted(task: Task, budget: Budget): Sharing | Failure {
  const { regions, interior, mines, low, high } = task;
  const logs = [interiorLogs(interior, low, high), ...regions.map(logsOf)];
  const tilt = balancingTilt(logs, mines);
  const spreads = logs.map((spread) => tilted(spread, tilt));
  const logScale = spreads.reduce(
    (sum, spread) => sum + spread.logScale,
    logChoose(interior, low) - tilt * mines,
  );
  const convolution = new Convolution(budget, logScale);
  const sharing = convolution.share(spreads.slice(1), spreads[0], interior, mines);
  return convolution.wasCut && typeof sharing !== "string" ? restoreCut(task, sharing) : sharing;
}

/**
 * Gives a tiny weight back to each cut count that the bounds allow, so that it is not taken for impossible.
 * The bounds are exact if the interior can make up for any count that a region skips.
 */
function restoreCut({ regions, interior, mines, fewest, most, low, high }: Task, sharing: Sharing): Sharing {
  const widestGap = regions.reduce((widest, { weights }) => Math.max(widest, gapIn(weights)), 0);
  let exact = true;
  for (const [r, { weights }] of regions.entries()) {
    for (let i = 0; i < weights.length; i++) {
      const fits = fewest + i <= mines && most - (weights.length - 1 - i) + interior >= mines;
      if (sharing.shares[r][i] > 0 || weights[i] === 0 || !fits) continue;
      sharing.shares[r][i] = NEGLIGIBLE;
      exact &&= widestGap <= interior;
    }
  }
  let { interiorChance } = sharing;
  if ((interiorChance === 0 && high > 0) || (interiorChance === 1 && low < interior)) {
    interiorChance = chanceOf(interiorChance + NEGLIGIBLE, 1 - interiorChance + NEGLIGIBLE);
    exact &&= widestGap < interior;
  }
  return { ...sharing, interiorChance, exact };
}

/** The longest run of counts that cannot be. */
function gapIn(weights: Float64Array): number {
  let widest = 0;
  for (let i = 0, run = 0; i < weights.length; i++) {
    run = weights[i] === 0 ? run + 1 : 0;
    widest = Math.max(widest, run);
  }
  return widest;
}
