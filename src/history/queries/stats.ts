import { medianOfSorted } from "../../base/median.js";
import { type Findings, hasClicks, type LossCause } from "../../review/verdict.js";
import { GRADES, type Pattern } from "../../solver/proofs/proof.js";
import { type GameSummary, isGuest, isRankedOrImported, originOf, speedOf } from "../record.js";
import { adviceFor, type PracticeAdvice } from "./advice.js";
import { type GameGroup, groupGames } from "./groups.js";
import { likelyCosts, type ReviewedGame, type TimeCost, timeCosts } from "./pattern-costs.js";
import { type MeanTimePart, meanTimeParts, timedWins } from "./time-breakdown.js";

const RECENT_TIMES = 50;
/** Players compare their wins in the last hundred games. */
const LAST_GAMES = 100;
/** A custom board played less than this is a one-off, and is shown in full only where it crowds nothing out. */
const FEWEST_CUSTOM_GAMES = 10;
const MAX_CUSTOM_GROUPS = 3;

/** What `saper stats --json` gives for a group. A figure that no game supports is undefined. */
export interface GroupStats extends GameGroup {
  /** All but retries, the course's games and other people's games. */
  readonly games: number;
  /** Those of `games` that came from another program. */
  readonly imported: number;
  /** Among the games that were dealt here. */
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
  readonly timeCosts: readonly TimeCost[];
  /** They add up to the mean time of the wins that count for `bestTimeMs` and have their moves. */
  readonly timeParts: readonly MeanTimePart[];
}

export interface GroupReport {
  readonly stats: GroupStats;
  /** In the order of play. */
  readonly games: readonly ReviewedGame[];
  /** The wins that times, medians and charts are taken from. */
  readonly countedWins: readonly ReviewedGame[];
  /** The games on a board that the player brought, which count in no win rate. */
  readonly given: number;
  /** Of the latest games that were dealt here, up to a hundred. */
  readonly last: { readonly games: number; readonly wins: number };
  /** Those of the `timeCosts` that are unlikely to be chance. */
  readonly slowPatterns: readonly TimeCost[];
}

/** One group's games of one day. */
export interface DayReport {
  readonly group: GameGroup;
  readonly games: number;
  readonly wins: number;
  readonly playedMs: number;
  /** The fastest of the wins that count for times, and whether it is the group's best. */
  readonly best?: { readonly timeMs: number; readonly isPersonalBest: boolean };
}

export interface Statistics {
  readonly advice: PracticeAdvice;
  /** By level, then mode. Custom boards come last. */
  readonly groups: readonly GroupReport[];
  /** Games that the history lists and that count for nothing here. */
  readonly retries: number;
  readonly courseGames: number;
  readonly guests: number;
}

/** The figures of each level, mode and grade. A retry goes over a game that has been counted. */
export function statistics(all: readonly GameSummary[], findings: ReadonlyMap<string, Findings>): Statistics {
  const groups = groupGames(all, isCounted, (): GameSummary[] => []).map(([group, games]) => {
    games.sort((a, b) => a.startedAt - b.startedAt);
    return reportOn(
      group,
      games.map((game) => ({ game, findings: findings.get(game.id) })),
    );
  });
  const counted = ([] as ReviewedGame[]).concat(...groups.map(({ games }) => games));
  if (groups.length > 1) counted.sort((a, b) => a.game.startedAt - b.game.startedAt);
  const guests = all.filter(isGuest).length;
  const courseGames = all.filter((game) => isFromCourse(game) && !isGuest(game)).length;
  const retries = all.filter((game) => !isCounted(game) && !isGuest(game) && !isFromCourse(game)).length;
  return { advice: adviceFor(counted), groups, retries, courseGames, guests };
}

/** The groups that were played on the local day that `nowMs` lies in. */
export function reportOnDay({ groups }: Statistics, nowMs: number): DayReport[] {
  const start = new Date(nowMs).setHours(0, 0, 0, 0);
  const end = new Date(nowMs).setHours(24, 0, 0, 0);
  return groups.flatMap(({ stats, games: all }) => {
    const games = all.filter(({ game }) => game.startedAt >= start && game.startedAt < end);
    if (games.length === 0) return [];
    const timeMs = timesOf(games.filter(countsForTimes)).bestTimeMs;
    return {
      group: stats,
      games: games.length,
      wins: winsAndStreaks(games).wins,
      playedMs: games.reduce((sum, { game }) => sum + game.timeMs, 0),
      best: timeMs === undefined ? undefined : { timeMs, isPersonalBest: timeMs === stats.bestTimeMs },
    };
  });
}

/**
 * The patterns that are worth telling the player of, the most often missed first. Fast players guess beside a
 * one-number move on purpose, so such a move counts as missed only where that lost the game.
 */
export function notableMisses({ stats, games }: GroupReport): GroupStats["missed"] {
  const lossesBy = (pattern: string) =>
    games.filter(({ findings }) => findings?.lossPattern === pattern).length;
  return stats.missed
    .map(({ pattern, count }) => ({
      pattern,
      count: GRADES[pattern as Pattern] === 1 ? lossesBy(pattern) : count,
    }))
    .filter(({ count }) => count > 0)
    .sort((a, b) => b.count - a.count);
}

export function isCounted(game: GameSummary): boolean {
  return !isGuest(game) && !isFromCourse(game) && !game.unranked.includes("retry");
}

/** The player did not choose such a game, and the course takes its mistakes back. */
function isFromCourse(game: GameSummary): boolean {
  return game.unranked.includes("lesson");
}

/** The levels and the few custom boards that are played most, apart from the other custom boards. */
export function partOneOffs(groups: readonly GroupReport[]): { main: GroupReport[]; oneOffs: GroupReport[] } {
  const custom = groups.filter(({ stats }) => stats.level === "custom");
  const hasRoom = custom.length <= MAX_CUSTOM_GROUPS || custom.length === groups.length;
  const regular = custom
    .filter(({ games }) => hasRoom || games.length >= FEWEST_CUSTOM_GAMES)
    .sort((a, b) => b.games.length - a.games.length)
    .slice(0, MAX_CUSTOM_GROUPS);
  const isMain = (group: GroupReport) => group.stats.level !== "custom" || regular.includes(group);
  return { main: groups.filter(isMain), oneOffs: custom.filter((group) => !isMain(group)) };
}

function reportOn(group: GameGroup, games: readonly ReviewedGame[]): GroupReport {
  // People keep their wins and little else, so imports would flatter the win rate and the streaks.
  const played = games.filter(({ game }) => game.importedFrom === undefined);
  const dealt = played.filter(({ game }) => originOf(game) !== "given");
  const countedWins = games.filter(countsForTimes);
  const stats = {
    ...group,
    grade: group.grade,
    games: games.length,
    imported: games.length - played.length,
    ...winsAndStreaks(dealt),
    ...timesOf(countedWins),
    losses: lossesByCause(games),
    missed: missedPatterns(games),
    timeCosts: timeCosts(games),
    timeParts: meanTimeParts(timedWins(countedWins)),
  };
  const lastGames = dealt.slice(-LAST_GAMES);
  return {
    stats,
    games,
    countedWins,
    given: played.length - dealt.length,
    last: { games: lastGames.length, wins: winsAndStreaks(lastGames).wins },
    slowPatterns: likelyCosts(stats.timeCosts),
  };
}

/** Whether it is a win that counts for times. */
export function countsForTimes({ game }: ReviewedGame): boolean {
  return isRankedOrImported(game);
}

function winsAndStreaks(games: readonly ReviewedGame[]) {
  let wins = 0;
  let currentStreak = 0;
  let bestStreak = 0;
  for (const { game } of games) {
    if (game.result === "won") wins++;
    currentStreak = game.result === "won" ? currentStreak + 1 : 0;
    bestStreak = Math.max(bestStreak, currentStreak);
  }
  return { wins, winRate: games.length > 0 ? wins / games.length : undefined, currentStreak, bestStreak };
}

function timesOf(wins: readonly ReviewedGame[]) {
  const times = wins.map(({ game }) => game.timeMs);
  const sorted = new Float64Array(times).sort();
  const bestSpeed = wins.reduce((best, { game }) => Math.max(best, speedOf(game) ?? 0), 0);
  return {
    bestTimeMs: sorted.at(0),
    medianTimeMs: wins.length > 0 ? Math.round(medianOfSorted(sorted)) : undefined,
    bestBbbvPerSecond: bestSpeed > 0 ? bestSpeed : undefined,
    recentTimesMs: times.slice(-RECENT_TIMES),
  };
}

function lossesByCause(games: readonly ReviewedGame[]): GroupStats["losses"] {
  const losses = { "forced-guess": 0, "needless-guess": 0, blunder: 0, unreviewed: 0 };
  for (const { game, findings } of games) {
    if (game.result === "lost") losses[findings?.lossCause ?? "unreviewed"]++;
  }
  return losses;
}

function missedPatterns(games: readonly ReviewedGame[]): GroupStats["missed"] {
  const counts = new Map<string, number>();
  for (const { findings } of games) {
    // Release 1 called a move missed however far off it was.
    if (!findings || !hasClicks(findings)) continue;
    for (const pattern of findings.missed) counts.set(pattern, (counts.get(pattern) ?? 0) + 1);
  }
  return Array.from(counts, ([pattern, count]) => ({ pattern, count })).sort(
    (a, b) => b.count - a.count || (a.pattern < b.pattern ? -1 : 1),
  );
}
