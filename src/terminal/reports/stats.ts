import { type GroupReport, partOneOffs, reportOnDay, type Statistics } from "../../history/queries/stats.js";
import { type Trend, trendsOf } from "../../history/queries/trend.js";
import type { Messages } from "../../i18n/en/index.js";
import type { Pattern } from "../../solver/proofs/proof.js";
import { describeGroup } from "../../wording/history.js";
import {
  describeAdvice,
  describeDay,
  describeDifferences,
  describeFigures,
  describeFootnotes,
  describeMonths,
  describeOneOff,
  describeTallies,
  describeTimeParts,
  describeTrend,
  type StatsMessages,
  withStatsWords,
} from "../../wording/stats.js";
import { pad, table, textWidth, wrap } from "../text.js";
import { CHART_CHARACTERS, chartKey, chartOf } from "./chart.js";
import { timeTableLines } from "./time-table.js";

const CHART_ROWS = 6;
const FEWEST_WINS_DRAWN = 5;
const NARROWEST_CHART = 24;
const WIDEST_CHART = 120;
const ONE_OFFS_LISTED = 5;
const INDENT = "  ";
/** A month's heading and the gap before it. */
const MONTH_WIDTH = 9;
const MOST_MONTH_COLUMNS = 12;

export interface StatsLook {
  readonly width: number;
  /** The terminal's rows, if the lines go to one. */
  readonly height?: number;
  /** Without charts, as for a screen reader, each trend is only a sentence. */
  readonly hasCharts: boolean;
  /** A summary has no trends or months, and splits the time of only the group that was played most. */
  readonly isSummary?: boolean;
  /** Today's games are summed up, if this says which day it is. */
  readonly nowMs?: number;
  /** Sentences that point to an example of the advice. */
  readonly example?: readonly string[];
  /** Otherwise, the custom boards that were played little take a line each. */
  readonly showsEveryBoard?: boolean;
}

/** The advice, and then each group under its heading. If that scrolls the advice out of sight, it is repeated. */
export function statsLines(shared: Messages, statistics: Statistics, look: StatsLook): string[] {
  const messages = withStatsWords(shared);
  const { groups } = statistics;
  const { main, oneOffs } = look.showsEveryBoard ? { main: groups, oneOffs: [] } : partOneOffs(groups);
  const advice = groups.length > 0 ? adviceLines(messages, statistics, look) : [messages.stats.noGames];
  const today =
    look.nowMs === undefined ? undefined : describeDay(messages, reportOnDay(statistics, look.nowMs));
  const mostPlayed = main.toSorted((a, b) => b.games.length - a.games.length).at(0);
  const hasChartsLeftOut =
    look.isSummary && mostPlayed !== undefined && mostPlayed.countedWins.length >= FEWEST_WINS_DRAWN;
  const sections = [
    advice,
    today ? [today.title, ...today.lines.flatMap((line) => indented(line, look.width))] : [],
    ...main.map((group) => groupLines(messages, group, look, group === mostPlayed)),
    oneOffLines(messages, oneOffs),
    hasChartsLeftOut
      ? wrap(messages.stats.time.forMore(`saper stats --level ${mostPlayed.stats.level}`), look.width)
      : [],
    describeFootnotes(messages, statistics).flatMap((note) => wrap(note, look.width)),
  ];
  const report = sections.flatMap((lines) => (lines.length > 0 ? ["", ...lines] : [])).slice(1);
  return look.height && report.length >= look.height ? [...report, "", ...advice] : report;
}

function adviceLines(
  messages: StatsMessages,
  { advice }: Statistics,
  { width, example = [] }: StatsLook,
): string[] {
  const say = messages.stats.advice;
  const { subject, pattern, text, detail } = describeAdvice(messages, advice);
  const command = pattern && say.command(`saper drill --pattern ${pattern}`);
  return [
    ...wrap(subject ? say.titled(say.title, subject) : say.title, width),
    ...[text, detail, ...example, command].flatMap((sentence) => (sentence ? indented(sentence, width) : [])),
  ];
}

function groupLines(
  messages: StatsMessages,
  report: GroupReport,
  { width, hasCharts, isSummary }: StatsLook,
  isMostPlayed: boolean,
): string[] {
  const margin = marginOf(messages);
  const room = width - margin;
  const trends = trendsOf(isSummary ? [] : report.countedWins).filter(
    ({ points }) => points.length >= FEWEST_WINS_DRAWN,
  );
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
    ...figureLines(messages, report, width).map(({ text }) => text),
    ...trends.flatMap((trend) => [
      ...labelled(messages.stats.figures[trend.figure], margin, wrap(describeTrend(messages, trend), room)),
      ...(isDrawn ? chartLines(trend) : []),
    ]),
    ...(isDrawn ? labelled("", margin, wrap(chartKey(messages, trends[0]), room)) : []),
    ...describeDifferences(messages, report).flatMap((note) => indented(note, width)),
    ...(isSummary && !isMostPlayed ? [] : timeLines(messages, report, width, !isSummary)),
  ];
}

/** Where the time of a group's wins goes, and how that has changed, each after an empty line. */
export function timeLines(
  messages: StatsMessages,
  report: GroupReport,
  width: number,
  withMonths = true,
): string[] {
  const labelWidth = Math.max(...Object.values(messages.report.timeParts).map(textWidth));
  const columns = Math.min(
    Math.floor((width - INDENT.length - labelWidth) / MONTH_WIDTH),
    MOST_MONTH_COLUMNS,
  );
  const tables = [
    describeTimeParts(messages, report),
    withMonths ? describeMonths(messages, report, Math.max(columns, 2)) : undefined,
  ];
  return tables.flatMap((times) => {
    if (!times) return [];
    const body = timeTableLines(times, width - INDENT.length).map((line) => INDENT + line);
    return ["", ...indented(times.title, width), ...body, ...indented(times.note, width)];
  });
}

/** A group's figures and its short lists, beside their labels. A line that names a pattern says which. */
export function figureLines(
  messages: StatsMessages,
  report: GroupReport,
  width: number,
): { readonly text: string; readonly pattern?: Pattern }[] {
  const margin = marginOf(messages);
  const room = width - margin;
  const figures = describeFigures(messages, report).flatMap(([label, text]) =>
    labelled(label, margin, wrap(text, room)),
  );
  const lists = describeTallies(messages, report).flatMap(([title, tallies]) => {
    const rows = tallies.map(({ text, name, detail = "" }) => [text, name, detail]);
    const aligned = table(rows, ["right"]);
    const fits = aligned.every((line) => textWidth(line) <= room);
    return tallies.flatMap(({ pattern, text, name, detail }, at) => {
      const stacked = [...wrap(`${text}  ${name}`, room), ...(detail ? indented(detail, room) : [])];
      const lines = fits ? [aligned[at]] : stacked;
      return labelled(at === 0 ? title : "", margin, lines).map((line) => ({ text: line, pattern }));
    });
  });
  return [...figures.map((text) => ({ text })), ...lists];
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
