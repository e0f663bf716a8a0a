import { type GroupReport, partOneOffs, type Statistics } from "../../history/queries/stats.js";
import { type Trend, trendsOf } from "../../history/queries/trend.js";
import type { Messages } from "../../i18n/en/index.js";
import { describeGroup } from "../../wording/history.js";
import {
  describeAdvice,
  describeDifferences,
  describeFigures,
  describeLeftOut,
  describeOneOff,
  describeTallies,
  describeTrend,
  type StatsMessages,
  withStatsWords,
} from "../../wording/stats.js";
import { pad, table, textWidth, wrap } from "../text.js";
import { CHART_CHARACTERS, chartKey, chartOf } from "./chart.js";

const CHART_ROWS = 6;
const FEWEST_WINS_DRAWN = 5;
const NARROWEST_CHART = 24;
const WIDEST_CHART = 120;
const ONE_OFFS_LISTED = 5;
const INDENT = "  ";

export interface StatsLook {
  readonly width: number;
  /** The terminal's rows, if the lines go to one. */
  readonly height?: number;
  /** Without charts, as for a screen reader, each trend is only a sentence. */
  readonly hasCharts: boolean;
  /** Otherwise, the custom boards that were played little take a line each. */
  readonly showsEveryBoard?: boolean;
}

/** The one thing to work on, then each group under its heading, and the first again if it has scrolled away. */
export function statsLines(shared: Messages, statistics: Statistics, look: StatsLook): string[] {
  const messages = withStatsWords(shared);
  const { groups } = statistics;
  const { main, oneOffs } = look.showsEveryBoard ? { main: groups, oneOffs: [] } : partOneOffs(groups);
  const leftOut = describeLeftOut(messages, statistics);
  const advice = groups.length > 0 ? adviceLines(messages, statistics, look.width) : [messages.stats.noGames];
  const sections = [
    advice,
    ...main.map((group) => groupLines(messages, group, look)),
    oneOffLines(messages, oneOffs),
    leftOut ? wrap(leftOut, look.width) : [],
  ];
  const report = sections.flatMap((lines) => (lines.length > 0 ? ["", ...lines] : [])).slice(1);
  return look.height && report.length >= look.height ? [...report, "", ...advice] : report;
}

function adviceLines(messages: StatsMessages, { advice }: Statistics, width: number): string[] {
  const say = messages.stats.advice;
  const { pattern, text, detail } = describeAdvice(messages, advice);
  const command = pattern && say.command(`saper drill --pattern ${pattern}`);
  return [
    pattern ? say.titled(say.title, messages.proofs.patterns[pattern]) : say.title,
    ...[text, detail, command].flatMap((sentence) => (sentence ? indented(sentence, width) : [])),
  ];
}

function groupLines(messages: StatsMessages, report: GroupReport, { width, hasCharts }: StatsLook): string[] {
  const margin = marginOf(messages);
  const room = width - margin;
  const trends = trendsOf(report.fairWins).filter(({ points }) => points.length >= FEWEST_WINS_DRAWN);
  const isDrawn = hasCharts && room >= NARROWEST_CHART && trends.length > 0;
  const chartLines = (trend: Trend) => {
    const size = { width: Math.min(width, WIDEST_CHART), height: CHART_ROWS, margin: margin + 1 };
    const { rows, dates } = chartOf(messages, trend, size);
    const drawn = rows.map(
      ({ label, marks }) => label + marks.map((mark) => CHART_CHARACTERS[mark]).join(""),
    );
    return [...drawn.map((line) => line.trimEnd()), dates];
  };
  return [
    describeGroup(messages, report.stats),
    ...figureLines(messages, report, width),
    ...trends.flatMap((trend) => [
      ...labelled(messages.stats.figures[trend.figure], margin, wrap(describeTrend(messages, trend), room)),
      ...(isDrawn ? chartLines(trend) : []),
    ]),
    ...(isDrawn ? labelled("", margin, wrap(chartKey(messages, trends[0]), room)) : []),
    ...describeDifferences(messages, report).flatMap((note) => indented(note, width)),
  ];
}

/** A group's figures and its short lists, beside their labels. */
export function figureLines(messages: StatsMessages, report: GroupReport, width: number): string[] {
  const margin = marginOf(messages);
  const room = width - margin;
  return [
    ...describeFigures(messages, report).flatMap(([label, text]) =>
      labelled(label, margin, wrap(text, room)),
    ),
    ...describeTallies(messages, report).flatMap(([title, tallies]) => {
      const rows = tallies.map(({ text, name, detail = "" }) => [text, name, detail]);
      const lines = table(rows, ["right"]);
      const fits = lines.every((line) => textWidth(line) <= room);
      return labelled(title, margin, fits ? lines : rows.flatMap((row) => wrap(row.join("  ").trim(), room)));
    }),
  ];
}

function marginOf({ stats }: StatsMessages): number {
  return INDENT.length + Math.max(...Object.values(stats.labels).map(textWidth)) + 2;
}

function labelled(label: string, margin: number, lines: readonly string[]): string[] {
  return lines.map((line, index) => pad(index === 0 ? INDENT + label : "", margin) + line);
}

function oneOffLines(messages: StatsMessages, oneOffs: readonly GroupReport[]): string[] {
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
