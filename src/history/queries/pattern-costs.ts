// What each pattern costs a player, over many games. A review has already taken from each pause the time that
// the move's distance explains, at that game's own pace, so games on different devices can be added up.
import type { Findings } from "../../review/verdict.js";
import { GRADES, type Pattern } from "../../solver/proofs/proof.js";
import type { GameSummary, UnrankedReason } from "../record.js";
import { CostSums, errorsBeyondChance } from "./cost-sums.js";

/** With fewer games, nothing is said. */
export const FEWEST_GAMES = 10;
/** With fewer games that have a pattern or a habit, its error cannot be told. */
export const FEWEST_GAMES_WITH_ANY = 5;

export interface ReviewedGame {
  readonly game: GameSummary;
  readonly findings?: Findings;
}

export interface TimeCost {
  readonly pattern: Pattern;
  /** How many times it comes up in a game. */
  readonly perGame: number;
  /** For one occurrence, beyond the time of moving there. */
  readonly extraMs: number;
  /** Of `extraMs`. */
  readonly standardError: number;
}

/** Costliest a game first. Empty where there are too few games to tell. The games are in the order of play. */
export function timeCosts(games: readonly ReviewedGame[]): TimeCost[] {
  return measurePatterns(games.filter(isTimed)).map(({ pattern, perGame, extraMs, standardError }) => ({
    pattern,
    perGame,
    extraMs,
    standardError,
  }));
}

/** Those costs that are likely to be real, as they are over twice their error. The advice asks for more. */
export function likelyCosts(costs: readonly TimeCost[]): TimeCost[] {
  return costs.filter(({ extraMs, standardError }) => extraMs > 2 * standardError);
}

/** Whether a game's pauses were measured, and were the player's own. */
export function isTimed({ game, findings }: ReviewedGame): boolean {
  return findings?.patternTimes !== undefined && game.unranked.every(isUnaided);
}

/** Whether a reason for not ranking a game leaves its pauses as they would have been. */
function isUnaided(reason: UnrankedReason): boolean {
  return reason === "imported" || reason === "seed" || reason === "given-board" || reason === "lesson";
}

export function measurePatterns(games: readonly ReviewedGame[]) {
  if (games.length < FEWEST_GAMES) return [];
  const sums = sumsForEachPattern(games.length);
  games.forEach(({ findings }, at) => {
    const times = findings?.patternTimes ?? {};
    for (const pattern in times) sums.get(pattern as Pattern)?.add(at, times[pattern][0], times[pattern][1]);
  });
  const costs = [...sums].flatMap(([pattern, sum]) => {
    if (sum.gamesWithAny < FEWEST_GAMES_WITH_ANY) return [];
    const { ms: extraMs, errorMs: standardError } = sum.perOccurrence;
    const { ms: msAGame, errorMs } = sum.perGame;
    const isCertain = extraMs > errorsBeyondChance(sum.gamesWithAny - 1) * standardError;
    const perGame = sum.occurrences / games.length;
    return { pattern, perGame, extraMs, standardError, isCertain, msAGame, errorMs };
  });
  return costs.sort((a, b) => b.msAGame - a.msAGame);
}

export function sumsForEachPattern(games: number): Map<Pattern, CostSums> {
  return new Map((Object.keys(GRADES) as Pattern[]).map((pattern) => [pattern, new CostSums(games)]));
}
