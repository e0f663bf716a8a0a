import { type GroupReport, partOneOffs, type Statistics } from "../../history/stats.js";
import { type Trend, trendsOf } from "../../history/trend.js";
import { describeGroup } from "../../i18n/describe-history.js";
import {
  describeAdvice,
  describeDifferences,
  describeFigures,
  describeLeftOut,
  describeOneOff,
  describeTallies,
  describeTrend,
  describeValue,
  localDate,
} from "../../i18n/describe-stats.js";
import type { Messages } from "../../i18n/en/index.js";
import { pad, table, textWidth, wrap } from "../text.js";
import { CHART_CHARACTERS, chartOf } from "./chart.js";

const CHART_ROWS = 6;
const FEWEST_WINS_DRAWN = 5;
const NARROWEST_CHART = 24;
const WIDEST_CHART = 100;
const ONE_OFFS_LISTED = 5;
const INDENT = "  ";

export interface StatsLook {
  readonly width: number;
  /** Without charts, as for a screen reader, each trend is only a sentence. */
  readonly hasCharts: boolean;
  /** Otherwise, the custom boards that were played little take a line each. */
  readonly showsEveryBoard?: boolean;
}

/** The one thing to work on, then each group under its heading. */
export function statsLines(messages: Messages, statistics: Statistics, look: StatsLook): string[] {
  const { groups } = statistics;
  const { main, oneOffs } = look.showsEveryBoard ? { main: groups, oneOffs: [] } : partOneOffs(groups);
  const leftOut = describeLeftOut(messages, statistics);
  const sections = [
    groups.length > 0 ? adviceLines(messages, statistics, look.width) : [messages.stats.noGames],
    ...main.map((group) => groupLines(messages, group, look)),
    oneOffLines(messages, oneOffs),
    leftOut ? wrap(leftOut, look.width) : [],
  ];
  return sections.flatMap((lines) => (lines.length > 0 ? ["", ...lines] : [])).slice(1);
}

function adviceLines(messages: Messages, { advice }: Statistics, width: number): string[] {
  const say = messages.stats.advice;
  const { pattern, text, detail } = describeAdvice(messages, advice);
  const command = pattern && say.command(`saper drill --pattern ${pattern}`);
  return [
    pattern ? say.titled(say.title, messages.proofs.patterns[pattern]) : say.title,
    ...[text, detail, command].flatMap((sentence) => (sentence ? indented(sentence, width) : [])),
  ];
}

function groupLines(messages: Messages, report: GroupReport, { width, hasCharts }: StatsLook): string[] {
  const { labels, figures } = messages.stats;
  const labelWidth = Math.max(...Object.values(labels).map(textWidth)) + 2;
  const labelled = (label: string, lines: readonly string[]) =>
    lines.map((line, index) => INDENT + pad(index === 0 ? label : "", labelWidth) + line);
  const room = width - INDENT.length - labelWidth;
  const trends = trendsOf(report.fairWins).filter(({ points }) => points.length >= FEWEST_WINS_DRAWN);
  const isDrawn = hasCharts && room >= NARROWEST_CHART && trends.length > 0;

  return [
    describeGroup(messages, report.stats),
    ...describeFigures(messages, report).flatMap(([label, text]) => labelled(label, wrap(text, room))),
    ...describeTallies(messages, report).flatMap(([title, tallies]) => {
      const rows = tallies.map(({ text, name, detail = "" }) => [text, name, detail]);
      const lines = table(rows, ["right"]);
      const fits = lines.every((line) => textWidth(line) <= room);
      return labelled(title, fits ? lines : rows.flatMap((row) => wrap(row.join("  ").trim(), room)));
    }),
    ...trends.flatMap((trend) => [
      ...labelled(figures[trend.figure], wrap(describeTrend(messages, trend), room)),
      ...(isDrawn
        ? chartLines(messages, trend, INDENT.length + labelWidth, Math.min(room, WIDEST_CHART))
        : []),
    ]),
    ...(isDrawn ? labelled("", wrap(chartKey(messages, trends[0]), room)) : []),
    ...describeDifferences(messages, report).flatMap((note) => indented(note, width)),
  ];
}

/** The chart, with its greatest and least values in the margin and its first and last dates beneath. */
function chartLines(messages: Messages, trend: Trend, margin: number, width: number): string[] {
  const { figure, points, least, most } = trend;
  const rows = chartOf(trend, width - 1, CHART_ROWS).rows.map((marks, row) => {
    const value = row === 0 ? most : row === CHART_ROWS - 1 ? least : undefined;
    const label = value === undefined ? "" : describeValue(messages, figure, value);
    const drawn = marks.map((mark) => CHART_CHARACTERS[mark]).join("");
    return `${pad(label, margin - 1, "right")} |${drawn}`.trimEnd();
  });
  const [first, last] = [points[0], points[points.length - 1]].map(({ game }) => localDate(game.startedAt));
  return [...rows, pad("", margin) + first + pad(last, width - first.length, "right")];
}

export function chartKey({ stats: { chart } }: Messages, { window }: Trend): string {
  const { win, median, best } = CHART_CHARACTERS;
  return `${win} ${chart.win}   ${median} ${chart.median(window)}   ${best} ${chart.best}`;
}

function oneOffLines(messages: Messages, oneOffs: readonly GroupReport[]): string[] {
  if (oneOffs.length === 0) return [];
  const say = messages.stats.oneOffs;
  const rows = oneOffs
    .toSorted((a, b) => b.games.length - a.games.length)
    .slice(0, ONE_OFFS_LISTED)
    .map((group) => [describeGroup(messages, group.stats), describeOneOff(messages, group)]);
  const lines = [...table(rows), say.more(oneOffs.length, "saper stats --level custom")];
  return [say.title, ...lines.map((line) => INDENT + line)];
}

function indented(text: string, width: number): string[] {
  return wrap(text, width - INDENT.length).map((line) => INDENT + line);
}
