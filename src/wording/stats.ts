import { printable } from "../base/text.js";
import type { PracticeAdvice } from "../history/queries/advice.js";
import { FEWEST_GAMES } from "../history/queries/pattern-costs.js";
import {
  countsForTimes,
  type DayReport,
  type GroupReport,
  notableMisses,
  type Statistics,
} from "../history/queries/stats.js";
import { bestGames, meanWin, periodsOf, RECENT_GAMES, timedWins } from "../history/queries/time-breakdown.js";
import type { Trend, TrendFigure, TrendPoint } from "../history/queries/trend.js";
import { cataloguesOf } from "../i18n/catalogues.js";
import type { Catalogues } from "../i18n/en/all.js";
import type { Messages } from "../i18n/en/index.js";
import { GRADES, type Pattern } from "../solver/proofs/proof.js";
import { describeDate, describeGroup, localDate } from "./history.js";
import { type TimeTable, timeRows } from "./time-table.js";

export type StatsMessages = Messages & Pick<Catalogues, "stats" | "report" | "history">;

/** The messages with the words of Statistics, which load only with this file. */
export function withStatsWords(messages: Messages): StatsMessages {
  const { stats, report, history } = cataloguesOf(messages);
  return { ...messages, stats, report, history };
}

const PATTERNS_NAMED = 3;

/** A line of a short list, such as the causes of losses. */
export interface CountedItem {
  readonly name: string;
  /** The pattern that `name` names, if it is one. */
  readonly pattern?: Pattern;
  /** For the length of a bar. */
  readonly amount: number;
  readonly text: string;
  readonly detail?: string;
}

export interface AdviceText {
  /** The name of the pattern or the habit, if there is one to work on. */
  readonly subject?: string;
  /** What to practise, if anything. */
  readonly pattern?: Pattern;
  readonly text: string;
  readonly detail?: string;
}

export function describeAdvice(messages: StatsMessages, advice: PracticeAdvice): AdviceText {
  const { stats, report, proofs } = messages;
  const say = stats.advice;
  if (advice.kind === "too-few") return { text: say.tooFew(FEWEST_GAMES - advice.games) };
  if (advice.kind === "nothing") return { text: say.nothing(advice.games) };
  const cost = describeShortTime(messages, advice.msAGame);
  if (advice.kind === "habit") {
    const { name, tip } = say.habits[advice.habit];
    const { perGame } = advice;
    const each = report.tenths(advice.msAGame / perGame);
    const often = stats.occurrences(describeFrequency(messages, perGame), each);
    return {
      subject: name,
      text: say.joined([say.gain(cost), tip]),
      detail: say.sentence(often),
    };
  }
  const { pattern } = advice;
  const subject = proofs.named(proofs.patterns[pattern]);
  if (advice.kind === "losses") {
    return {
      subject,
      pattern,
      text: say.losses(advice.losses, advice.games),
      detail: say.lossesDetail(cost),
    };
  }
  const extra = describeShortTime(messages, advice.extraMs);
  const detail = say.patternDetail(describeFrequency(messages, advice.perGame), extra);
  return { subject, pattern, text: say.gain(cost), detail };
}

/** How often something happens in a game, rounded to what a person would say. */
function describeFrequency({ stats: { often } }: StatsMessages, perGame: number): string {
  const gamesForOne = Math.round(1 / perGame);
  return gamesForOne > 1 ? often.oneGameIn(gamesForOne) : often.timesAGame(Math.round(perGame));
}

/** In tenths of a second, and never as no time at all. */
function describeShortTime({ report }: StatsMessages, ms: number): string {
  return report.tenths(Math.max(ms, 100));
}

/** A heading with the whole day, and a line for each kind of board. Undefined if nothing was played. */
export function describeDay(messages: StatsMessages, day: readonly DayReport[]) {
  if (day.length === 0) return undefined;
  const { stats, words } = messages;
  const games = day.reduce((sum, each) => sum + each.games, 0);
  const playedMs = day.reduce((sum, each) => sum + each.playedMs, 0);
  return {
    title: stats.today.title(games, Math.max(Math.round(playedMs / 60_000), 1)),
    lines: day.map(({ group, games, wins, best }) =>
      stats.today.line(
        describeGroup(messages, group),
        wins,
        games,
        best && words.seconds(best.timeMs),
        best?.isPersonalBest === true,
      ),
    ),
  };
}

/** The average win beside the player's best games. Undefined where there are too few wins. */
export function describeTimeParts(
  messages: StatsMessages,
  { countedWins }: GroupReport,
): TimeTable | undefined {
  const { stats, report } = messages;
  const wins = timedWins(countedWins);
  const best = bestGames(wins);
  if (!best) return undefined;
  const all = meanWin(wins);
  const recent = wins.length > RECENT_GAMES ? [meanWin(wins.slice(-RECENT_GAMES))] : [];
  const means = [all, ...recent, best];
  const rows = timeRows(report, means, (part) => describeCount(messages, all.partCounts[part]));
  const { title, average, latest, bestMethod } = stats.time;
  const { count, best: bestHeading } = report.timeColumns;
  const headings = [count, average, ...recent.map(({ wins }) => latest(wins)), bestHeading];
  const note = stats.advice.joined([
    report.timeMethod,
    bestMethod(best.wins, Math.min(wins.length, RECENT_GAMES)),
  ]);
  return { title, headings, rows, times: means, note };
}

/** The same parts over the months, in at most so many columns. Undefined where there is nothing to compare. */
export function describeMonths(
  messages: StatsMessages,
  report: GroupReport,
  columns: number,
): TimeTable | undefined {
  const { months, monthsNote, wins } = messages.stats.time;
  if (report.stats.timeParts.length === 0) return undefined;
  const means = periodsOf(timedWins(report.countedWins), columns);
  if (means.length < 2) return undefined;
  const headings = means.map(({ firstMonth }) => {
    const month = String((firstMonth % 12) + 1).padStart(2, "0");
    return `${Math.floor(firstMonth / 12)}-${month}`;
  });
  const winsRow = { label: wins, cells: means.map((mean) => String(mean.wins)) };
  const rows = [winsRow, ...timeRows(messages.report, means)];
  return { title: months, headings, rows, times: means, note: monthsNote };
}

function describeCount({ stats }: StatsMessages, count: number): string {
  return count >= 10 || count === 0 ? String(Math.round(count)) : stats.time.fewCount(count);
}

/** A group's figures, each with its label. Those that no game supports are left out. */
export function describeFigures(
  { stats, words }: StatsMessages,
  { stats: group, given, last }: GroupReport,
): [label: string, text: string][] {
  const { games, imported, wins, winRate, bestTimeMs, medianTimeMs, bestBbbvPerSecond } = group;
  const { labels } = stats;
  const figures: [string, string][] = [
    [labels.games, imported + given > 0 ? stats.among(games, imported, given) : String(games)],
  ];
  if (winRate !== undefined) {
    const lastGames: [string, string] = [labels.lastGames, stats.won(last.wins)];
    figures.push(
      [labels.winRate, stats.winRate(words.percent(winRate), wins, games - imported - given)],
      // Until there are more games than these, it would only repeat the win rate.
      ...(last.games < games - imported - given ? [lastGames] : []),
      [labels.currentStreak, String(group.currentStreak)],
      [labels.bestStreak, String(group.bestStreak)],
    );
  }
  if (bestTimeMs !== undefined) figures.push([labels.bestTime, words.seconds(bestTimeMs)]);
  if (medianTimeMs !== undefined) figures.push([labels.medianTime, words.seconds(medianTimeMs)]);
  if (bestBbbvPerSecond !== undefined) figures.push([labels.bestSpeed, words.decimal(bestBbbvPerSecond)]);
  return figures;
}

/** Why a group's figures differ from what the history and the ranking show. */
export function describeDifferences(
  { stats: { notes }, history }: StatsMessages,
  report: GroupReport,
): string[] {
  const { stats, games, countedWins, given } = report;
  const uncounted = games.filter((each) => each.game.result === "won" && !countsForTimes(each));
  const reasons = [...new Set(uncounted.flatMap(({ game }) => game.unranked))]
    .filter((reason) => reason !== "imported")
    .map((reason) => history.reasons[reason]);
  const best = countedWins.filter(({ game }) => game.timeMs === stats.bestTimeMs);
  return [
    stats.winRate !== undefined && stats.imported + given > 0 && notes.dealtOnly,
    best.length > 0 && best.every(({ game }) => game.unranked.length > 0) && notes.importedBest,
    uncounted.length > 0 && notes.unfairWins(uncounted.length, reasons),
  ].filter((note) => note !== false);
}

/** What stands under all the groups: what their speed means, and which games are not counted. */
export function describeFootnotes({ stats, history }: StatsMessages, statistics: Statistics): string[] {
  const { groups, retries, courseGames, guests } = statistics;
  const showsSpeed = groups.some((group) => group.stats.bestBbbvPerSecond !== undefined);
  return [
    ...(showsSpeed ? [history.speedMeaning] : []),
    ...(retries + courseGames + guests > 0 ? [stats.notes.leftOut(retries, courseGames, guests)] : []),
  ];
}

/** A custom board that is not shown in full. */
export function describeOneOff({ stats, words }: StatsMessages, { stats: group }: GroupReport): string {
  return stats.oneOffs.summary(
    group.games,
    group.bestTimeMs === undefined ? undefined : words.seconds(group.bestTimeMs),
  );
}

/** The slow patterns, the causes of losses and the patterns missed. An empty list is left out. */
export function describeTallies(
  messages: StatsMessages,
  report: GroupReport,
): [title: string, tallies: CountedItem[]][] {
  const { labels } = messages.stats;
  const lists: [string, CountedItem[]][] = [
    [labels.slow, slowPatterns(messages, report)],
    [labels.losses, lossCauses(messages, report)],
    [labels.missed, missedPatterns(messages, report)],
  ];
  return lists.filter(([, tallies]) => tallies.length > 0);
}

function slowPatterns(messages: StatsMessages, report: GroupReport): CountedItem[] {
  const { stats, proofs } = messages;
  return report.slowPatterns.slice(0, PATTERNS_NAMED).map(({ pattern, perGame, extraMs }) => ({
    name: proofs.named(proofs.patterns[pattern]),
    pattern,
    amount: perGame * extraMs,
    text: stats.aGame(describeShortTime(messages, perGame * extraMs)),
    detail: stats.occurrences(describeFrequency(messages, perGame), describeShortTime(messages, extraMs)),
  }));
}

function lossCauses(messages: StatsMessages, { stats: { losses } }: GroupReport): CountedItem[] {
  const { stats } = messages;
  const causes = (["forced-guess", "needless-guess", "blunder"] as const)
    .map((cause) => counting(messages, stats.lossCauses[cause], losses[cause]))
    .sort((a, b) => b.amount - a.amount);
  return [...causes, counting(messages, stats.unreviewed, losses.unreviewed)].filter(
    ({ amount }) => amount > 0,
  );
}

/** A pattern that this release does not know keeps its stored name. */
function missedPatterns(messages: StatsMessages, report: GroupReport): CountedItem[] {
  const { proofs } = messages;
  return notableMisses(report)
    .slice(0, PATTERNS_NAMED)
    .map(({ pattern: name, count }) => {
      if (!Object.hasOwn(GRADES, name)) return counting(messages, printable(name), count);
      const pattern = name as Pattern;
      return { ...counting(messages, proofs.named(proofs.patterns[pattern]), count), pattern };
    });
}

function counting({ stats }: StatsMessages, name: string, count: number): CountedItem {
  return { name, amount: count, text: stats.times(count) };
}

export function describeValue({ words }: StatsMessages, figure: TrendFigure, value: number): string {
  if (figure === "time") return words.seconds(value);
  return figure === "speed" ? words.decimal(value) : `${Math.round(value * 100)}%`;
}

/** What a chart shows, for those who do not see it. */
export function describeTrend(messages: StatsMessages, { figure, points, window }: Trend): string {
  const text = (value: number) => describeValue(messages, figure, value);
  const { chart, advice } = messages.stats;
  const best = points.findLast(({ isBest }) => isBest) ?? points[0];
  const bestWin = chart.bestWin(text(best.value), describeDate(messages, best.game, localDate));
  // With fewer wins, the first ones and the last ones would overlap.
  if (points.length < 2 * window) return bestWin;
  const [first, last] = [points[window - 1], points[points.length - 1]];
  return advice.joined([chart.change(window, text(first.median), text(last.median)), bestWin]);
}

/** One win on a chart. */
export function describePoint(messages: StatsMessages, figure: TrendFigure, point: TrendPoint): string {
  const [value, median] = [point.value, point.median].map((each) => describeValue(messages, figure, each));
  return messages.stats.chart.point(describeDate(messages, point.game), value, median, point.isBest);
}
