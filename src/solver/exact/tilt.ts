// Weights as logarithms, for boards on which they pass the range of a double. To tilt them is to
// multiply each by a fixed factor for every mine, which moves their peak and leaves the chances as they were.

import { doubles } from "./pool.js";
import type { Spread } from "./region-counts.js";

export interface LogSpread {
  readonly fewest: number;
  readonly logs: Float64Array;
}

export function logsOf({ fewest, weights }: Spread): LogSpread {
  const logs = doubles(weights.length);
  for (let i = 0; i < logs.length; i++) logs[i] = Math.log(weights[i]);
  return { fewest, logs };
}

/** The ways to put from `low` to `high` mines in the interior, over the ways to put `low`. */
export function interiorLogs(cells: number, low: number, high: number): LogSpread {
  const logs = doubles(high - low + 1);
  for (let i = 1; i < logs.length; i++) logs[i] = logs[i - 1] + Math.log((cells - low - i + 1) / (low + i));
  return { fewest: low, logs };
}

export function logChoose(cells: number, mines: number): number {
  return logFactorial(cells) - logFactorial(mines) - logFactorial(cells - mines);
}

function logFactorial(n: number): number {
  if (n < 20) {
    let product = 1;
    for (let i = 2; i <= n; i++) product *= i;
    return Math.log(product);
  }
  // Stirling's series, which is as exact as a double can be when n is 20 or more.
  const square = n * n;
  const tail = (1 / 12 - (1 / 360 - (1 / 1260 - 1 / (1680 * square)) / square) / square) / n;
  return (n + 0.5) * Math.log(n) - n + 0.9189385332046728 + tail;
}

/**
 * Multiplies each weight by `exp(tilt)` once for each of its mines, and divides it by `exp(logScale)`. A
 * positive weight stays positive, however small it gets.
 */
export function tilted({ fewest, logs }: LogSpread, tilt: number): Spread & { logScale: number } {
  const peak = peakOf(logs, tilt);
  const weights = doubles(logs.length);
  for (let i = 0; i < logs.length; i++) {
    if (Number.isFinite(logs[i])) weights[i] = Math.exp(Math.max(logs[i] + tilt * i - peak, -700));
  }
  return { fewest, weights, logScale: peak + tilt * fewest };
}

/** The tilt under which the spreads, taken as independent, are expected to hold `mines` in all. */
export function balancingTilt(spreads: readonly LogSpread[], mines: number): number {
  let low = -700;
  let high = 700;
  let tilt = 0;
  for (let round = 0; round < 60; round++) {
    let excess = -mines;
    let variance = 0;
    for (const { fewest, logs } of spreads) {
      const peak = peakOf(logs, tilt);
      let sum = 0;
      let first = 0;
      let second = 0;
      for (let i = 0; i < logs.length; i++) {
        const weight = Math.exp(logs[i] + tilt * i - peak);
        sum += weight;
        first += weight * i;
        second += weight * i * i;
      }
      excess += fewest + first / sum;
      variance += second / sum - (first / sum) ** 2;
    }
    if (Math.abs(excess) < 0.1) break;
    if (excess > 0) high = tilt;
    else low = tilt;
    // One step of Newton's method. It is limited, because far from the answer the curve is nearly flat and a
    // full step would overshoot.
    const reach = 1 + Math.abs(tilt);
    const next = tilt - Math.sign(excess) * Math.min(Math.abs(excess / variance), reach);
    tilt = next > low && next < high ? next : (low + high) / 2;
  }
  return tilt;
}

function peakOf(logs: Float64Array, tilt: number): number {
  let peak = Number.NEGATIVE_INFINITY;
  for (let i = 0; i < logs.length; i++) peak = Math.max(peak, logs[i] + tilt * i);
  return peak;
}
