import { type GameSummary, isRanked } from "../record.js";
import { fasterFirst } from "./filter.js";
import { type GameGroup, Groups, groupKey } from "./groups.js";

/** How many games a list shows unless more are asked for. */
export const FIRST_SHOWN = 20;

export interface RankingGroup extends GameGroup {
  /** The ranked wins, fastest first. */
  readonly games: readonly GameSummary[];
  /** How many ranked wins there are, those past the limit too. */
  readonly total: number;
}

/** The ranked wins by level, then mode, then time. It keeps only the best `limit` of each group. */
export class Ranking {
  private readonly leaders: Groups<Leaders>;

  constructor(limit = Infinity) {
    this.leaders = new Groups(() => new Leaders(limit));
  }

  add(games: readonly GameSummary[]): this {
    for (const game of games) if (isRanked(game)) this.leaders.add(game);
    return this;
  }

  get groups(): RankingGroup[] {
    return this.leaders
      .sorted()
      .map(([group, leaders]) => ({ ...group, games: leaders.best(), total: leaders.total }));
  }
}

export function rank(games: readonly GameSummary[], limit?: number): RankingGroup[] {
  return new Ranking(limit).add(games).groups;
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

/** The fastest few of the wins pushed. One that cannot be among them is neither kept nor sorted. */
class Leaders {
  total = 0;
  private readonly limit: number;
  private wins: GameSummary[] = [];
  private toBeat?: GameSummary;

  constructor(limit: number) {
    this.limit = limit;
  }

  push(win: GameSummary): void {
    this.total++;
    if (this.toBeat && fasterFirst(win, this.toBeat) > 0) return;
    if (this.wins.push(win) < 2 * this.limit) return;
    this.wins = this.best();
    this.toBeat = this.wins.at(-1);
  }

  best(): GameSummary[] {
    return this.wins.sort(fasterFirst).slice(0, this.limit);
  }
}
