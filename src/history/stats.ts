import type { Findings, LossCause } from "../review/verdict.js";
import { type Group, groupGames } from "./groups.js";
import { type GameSummary, speedOf } from "./record.js";

const RECENT_TIMES = 50;

/** A figure that no game supports is undefined. */
export interface GroupStats extends Group {
  /** All but retries. */
  readonly games: number;
  /** Those of `games` that came from another program. */
  readonly imported: number;
  /** Among the games played here. */
  readonly wins: number;
  readonly winRate?: number;
  readonly currentStreak: number;
  readonly bestStreak: number;
  readonly bestTimeMs?: number;
  readonly medianTimeMs?: number;
  readonly bestBbbvPerSecond?: number;
  /** The latest wins that count for `bestTimeMs`, oldest first. */
  readonly recentTimesMs: readonly number[];
  readonly losses: Readonly<Record<LossCause | "unreviewed", number>>;
  /** The most often missed first. */
  readonly missed: readonly { readonly pattern: string; readonly count: number }[];
}

type FindingsById = ReadonlyMap<string, Findings>;

/** The figures of each level and mode. A retry goes over a game that has been counted, so it is left out. */
export function statistics(games: readonly GameSummary[], findings: FindingsById): GroupStats[] {
  const isCounted = ({ unranked }: GameSummary) => !unranked.includes("retry");
  return groupGames(games, isCounted, (): GameSummary[] => []).map(([group, members]) => {
    members.sort((a, b) => a.startedAt - b.startedAt);
    // People keep their wins and little else, so imports would flatter the win rate and the streaks.
    const played = members.filter(({ importedFrom }) => importedFrom === undefined);
    return {
      ...group,
      games: members.length,
      imported: members.length - played.length,
      ...winsAndStreaks(played),
      ...timesOf(members.filter(isFairWin)),
      losses: lossesByCause(members, findings),
      missed: missedPatterns(members, findings),
    };
  });
}

/** A ranked win, or one that would be if it had been played here. */
function isFairWin({ result, unranked }: GameSummary): boolean {
  return result === "won" && unranked.every((reason) => reason === "imported");
}

function winsAndStreaks(games: readonly GameSummary[]) {
  let wins = 0;
  let currentStreak = 0;
  let bestStreak = 0;
  for (const { result } of games) {
    if (result === "won") wins++;
    currentStreak = result === "won" ? currentStreak + 1 : 0;
    bestStreak = Math.max(bestStreak, currentStreak);
  }
  return { wins, winRate: games.length > 0 ? wins / games.length : undefined, currentStreak, bestStreak };
}

function timesOf(wins: readonly GameSummary[]) {
  const times = wins.map(({ timeMs }) => timeMs);
  const sorted = Float64Array.from(times).sort();
  const middle = (sorted.length - 1) / 2;
  const bestSpeed = wins.reduce((best, win) => Math.max(best, speedOf(win) ?? 0), 0);
  return {
    bestTimeMs: sorted.at(0),
    medianTimeMs:
      wins.length > 0 ? Math.round((sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2) : undefined,
    bestBbbvPerSecond: bestSpeed > 0 ? bestSpeed : undefined,
    recentTimesMs: times.slice(-RECENT_TIMES),
  };
}

function lossesByCause(games: readonly GameSummary[], findings: FindingsById): GroupStats["losses"] {
  const losses = { "forced-guess": 0, "needless-guess": 0, blunder: 0, unreviewed: 0 };
  for (const { id, result } of games) {
    if (result === "lost") losses[findings.get(id)?.lossCause ?? "unreviewed"]++;
  }
  return losses;
}

function missedPatterns(games: readonly GameSummary[], findings: FindingsById): GroupStats["missed"] {
  const counts = new Map<string, number>();
  for (const { id } of games) {
    for (const pattern of findings.get(id)?.missed ?? []) counts.set(pattern, (counts.get(pattern) ?? 0) + 1);
  }
  return Array.from(counts, ([pattern, count]) => ({ pattern, count })).sort(
    (a, b) => b.count - a.count || (a.pattern < b.pattern ? -1 : 1),
  );
}
