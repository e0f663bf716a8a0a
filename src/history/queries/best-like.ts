import type { Findings } from "../../review/verdict.js";
import type { GameSummary } from "../record.js";
import { groupKey } from "./groups.js";
import { countsForTimes, isCounted } from "./stats.js";
import { bestGameAt, bestGames, FEWEST_WINS, RECENT_GAMES, timedWins } from "./time-breakdown.js";

/**
 * What the player's best games would take on this game's board, if there are enough wins to tell.
 * `findingsOf` gives the reviews of some of the games, and makes those that are missing.
 */
export async function bestTimeLike(
  summary: GameSummary,
  all: readonly GameSummary[],
  findingsOf: (games: readonly GameSummary[]) => Promise<ReadonlyMap<string, Findings>>,
): Promise<ReturnType<typeof bestGameAt> | undefined> {
  const wins = winsLike(summary, all);
  if (wins.length === 0 || summary.bbbv === undefined) return undefined;
  const findings = await findingsOf(wins);
  const best = bestGames(timedWins(wins.map((game) => ({ game, findings: findings.get(game.id) }))));
  return best && bestGameAt(best, summary.bbbv);
}

/**
 * The recent wins that a game's time is set beside, oldest first. There are none unless it is a win of the
 * player's own.
 */
function winsLike(summary: GameSummary, all: readonly GameSummary[]): GameSummary[] {
  if (summary.result !== "won" || !isCounted(summary)) return [];
  const key = groupKey(summary);
  const wins = all.filter(
    (game) => groupKey(game) === key && game.bbbv !== undefined && countsForTimes({ game }),
  );
  return wins.length < FEWEST_WINS ? [] : wins.sort((a, b) => a.startedAt - b.startedAt).slice(-RECENT_GAMES);
}
