import { clamp } from "../../base/clamp.js";
import { medianOfSorted } from "../../base/median.js";
import { efficiencyOf } from "../../review/verdict.js";
import { type GameSummary, speedOf, UNKNOWN_DATE } from "../record.js";
import type { ReviewedGame } from "./pattern-costs.js";

export const FIGURES = ["time", "speed", "efficiency"] as const;
export type TrendFigure = (typeof FIGURES)[number];

/** One in so many points may lie off the chart's bad end, so that one slow game does not flatten the rest. */
const OUTLIER_SHARE = 50;

const VALUE_OF: Readonly<Record<TrendFigure, (win: ReviewedGame) => number | undefined>> = {
  time: ({ game }) => game.timeMs,
  speed: ({ game }) => speedOf(game),
  efficiency: ({ findings }) => findings && efficiencyOf(findings),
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

/**
 * The figures that at least two of these wins have. The wins are in the order of play. An undated one has no
 * place on a chart over dates, and is left out.
 */
export function trendsOf(wins: readonly ReviewedGame[]): Trend[] {
  const dated = wins.filter(({ game }) => game.startedAt !== UNKNOWN_DATE);
  return FIGURES.flatMap((figure) => trendOf(dated, figure) ?? []);
}

function trendOf(wins: readonly ReviewedGame[], figure: TrendFigure): Trend | undefined {
  const figureOf = VALUE_OF[figure];
  const known = wins.filter((win) => figureOf(win) !== undefined);
  if (known.length < 2) return undefined;
  const values = new Float64Array(known.map(figureOf) as number[]);
  const window = clamp(Math.round(values.length / 50) * 5, 5, 200);
  const medians = movingMedians(values, window);
  const isLowerBetter = figure === "time";
  let best = 0;
  const points = known.map(({ game }, at) => {
    const isBest = at === 0 || (isLowerBetter ? values[at] < values[best] : values[at] > values[best]);
    if (isBest) best = at;
    return { game, value: values[at], median: medians[at], isBest };
  });
  const sorted = values.sort();
  const outliers = Math.floor(sorted.length / OUTLIER_SHARE);
  const least = sorted[isLowerBetter ? 0 : outliers];
  const most = sorted[sorted.length - 1 - (isLowerBetter ? outliers : 0)];
  return { figure, points, window, least, most };
}

/** The window is kept sorted. Each value takes the place of the one that leaves, and moves to its own. */
function movingMedians(values: Float64Array, window: number): Float64Array {
  const medians = new Float64Array(values.length);
  const sorted = new Float64Array(window);
  for (let at = 0; at < values.length; at++) {
    const value = values[at];
    const size = Math.min(at + 1, window);
    let place = at < window ? at : sorted.indexOf(values[at - window]);
    for (; place > 0 && sorted[place - 1] > value; place--) sorted[place] = sorted[place - 1];
    for (; place < size - 1 && sorted[place + 1] < value; place++) sorted[place] = sorted[place + 1];
    sorted[place] = value;
    medians[at] = medianOfSorted(sorted, size);
  }
  return medians;
}
