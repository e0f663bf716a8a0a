import { clamp } from "../base/clamp.js";
import type { ReviewedGame } from "./pattern-costs.js";
import { type GameSummary, speedOf } from "./record.js";

export const FIGURES = ["time", "speed", "efficiency"] as const;
export type TrendFigure = (typeof FIGURES)[number];

/** One in so many points may lie off the chart's bad end, so that one slow game does not flatten the rest. */
const OUTLIER_SHARE = 50;

const VALUE_OF: Readonly<Record<TrendFigure, (win: ReviewedGame) => number | undefined>> = {
  time: ({ game }) => game.timeMs,
  speed: ({ game }) => speedOf(game),
  efficiency: ({ findings }) => (findings?.clicks ? (findings.solvedBbbv ?? 0) / findings.clicks : undefined),
};

export interface TrendPoint {
  readonly game: GameSummary;
  readonly value: number;
  /** Of this win and those just before it. */
  readonly median: number;
  /** Better than every win before it. */
  readonly isBest: boolean;
}

/** One figure of a group's wins, oldest first. */
export interface Trend {
  readonly figure: TrendFigure;
  readonly points: readonly TrendPoint[];
  /** How many wins a median is taken over. */
  readonly window: number;
  /** The values that a chart should span. A point beyond them is drawn at the edge. */
  readonly least: number;
  readonly most: number;
}

/** The figures that at least two of these wins have. The wins are in the order of play. */
export function trendsOf(wins: readonly ReviewedGame[]): Trend[] {
  return FIGURES.flatMap((figure) => trendOf(wins, figure) ?? []);
}

function trendOf(wins: readonly ReviewedGame[], figure: TrendFigure): Trend | undefined {
  const known = wins.filter((win) => VALUE_OF[figure](win) !== undefined);
  if (known.length < 2) return undefined;
  const values = known.map(VALUE_OF[figure]) as number[];
  const window = clamp(Math.round(values.length / 50) * 5, 5, 200);
  const medians = movingMedians(values, window);
  const isLowerBetter = figure === "time";
  let best = Number.NaN;
  const points = values.map((value, at) => {
    const isBest = at === 0 || (isLowerBetter ? value < best : value > best);
    if (isBest) best = value;
    return { game: known[at].game, value, median: medians[at], isBest };
  });
  const sorted = Float64Array.from(values).sort();
  const outliers = Math.floor(sorted.length / OUTLIER_SHARE);
  const least = sorted[isLowerBetter ? 0 : outliers];
  const most = sorted[sorted.length - 1 - (isLowerBetter ? outliers : 0)];
  return { figure, points, window, least, most };
}

function movingMedians(values: readonly number[], window: number): number[] {
  const sorted: number[] = [];
  return values.map((value, at) => {
    if (at >= window) sorted.splice(sorted.indexOf(values[at - window]), 1);
    let place = sorted.length;
    for (; place > 0 && sorted[place - 1] > value; place--) sorted[place] = sorted[place - 1];
    sorted[place] = value;
    return medianOfSorted(sorted);
  });
}

export function medianOfSorted(sorted: ArrayLike<number>): number {
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}
