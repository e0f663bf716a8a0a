import { type Level, levelOf } from "../board/levels.js";
import { type Group, groupGames, groupKey } from "./groups.js";
import { type GameSummary, isRanked } from "./record.js";

export interface RankingGroup extends Group {
  /** The ranked wins, fastest first. */
  readonly games: readonly GameSummary[];
  /** How many ranked wins there are, those past the limit too. */
  readonly total: number;
}

/** Which games to show. */
export interface Selection {
  readonly level?: Level | "custom";
  readonly limit?: number;
}

/** The ranked wins by level, then mode, then time. The limit holds for each group. */
export function rank(games: readonly GameSummary[], { level, limit }: Selection = {}): RankingGroup[] {
  return groupGames(games.filter(isRanked))
    .filter(([group]) => level === undefined || group.level === level)
    .map(([group, wins]) => ({ ...group, games: firstOf(wins, fasterFirst, limit), total: wins.length }));
}

/** Games of every kind, the latest first. */
export function newestFirst(games: readonly GameSummary[], { level, limit }: Selection = {}): GameSummary[] {
  const chosen = games.filter((game) => level === undefined || levelOf(game) === level);
  return firstOf(chosen.reverse(), (a, b) => b.startedAt - a.startedAt, limit);
}

/** A ranked win's place in its group, whether or not `games` holds it yet. */
export function placeOf(
  games: readonly GameSummary[],
  game: GameSummary,
): { place: number; of: number } | undefined {
  if (!isRanked(game)) return undefined;
  const key = groupKey(game);
  const rivals = games.filter((other) => isRanked(other) && groupKey(other) === key && other.id !== game.id);
  return { place: rivals.filter((rival) => fasterFirst(rival, game) < 0).length + 1, of: rivals.length + 1 };
}

/** Of equal times, the one that was set first stays ahead. */
function fasterFirst(a: GameSummary, b: GameSummary): number {
  return a.timeMs - b.timeMs || a.startedAt - b.startedAt || (a.id < b.id ? -1 : 1);
}

/** The start of the sorted list, without sorting the items that cannot reach it. */
function firstOf<T>(items: readonly T[], compare: (a: T, b: T) => number, limit = Infinity): T[] {
  let leaders: T[] = [];
  let toBeat: T | undefined;
  for (const item of items) {
    if (toBeat !== undefined && compare(item, toBeat) >= 0) continue;
    if (leaders.push(item) < 2 * limit) continue;
    leaders = leaders.sort(compare).slice(0, limit);
    toBeat = leaders.at(-1);
  }
  return leaders.sort(compare).slice(0, limit);
}
