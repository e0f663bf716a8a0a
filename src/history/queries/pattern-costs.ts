// What each pattern costs a player, over many games. A review has already taken from each pause the time that
// the move's distance explains, at that game's own pace, so games on different devices can be added up.
import { type Findings, isCurrent } from "../../review/verdict.js";
import { GRADES, type Pattern } from "../../solver/proofs/proof.js";
import type { GameSummary, UnrankedReason } from "../record.js";
import { CostSums } from "./cost-sums.js";

/** With fewer games, nothing is said. */
export const FEWEST_GAMES = 10;
/** With fewer games that have a pattern, its error cannot be told. */
const FEWEST_GAMES_WITH_PATTERN = 5;
const FEWEST_LOSSES = 3;
/** Less than this in a game is not worth practising, however certain it is. */
const LEAST_MS_A_GAME = 50;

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

interface CostAGame {
  readonly pattern: Pattern;
  readonly msAGame: number;
  /** The standard error of `msAGame`. */
  readonly errorMs: number;
}

/** The one thing to work on, judged on so many `games`. A loss costs the time that the lost game took. */
export type PatternAdvice = { readonly games: number } & (
  | { readonly kind: "too-few" }
  | { readonly kind: "nothing" }
  | ({ readonly kind: "time" } & CostAGame & TimeCost)
  | ({ readonly kind: "losses"; readonly losses: number } & CostAGame)
);

/** Costliest a game first. Empty where there are too few games to tell. The games are in the order of play. */
export function timeCosts(games: readonly ReviewedGame[]): TimeCost[] {
  return measureTimes(games.filter(isTimed)).map(({ pattern, perGame, extraMs, standardError }) => ({
    pattern,
    perGame,
    extraMs,
    standardError,
  }));
}

/** The pattern that costs the most seconds a game, in pauses or in lost games, if chance cannot explain it. */
export function adviceFor(games: readonly ReviewedGame[]): PatternAdvice {
  const timed = games.filter(isTimed);
  const slow = measureTimes(timed)
    .filter(({ isCertain, msAGame }) => isCertain && msAGame >= LEAST_MS_A_GAME)
    .map((cost) => ({ ...cost, kind: "time" as const, games: timed.length }));
  const [costliest] = [...slow, ...lossCosts(games)].sort((a, b) => b.msAGame - a.msAGame);
  return costliest ?? { kind: timed.length < FEWEST_GAMES ? "too-few" : "nothing", games: timed.length };
}

function isTimed({ game, findings }: ReviewedGame): boolean {
  return findings?.patternTimes !== undefined && game.unranked.every(isUnaided);
}

/** Whether a reason for not ranking a game leaves its pauses as they would have been. */
function isUnaided(reason: UnrankedReason): boolean {
  return reason === "imported" || reason === "seed" || reason === "given-board";
}

function measureTimes(games: readonly ReviewedGame[]) {
  if (games.length < FEWEST_GAMES) return [];
  const sums = sumsForEachPattern(games.length);
  games.forEach(({ findings }, at) => {
    const times = findings?.patternTimes ?? {};
    for (const pattern in times) sums.get(pattern as Pattern)?.add(at, times[pattern][0], times[pattern][1]);
  });
  const costs = [...sums].flatMap(([pattern, sum]) => {
    if (sum.gamesWithAny < FEWEST_GAMES_WITH_PATTERN) return [];
    const { ms: extraMs, errorMs: standardError } = sum.perOccurrence;
    const { ms: msAGame, errorMs } = sum.perGame;
    const isCertain = extraMs > errorsBeyondChance(sum.gamesWithAny - 1) * standardError;
    const perGame = sum.occurrences / games.length;
    return { pattern, perGame, extraMs, standardError, isCertain, msAGame, errorMs };
  });
  return costs.sort((a, b) => b.msAGame - a.msAGame);
}

/**
 * How many standard errors chance passes once in 740 tries: three for many games, and more for few. It is
 * strict because a dozen patterns are tried. The terms are the series for a quantile of Student's t.
 */
function errorsBeyondChance(degreesOfFreedom: number): number {
  return 3 + 7.5 / degreesOfFreedom + 17.25 / degreesOfFreedom ** 2;
}

function lossCosts(games: readonly ReviewedGame[]) {
  const reviewed = games.filter(({ findings }) => findings && isCurrent(findings));
  if (reviewed.length < FEWEST_GAMES) return [];
  const sums = sumsForEachPattern(reviewed.length);
  reviewed.forEach(({ game, findings }, at) => {
    sums.get(findings?.lossPattern as Pattern)?.add(at, 1, game.timeMs);
  });
  return [...sums].flatMap(([pattern, { occurrences: losses, perGame }]) => {
    const cost = { pattern, losses, msAGame: perGame.ms, errorMs: perGame.errorMs };
    return losses < FEWEST_LOSSES ? [] : { ...cost, kind: "losses" as const, games: reviewed.length };
  });
}

function sumsForEachPattern(games: number): Map<Pattern, CostSums> {
  return new Map((Object.keys(GRADES) as Pattern[]).map((pattern) => [pattern, new CostSums(games)]));
}
