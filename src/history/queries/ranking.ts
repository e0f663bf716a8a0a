import { type GameSummary, isRanked, isRankedOrImported } from "../record.js";
import { betterFirst, fasterFirst, figureOf, type ListedGame, type WinOrder } from "./filter.js";
import { type GameGroup, Groups, groupKey } from "./groups.js";

/** How many games a list shows unless more are asked for. */
export const FIRST_SHOWN = 20;

export interface RankingGroup extends GameGroup {
  /** The ranked wins, the best first. */
  readonly games: readonly ListedGame[];
  /** How many ranked wins there are, those past the limit too. */
  readonly total: number;
}

/** How wins are ranked. By default it is by time, among the games that were played here. */
export interface RankingRules {
  readonly by?: WinOrder;
  readonly imported?: boolean;
}

/** The ranked wins by level, then mode, then their figure. It keeps only the best `limit` of each group. */
export class Ranking {
  private readonly leaders: Groups<Leaders>;
  private readonly takesPart: (game: ListedGame) => boolean;

  constructor(limit = Infinity, { by = "time", imported = false }: RankingRules = {}) {
    const counts = imported ? isRankedOrImported : isRanked;
    this.leaders = new Groups(() => new Leaders(limit, betterFirst(by)));
    this.takesPart = (game) => counts(game) && figureOf(game, by) !== undefined;
  }

  add(games: readonly ListedGame[]): this {
    for (const game of games) if (this.takesPart(game)) this.leaders.add(game);
    return this;
  }

  get groups(): RankingGroup[] {
    return this.leaders
      .sorted()
      .map(([group, leaders]) => ({ ...group, games: leaders.best(), total: leaders.total }));
  }
}

export function rank(games: readonly ListedGame[], limit?: number, rules?: RankingRules): RankingGroup[] {
  return new Ranking(limit, rules).add(games).groups;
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

/** The best few of the wins pushed. One that cannot be among them is neither kept nor sorted. */
class Leaders {
  total = 0;
  private readonly limit: number;
  private readonly compare: (a: ListedGame, b: ListedGame) => number;
  private wins: GameSummary[] = [];
  private toBeat?: GameSummary;

  constructor(limit: number, compare: (a: ListedGame, b: ListedGame) => number) {
    this.limit = limit;
    this.compare = compare;
  }

  push(win: GameSummary): void {
    this.total++;
    if (this.toBeat && this.compare(win, this.toBeat) > 0) return;
    this.wins.push(win);
    if (this.wins.length < 2 * this.limit) return;
    this.wins = this.best();
    this.toBeat = this.wins.at(-1);
  }

  best(): GameSummary[] {
    return this.wins.sort(this.compare).slice(0, this.limit);
  }
}
