import { printable } from "../base/text.js";
import type { GroupStats } from "../history/stats.js";
import type { Messages } from "./en/index.js";

const PATTERNS_NAMED = 3;

export interface Tally {
  readonly name: string;
  readonly count: number;
}

/** A group's figures, each with its label. Those that no game supports are left out. */
export function describeFigures(
  { stats, words }: Messages,
  group: GroupStats,
): [label: string, text: string][] {
  const { games, imported, wins, winRate, bestTimeMs, medianTimeMs, bestBbbvPerSecond } = group;
  const { labels } = stats;
  const figures: [string, string][] = [
    [labels.games, imported > 0 ? stats.withImported(games, imported) : String(games)],
  ];
  if (winRate !== undefined) {
    figures.push(
      [labels.winRate, stats.winRate(words.percent(winRate), wins, games - imported)],
      [labels.currentStreak, String(group.currentStreak)],
      [labels.bestStreak, String(group.bestStreak)],
    );
  }
  if (bestTimeMs !== undefined) figures.push([labels.bestTime, words.seconds(bestTimeMs)]);
  if (medianTimeMs !== undefined) figures.push([labels.medianTime, words.seconds(medianTimeMs)]);
  if (bestBbbvPerSecond !== undefined) figures.push([labels.bestSpeed, words.decimal(bestBbbvPerSecond)]);
  return figures;
}

/** The causes that lost any game, the commonest first. */
export function describeLosses({ stats, words }: Messages, { losses }: GroupStats): Tally[] {
  const causes = (["forced-guess", "needless-guess", "blunder"] as const)
    .map((cause) => ({ name: words.verdicts[cause], count: losses[cause] }))
    .sort((a, b) => b.count - a.count);
  return [...causes, { name: stats.unreviewed, count: losses.unreviewed }].filter(({ count }) => count > 0);
}

/** The patterns missed most. One that this release does not know keeps its stored name. */
export function describeMissed(messages: Messages, { missed }: GroupStats): Tally[] {
  const names = new Map<string, string>(Object.entries(messages.proofs.patterns));
  return missed
    .slice(0, PATTERNS_NAMED)
    .map(({ pattern, count }) => ({ name: names.get(pattern) ?? printable(pattern), count }));
}
