import { printable } from "../base/text.js";
import { FEWEST_GAMES, type PatternAdvice } from "../history/queries/pattern-costs.js";
import { type GroupReport, isFairWin, type Statistics } from "../history/queries/stats.js";
import type { Trend, TrendFigure, TrendPoint } from "../history/queries/trend.js";
import { CATALOGUES } from "../i18n/catalogues.js";
import type { Catalogues } from "../i18n/en/all.js";
import type { Messages } from "../i18n/en/index.js";
import { GRADES, type Pattern } from "../solver/proofs/proof.js";
import { localDateTime } from "./history.js";

export type StatsMessages = Messages & { readonly stats: Catalogues["stats"] };

/** The messages with the words of Statistics, which load only with this file. */
export function withStatsWords(messages: Messages): StatsMessages {
  return { ...messages, stats: CATALOGUES[messages.words.language].stats };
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
  /** What to practise, if anything. */
  readonly pattern?: Pattern;
  readonly text: string;
  readonly detail?: string;
}

export function describeAdvice({ stats, words }: StatsMessages, advice: PatternAdvice): AdviceText {
  const say = stats.advice;
  if (advice.kind === "too-few") return { text: say.tooFew(advice.games, FEWEST_GAMES) };
  if (advice.kind === "nothing") return { text: say.nothing(advice.games) };
  const { pattern, games } = advice;
  const seconds = `${words.decimal(advice.msAGame / 1000)} ± ${words.decimal(advice.errorMs / 1000)}`;
  if (advice.kind === "losses") {
    return { pattern, text: say.losses(advice.losses, games), detail: say.lossesDetail(seconds) };
  }
  const detail = say.timeDetail(words.decimal(advice.perGame), Math.round(advice.extraMs), games);
  return { pattern, text: say.time(seconds), detail };
}

/** A group's figures, each with its label. Those that no game supports are left out. */
export function describeFigures(
  { stats, words }: StatsMessages,
  { stats: group, given }: GroupReport,
): [label: string, text: string][] {
  const { games, imported, wins, winRate, bestTimeMs, medianTimeMs, bestBbbvPerSecond } = group;
  const { labels } = stats;
  const figures: [string, string][] = [
    [labels.games, imported + given > 0 ? stats.among(games, imported, given) : String(games)],
  ];
  if (winRate !== undefined) {
    figures.push(
      [labels.winRate, stats.winRate(words.percent(winRate), wins, games - imported - given)],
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
  const { stats, games, fairWins, given } = report;
  const unfair = games.filter((each) => each.game.result === "won" && !isFairWin(each));
  const reasons = [...new Set(unfair.flatMap(({ game }) => game.unranked))]
    .filter((reason) => reason !== "imported")
    .map((reason) => history.reasons[reason]);
  const best = fairWins.filter(({ game }) => game.timeMs === stats.bestTimeMs);
  return [
    stats.winRate !== undefined && stats.imported + given > 0 && notes.dealtOnly,
    best.length > 0 && best.every(({ game }) => game.unranked.length > 0) && notes.importedBest,
    unfair.length > 0 && notes.unfairWins(unfair.length, reasons),
  ].filter((note) => note !== false);
}

export function describeLeftOut(
  { stats }: StatsMessages,
  { retries, guests }: Statistics,
): string | undefined {
  return retries + guests > 0 ? stats.notes.leftOut(retries, guests) : undefined;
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

function slowPatterns({ stats, words, proofs }: StatsMessages, report: GroupReport): CountedItem[] {
  return report.stats.timeCosts
    .filter(({ extraMs, standardError }) => extraMs > 2 * standardError)
    .slice(0, PATTERNS_NAMED)
    .map(({ pattern, perGame, extraMs, standardError }) => ({
      name: proofs.patterns[pattern],
      pattern,
      amount: perGame * extraMs,
      text: stats.secondsAGame(words.decimal((perGame * extraMs) / 1000)),
      detail: stats.occurrences(
        words.decimal(perGame),
        `${Math.round(extraMs)} ± ${Math.ceil(standardError)}`,
      ),
    }));
}

function lossCauses({ stats, words }: StatsMessages, { stats: { losses } }: GroupReport): CountedItem[] {
  const causes = (["forced-guess", "needless-guess", "blunder"] as const)
    .map((cause) => counting(words.verdicts[cause], losses[cause]))
    .sort((a, b) => b.amount - a.amount);
  return [...causes, counting(stats.unreviewed, losses.unreviewed)].filter(({ amount }) => amount > 0);
}

/**
 * Fast players guess beside a one-clue move on purpose, so such a move counts as missed only where that lost
 * the game. A pattern that this release does not know keeps its stored name.
 */
function missedPatterns({ proofs }: StatsMessages, { stats, games }: GroupReport): CountedItem[] {
  const tallies = stats.missed.map(({ pattern: name, count }) => {
    if (!Object.hasOwn(GRADES, name)) return counting(printable(name), count);
    const pattern = name as Pattern;
    const losses = () => games.filter(({ findings }) => findings?.lossPattern === pattern).length;
    return { ...counting(proofs.patterns[pattern], GRADES[pattern] === 1 ? losses() : count), pattern };
  });
  return tallies
    .filter(({ amount }) => amount > 0)
    .sort((a, b) => b.amount - a.amount)
    .slice(0, PATTERNS_NAMED);
}

function counting(name: string, count: number): CountedItem {
  return { name, amount: count, text: String(count) };
}

export function describeValue({ words }: StatsMessages, figure: TrendFigure, value: number): string {
  if (figure === "time") return words.seconds(value);
  return figure === "speed" ? words.decimal(value) : `${Math.round(value * 100)}%`;
}

/** What a chart shows, for those who do not see it. */
export function describeTrend(messages: StatsMessages, { figure, points, window }: Trend): string {
  const text = (value: number) => describeValue(messages, figure, value);
  // With few wins, the first full window would be the last one too.
  const first = points[Math.min(window, points.length >> 1) - 1];
  const best = points.findLast(({ isBest }) => isBest) ?? first;
  const last = points[points.length - 1];
  return messages.stats.chart.summary(
    text(first.median),
    text(last.median),
    text(best.value),
    localDate(best.game.startedAt),
  );
}

/** One win on a chart. */
export function describePoint(messages: StatsMessages, figure: TrendFigure, point: TrendPoint): string {
  const [value, median] = [point.value, point.median].map((each) => describeValue(messages, figure, each));
  return messages.stats.chart.point(localDateTime(point.game.startedAt), value, median, point.isBest);
}

export function localDate(ms: number): string {
  return localDateTime(ms).split(" ")[0];
}
