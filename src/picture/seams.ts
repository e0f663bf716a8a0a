import { clamp } from "../base/clamp.js";
import type { Pixels } from "./pixels.js";

/** Evenly spaced cells along one direction. Cell `n` starts at `origin + n * pitch`; the board has `first` to `end - 1`. */
export interface Axis {
  readonly isAcross: boolean;
  origin: number;
  pitch: number;
  first: number;
  end: number;
  /** The picture's, in pixels. */
  readonly length: number;
  /** How far the digits keep from a seam, in cells. */
  readonly clearance: number;
  /** The cells of the digits that the board was found by. */
  readonly digits: { readonly origin: number; readonly pitch: number; readonly count: number };
}

/**
 * For each pixel along an axis, the contrast of a straight line that crosses it there. A line counts only as far as
 * it shows, the same way round, at all of `depths`, which leaves out most of a digit and of a photograph.
 */
export function lineStrengths(pixels: Pixels, axis: Axis, depths: readonly number[]): Uint8Array {
  const { data, width, height } = pixels;
  const [length, breadth, step, sideStep] = axis.isAcross
    ? [width, height, 4, width * 4]
    : [height, width, width * 4, 4];
  const starts = depths.map((depth) => clamp(Math.floor(depth), 0, breadth - 1) * sideStep);
  // Larger cells have softer edges.
  const span = Math.max(Math.round(axis.pitch / 28), 1);
  const strengths = new Uint8Array(length);
  for (let place = span; place < length - span; place++) {
    let strongest = 0;
    for (let channel = 0; channel < 3; channel++) {
      let least = 255;
      let most = -255;
      for (let line = 0; line < starts.length; line++) {
        const at = starts[line] + place * step + channel;
        const change = data[at + span * step] - data[at - span * step];
        if (change < least) least = change;
        if (change > most) most = change;
      }
      strongest = Math.max(strongest, least, -most);
    }
    strengths[place] = strongest;
  }
  return strengths;
}

/** The strongest line near the start of a cell. */
export function seamStrength(strengths: Uint8Array, axis: Axis, cell: number): number {
  const place = axis.origin + cell * axis.pitch - 0.5;
  const reach = Math.max(0.16 * axis.pitch, 1.5);
  let strongest = 0;
  const last = Math.min(place + reach, strengths.length - 1);
  for (let at = Math.max(Math.ceil(place - reach), 0); at <= last; at++)
    strongest = Math.max(strongest, strengths[at]);
  return strongest;
}

/** How far from its expected place a seam is looked for, in cells. */
const MIN_REACH = 0.2;
/** How much these count when a grid is fitted, where a clear line between two cells counts 1. */
const DIGITS_WEIGHT = 0.03;
const OUTER_SEAM_WEIGHT = 0.1;

/** Moves an axis so that its cells meet on the lines of `strips`, the board's rows or columns. */
export function alignToSeams(axis: Axis, strips: readonly Uint8Array[]): void {
  // The places of the digits count for a little too, so that they decide on a board that has no lines.
  const { origin, pitch, count } = axis.digits;
  const reach = Math.max(axis.clearance - 0.1, MIN_REACH);
  const points = Array.from({ length: count + 1 }, (_, cell) => ({
    cell,
    place: origin + cell * pitch,
    weight: DIGITS_WEIGHT,
  }));
  for (let cell = axis.first; cell <= axis.end; cell++) {
    const expected = axis.origin + cell * axis.pitch;

    let [sum, moment, clearest] = [0, 0, 0];
    // The search may follow the lines, but not onto the digits.
    const anchor = cell >= 0 && cell <= count ? origin + cell * pitch : expected;
    const from = Math.max(expected - reach * pitch, anchor - axis.clearance * pitch, 0.5);
    const to = Math.min(expected + reach * pitch, anchor + axis.clearance * pitch, axis.length);
    for (let at = Math.ceil(from - 0.5); at <= to - 0.5; at++) {
      let shown = 0;
      for (const strengths of strips) shown += clamp(strengths[at] - 2, 0, 8);
      // Squaring favours a line that runs the whole way over the edges of a few digits.
      const weight = (shown / (8 * strips.length)) ** 2;
      sum += weight;
      moment += weight * (at + 0.5);
      clearest = Math.max(clearest, weight);
    }
    // The board's frame lies beside an outer line and can be taken for it, so that line counts for less.
    const trust = cell === axis.first || cell === axis.end ? OUTER_SEAM_WEIGHT : 1;
    if (sum > 0) points.push({ cell, place: moment / sum, weight: trust * clearest });
  }
  const total = (value: (point: (typeof points)[number]) => number) =>
    points.reduce((sum, point) => sum + point.weight * value(point), 0);
  const middleCell = total(({ cell }) => cell) / total(() => 1);
  const middlePlace = total(({ place }) => place) / total(() => 1);
  // A least-squares line. Digits may sit off centre, so their spacing is trusted more than their place.
  const digitsSpread = (0.1 * (count ** 3 - count)) / 12;
  axis.pitch =
    (total(({ cell, place }) => (cell - middleCell) * (place - middlePlace)) + digitsSpread * pitch) /
    (total(({ cell }) => (cell - middleCell) ** 2) + digitsSpread);
  axis.origin = middlePlace - middleCell * axis.pitch;
}
