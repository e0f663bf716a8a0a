import { clamp } from "../../base/clamp.js";
import type { Trend, TrendPoint } from "../../history/trend.js";

/** What a character of a chart shows. Where several fall together, the last in this list is drawn. */
export type ChartMark = "none" | "win" | "median" | "best";

/** ASCII, since the dots and lines of Unicode are two cells wide in many Chinese terminals. */
export const CHART_CHARACTERS: Readonly<Record<ChartMark, string>> = {
  none: " ",
  win: ".",
  median: "o",
  best: "*",
};

export interface Chart {
  readonly rows: readonly (readonly ChartMark[])[];
  placeOf(point: TrendPoint): { row: number; column: number };
}

/** A trend on a grid of characters, with dates across and the greatest value at the top. */
export function chartOf({ points, least, most }: Trend, width: number, height: number): Chart {
  const from = points[0].game.startedAt;
  const span = points[points.length - 1].game.startedAt - from;
  const columnOf = ({ game }: TrendPoint) =>
    Math.round(((game.startedAt - from) / (span || 1)) * (width - 1));
  const rowOf = (value: number) =>
    Math.round(clamp((most - value) / (most - least || 1), 0, 1) * (height - 1));
  const rows = Array.from({ length: height }, () => Array<ChartMark>(width).fill("none"));
  const lastInColumn = new Map<number, TrendPoint>();
  for (const point of points) {
    rows[rowOf(point.value)][columnOf(point)] = "win";
    lastInColumn.set(columnOf(point), point);
  }
  for (const [column, { median }] of lastInColumn) rows[rowOf(median)][column] = "median";
  for (const point of points) if (point.isBest) rows[rowOf(point.value)][columnOf(point)] = "best";
  return { rows, placeOf: (point) => ({ row: rowOf(point.value), column: columnOf(point) }) };
}
