import { clamp } from "../../base/clamp.js";
import type { Trend, TrendPoint } from "../../history/queries/trend.js";
import { UNKNOWN_DATE } from "../../history/record.js";
import { localDate, localDateTime, localTime } from "../../wording/history.js";
import { describeValue, type StatsMessages } from "../../wording/stats.js";
import { pad } from "../text.js";

/** What a character of a chart shows. Where several fall together, the last in this list is drawn. */
export type ChartMark = "none" | "win" | "median" | "best";

/** ASCII, since the dots and lines of Unicode are two cells wide in many Chinese terminals. */
export const CHART_CHARACTERS: Readonly<Record<ChartMark, string>> = {
  none: " ",
  win: ".",
  median: "o",
  best: "*",
};

interface Chart {
  /** The labels fill the margin, and hold the axis and the greatest and least values. */
  readonly rows: readonly { readonly label: string; readonly marks: readonly ChartMark[] }[];
  /** The line beneath, with the first date and the last. */
  readonly dates: string;
  placeOf(point: TrendPoint): { row: number; column: number };
}

/** A trend on a grid of characters, with dates across. `width` includes the margin. */
export function chartOf(
  messages: StatsMessages,
  { figure, points, least, most }: Trend,
  { width, height, margin }: { width: number; height: number; margin: number },
): Chart {
  const columns = Math.max(width - margin, 1);
  const [from, to] = [points[0], points[points.length - 1]].map(({ game }) => game.startedAt);
  const columnOf = ({ game }: TrendPoint) =>
    Math.round(((game.startedAt - from) / (to - from || 1)) * (columns - 1));
  const rowOf = (value: number) =>
    Math.round(clamp((most - value) / (most - least || 1), 0, 1) * (height - 1));
  const grid = Array.from({ length: height }, () => Array<ChartMark>(columns).fill("none"));
  const medianRows: number[] = [];
  const bests: TrendPoint[] = [];
  points.forEach((point) => {
    const column = columnOf(point);
    grid[rowOf(point.value)][column] = "win";
    medianRows[column] = rowOf(point.median);
    if (point.isBest) bests.push(point);
  });
  medianRows.forEach((row, column) => {
    grid[row][column] = "median";
  });
  for (const point of bests) grid[rowOf(point.value)][columnOf(point)] = "best";

  const labels = new Map(
    [least, most].map((value) => [rowOf(value), describeValue(messages, figure, value)]),
  );
  const isOneDay = localDate(from) === localDate(to);
  const firstDate = isOneDay ? localDateTime(from) : localDate(from);
  const first = `${pad("", margin - 1)}${from === UNKNOWN_DATE ? "?" : firstDate} `;
  const lastDate = isOneDay ? localTime(to) : localDate(to);
  const last = to === UNKNOWN_DATE ? "?" : lastDate;
  return {
    rows: grid.map((marks, row) => ({ label: pad(`${labels.get(row) ?? ""} |`, margin, "right"), marks })),
    dates: first + pad(last, width - first.length, "right"),
    placeOf: (point) => ({ row: rowOf(point.value), column: columnOf(point) }),
  };
}

export function chartKey({ stats: { chart } }: StatsMessages, { window }: Trend): string {
  const { win, median, best } = CHART_CHARACTERS;
  return `${win} ${chart.win}   ${median} ${chart.median(window)}   ${best} ${chart.best}`;
}
