// What each pattern costs a player, over many games. A review has already taken from each pause the time that
// the move's distance explains, at that game's own pace, so games on different devices can be added up.
import { type Findings, isCurrent } from "../review/verdict.js";
import { GRADES, type Pattern } from "../solver/proofs/proof.js";
import type { GameSummary, UnrankedReason } from "./record.js";

/** With fewer games, nothing is said. */
export const FEWEST_GAMES = 10;
/** With fewer games that have a pattern, its error cannot be told. */
const FEWEST_GAMES_WITH_PATTERN = 5;
const FEWEST_LOSSES = 3;
const PERIODS = 8;
/** Less than this in a game is not worth practising, however certain it is. */
const LEAST_MS_A_GAME = 50;
/** Reasons for not ranking a game that leave its pauses as they would have been. */
const UNAIDED: readonly UnrankedReason[] = ["imported", "seed", "given-board"];

const PATTERNS = Object.keys(GRADES) as Pattern[];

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
export type Advice = { readonly games: number } & (
  | { readonly kind: "too-few" }
  | { readonly kind: "nothing" }
  | ({ readonly kind: "time" } & CostAGame & TimeCost)
  | ({ readonly kind: "losses"; readonly losses: number } & CostAGame)
);

/** Costliest a game first. Empty where there are too few games to tell. */
export function timeCosts(games: readonly ReviewedGame[]): TimeCost[] {
  return measureTimes(timesOf(games)).map(({ pattern, perGame, extraMs, standardError }) => ({
    pattern,
    perGame,
    extraMs,
    standardError,
  }));
}

/** The pattern that costs the most seconds a game, in pauses or in lost games, if chance cannot explain it. */
export function adviceFor(games: readonly ReviewedGame[]): Advice {
  const times = timesOf(games);
  const slow = measureTimes(times)
    .filter(({ isCertain, msAGame }) => isCertain && msAGame >= LEAST_MS_A_GAME)
    .map((cost) => ({ ...cost, kind: "time" as const, games: times.length }));
  const [costliest] = [...slow, ...lossCosts(games)].sort((a, b) => b.msAGame - a.msAGame);
  return costliest ?? { kind: times.length < FEWEST_GAMES ? "too-few" : "nothing", games: times.length };
}

type PatternTimes = NonNullable<Findings["patternTimes"]>;

function timesOf(games: readonly ReviewedGame[]): PatternTimes[] {
  return games.flatMap(({ game, findings }) =>
    findings?.patternTimes && game.unranked.every((reason) => UNAIDED.includes(reason))
      ? [findings.patternTimes]
      : [],
  );
}

function measureTimes(games: readonly PatternTimes[]) {
  if (games.length < FEWEST_GAMES) return [];
  const costs = PATTERNS.flatMap((pattern) => {
    const seen = games.map((times) => times[pattern]).filter((time) => time !== undefined);
    if (seen.length < FEWEST_GAMES_WITH_PATTERN) return [];
    const totals = games.map((times) => times[pattern]?.[1] ?? 0);
    const occurrences = sum(seen.map((time) => time[0]));
    const extraMs = sum(totals) / occurrences;
    const standardError = errorOfSum(seen.map((time) => time[1] - time[0] * extraMs)) / occurrences;
    const isCertain = extraMs > errorsBeyondChance(seen.length - 1) * standardError;
    const perGame = occurrences / games.length;
    return { pattern, perGame, extraMs, standardError, isCertain, ...costAGame(totals) };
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
  return PATTERNS.flatMap((pattern) => {
    const isLostToIt = ({ findings }: ReviewedGame) => findings?.lossPattern === pattern;
    const losses = reviewed.filter(isLostToIt).length;
    if (losses < FEWEST_LOSSES) return [];
    const cost = costAGame(reviewed.map((each) => (isLostToIt(each) ? each.game.timeMs : 0)));
    return { kind: "losses" as const, games: reviewed.length, pattern, losses, ...cost };
  });
}

function costAGame(costsMs: readonly number[]): Omit<CostAGame, "pattern"> {
  const msAGame = sum(costsMs) / costsMs.length;
  return { msAGame, errorMs: errorOfSum(costsMs.map((ms) => ms - msAGame)) / costsMs.length };
}

/**
 * The standard error of a sum, from each game's deviation, in the order of play. The moves of a game share
 * its fit, so a game is one observation. A player's form drifts too, which makes neighbouring games alike,
 * so the error is also taken from a few long periods, and the larger of the two counts.
 */
function errorOfSum(deviations: readonly number[]): number {
  const errorFrom = (parts: readonly number[]) =>
    Math.sqrt((sum(parts.map((part) => part ** 2)) * parts.length) / (parts.length - 1));
  const periods = Array<number>(Math.min(PERIODS, deviations.length)).fill(0);
  for (const [at, deviation] of deviations.entries()) {
    periods[Math.floor((at * periods.length) / deviations.length)] += deviation;
  }
  return Math.max(errorFrom(deviations), errorFrom(periods));
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
