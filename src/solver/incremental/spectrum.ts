// Shares the mines among thousands of regions at a cost that does not grow with their number.
//
// Give each mine a factor, the tilt, under which the regions and the interior, taken as independent, are
// expected to hold just the mines that are left. The chance of any total is then a convolution, which is a
// product of Fourier transforms. That product is kept as a sum of logarithms, so a region is put in or taken
// out by itself. A sum of many parts is smooth, so all but some dozens of the lowest frequencies vanish.
//
// Chances are right to about 1e-12. That is too coarse to prove a cell, so no proof rests on them.

import { clamp } from "../../base/clamp.js";
import { chanceOf, type Spread } from "../exact/region-counts.js";
import { logsOf, tilted } from "../exact/tilt.js";

/** A frequency is dropped once the product is sure to be below e to the minus this. */
const NEGLIGIBLE_LOG = 28;
/**
 * A Fourier sum cannot tell apart two totals that differ by its period. The period is therefore many standard
 * deviations, which makes the other total's chance negligible.
 */
const DEVIATIONS_IN_PERIOD = 24;
const MAX_ROUNDS = 100;

/** What adds up over independent parts. */
interface Moments {
  mean: number;
  variance: number;
  /** At frequency f the product is at most exp(-smoothness * (1 - cos f)). */
  smoothness: number;
}

export class Spectrum {
  private readonly tilt: number = -1;
  /** An interior cell's tilted chances of being safe and mined. */
  private readonly cell: Float64Array;
  private readonly ofRegions: Moments;
  private readonly atStart: Moments;
  private readonly step: number;
  /** For each frequency, the logarithm of the regions' product: its real part, then its angle. */
  private readonly logs: Float64Array;
  private readonly cellLogs: Float64Array;

  /** `mines` is for the regions and the interior together, here and below. */
  constructor(regions: readonly Spread[], interior: number, mines: number) {
    // Newton's method. Its steps are limited, because far from the answer the curve is nearly flat and a full
    // step would overshoot.
    for (let round = 1; ; round++) {
      this.cell = this.chancesOf({ fewest: 0, weights: Float64Array.of(1, 1) });
      this.ofRegions = { mean: 0, variance: 0, smoothness: 0 };
      for (const region of regions) addMoments(this.ofRegions, region.fewest, this.chancesOf(region), 1);
      const { mean, variance } = this.momentsWith(interior);
      if (Math.abs(mean - mines) < 0.1 || round === MAX_ROUNDS) break;
      this.tilt -= clamp((mean - mines) / variance, -0.7, 0.7);
    }
    this.atStart = this.momentsWith(interior);

    const halfPeriod = Math.ceil((DEVIATIONS_IN_PERIOD * Math.sqrt(this.atStart.variance)) / 2) + 16;
    this.step = (2 * Math.PI) / (2 * halfPeriod + 1);
    const cosine = 1 - NEGLIGIBLE_LOG / Math.max(this.atStart.smoothness / 2 - 1, 1);
    const highest = Math.min(Math.ceil(Math.acos(Math.max(cosine, -1)) / this.step), halfPeriod);
    this.logs = new Float64Array(2 * highest + 2);
    this.cellLogs = new Float64Array(this.logs.length);
    this.addTransform(this.cellLogs, 0, this.cell, 1);
    for (const region of regions) this.addTransform(this.logs, region.fewest, this.chancesOf(region), 1);
  }

  /** Puts a region in, or with a sign of -1 takes it out. */
  include(region: Spread, sign: 1 | -1): void {
    const chances = this.chancesOf(region);
    addMoments(this.ofRegions, region.fewest, chances, sign);
    this.addTransform(this.logs, region.fewest, chances, sign);
  }

  /** False once play has moved so far that the tilt and the frequencies must be chosen again. */
  suits(interior: number, mines: number): boolean {
    const { mean, variance, smoothness } = this.momentsWith(interior);
    return (
      Math.abs(mean - mines) <= 2 * Math.sqrt(variance) + 0.5 &&
      variance <= 2 * this.atStart.variance &&
      smoothness >= this.atStart.smoothness / 2
    );
  }

  /** The chance of each count in an included region's spread. */
  sharesOf(region: Spread, interior: number, mines: number): Float64Array {
    const chances = this.chancesOf(region);
    const others = this.logs.slice();
    this.addTransform(others, region.fewest, chances, -1);
    const shares = chances.map(
      (chance, extra) => chance * this.weightOf(others, interior, mines - region.fewest - extra),
    );
    return scaledToOne(shares);
  }

  interiorChance(interior: number, mines: number): number {
    const weightIf = (mine: number) => this.cell[mine] * this.weightOf(this.logs, interior - 1, mines - mine);
    return chanceOf(weightIf(1), weightIf(0));
  }

  /** The inverse transform, at one total. Rounding must not make a possible total look impossible. */
  private weightOf(logs: Float64Array, interior: number, mines: number): number {
    let sum = 0;
    for (let at = 0; at < logs.length; at += 2) {
      const size = Math.exp(logs[at] + interior * this.cellLogs[at]);
      const angle = logs[at + 1] + interior * this.cellLogs[at + 1] - (at / 2) * this.step * mines;
      sum += (at === 0 ? 1 : 2) * size * Math.cos(angle);
    }
    return Math.max(sum, Number.EPSILON);
  }

  private addTransform(logs: Float64Array, fewest: number, chances: Float64Array, sign: number): void {
    for (let at = 0; at < logs.length; at += 2) {
      const frequency = (at / 2) * this.step;
      let real = 0;
      let imaginary = 0;
      for (let extra = 0; extra < chances.length; extra++) {
        real += chances[extra] * Math.cos(frequency * extra);
        imaginary += chances[extra] * Math.sin(frequency * extra);
      }
      logs[at] += (sign * Math.log(Math.max(real * real + imaginary * imaginary, 1e-60))) / 2;
      logs[at + 1] += sign * (Math.atan2(imaginary, real) + frequency * fewest);
    }
  }

  private chancesOf(region: Spread): Float64Array {
    return scaledToOne(tilted(logsOf(region), this.tilt).weights);
  }

  private momentsWith(interior: number): Moments {
    return addMoments({ ...this.ofRegions }, 0, this.cell, interior);
  }
}

function addMoments(moments: Moments, fewest: number, chances: Float64Array, times: number): Moments {
  const mean = chances.reduce((sum, chance, extra) => sum + chance * extra, 0);
  moments.mean += times * (fewest + mean);
  for (let extra = 0; extra < chances.length; extra++) {
    moments.variance += times * chances[extra] * (extra - mean) ** 2;
    if (extra > 0) moments.smoothness += times * chances[extra] * chances[extra - 1];
  }
  return moments;
}

function scaledToOne(weights: Float64Array): Float64Array {
  const sum = weights.reduce((sum, weight) => sum + weight);
  return weights.map((weight) => weight / sum);
}
