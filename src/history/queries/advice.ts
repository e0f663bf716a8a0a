// The one thing to work on. Every candidate is time that the player's own ordinary moves show to be avoidable,
// so none is measured against par or another player. The largest is named, if chance cannot explain it.
import { HABITS, type Habit } from "../../review/time-parts.js";
import { hasClicks } from "../../review/verdict.js";
import type { Pattern } from "../../solver/proofs/proof.js";
import type { GameSummary } from "../record.js";
import { CostSums, errorsBeyondChance } from "./cost-sums.js";
import {
  FEWEST_GAMES,
  FEWEST_GAMES_WITH_ANY,
  isTimed,
  measurePatterns,
  type ReviewedGame,
  sumsForEachPattern,
} from "./pattern-costs.js";
import { RECENT_GAMES } from "./time-breakdown.js";

const FEWEST_LOSSES = 3;
/** A pattern that costs less than this in a game is not worth practising, however certain it is. */
const LEAST_PATTERN_MS = 50;
/** Everybody makes a stray click or jump now and then. A habit is named only from this share of the time. */
const LEAST_HABIT_SHARE = 0.02;
/** The example is one of the latest games, which the player may still remember. */
const GAMES_FOR_EXAMPLE = 30;

interface Gain {
  readonly msAGame: number;
  /** The standard error of `msAGame`. */
  readonly errorMs: number;
  /** A game of the player's that shows it. */
  readonly example: GameSummary | undefined;
}

/** Judged on so many `games`. `perGame` is how often it happens in one. A loss costs the lost game's time. */
export type PracticeAdvice = { readonly games: number } & (
  | { readonly kind: "too-few" }
  | { readonly kind: "nothing" }
  | ({
      readonly kind: "time";
      readonly pattern: Pattern;
      readonly perGame: number;
      readonly extraMs: number;
    } & Gain)
  | ({ readonly kind: "losses"; readonly pattern: Pattern; readonly losses: number } & Gain)
  | ({
      readonly kind: "habit";
      readonly habit: Habit;
      readonly perGame: number;
    } & Gain)
);

type FoundAdvice = Extract<PracticeAdvice, Gain>;

/** The games are in the order of play. Only the recent ones count, so that a mended fault is forgotten. */
export function adviceFor(games: readonly ReviewedGame[]): PracticeAdvice {
  const timed = games.filter(isTimed).slice(-RECENT_GAMES);
  const reviewed = games.filter(({ findings }) => findings && hasClicks(findings)).slice(-RECENT_GAMES);
  const candidates = [...slowPatterns(timed), ...costlyHabits(timed), ...losingPatterns(reviewed)];
  const largest = candidates.sort((a, b) => b.msAGame - a.msAGame).at(0);
  return largest ?? { kind: timed.length < FEWEST_GAMES ? "too-few" : "nothing", games: timed.length };
}

export function topicOf(advice: FoundAdvice): Habit | Pattern {
  return advice.kind === "habit" ? advice.habit : advice.pattern;
}

function slowPatterns(games: readonly ReviewedGame[]): FoundAdvice[] {
  return measurePatterns(games)
    .filter(({ isCertain, msAGame }) => isCertain && msAGame >= LEAST_PATTERN_MS)
    .map((cost) => ({
      ...cost,
      kind: "time",
      games: games.length,
      example: typicalGame(games, ({ findings }) => findings?.patternTimes?.[cost.pattern]?.[1] ?? 0),
    }));
}

function costlyHabits(timed: readonly ReviewedGame[]): FoundAdvice[] {
  const games = timed.filter(({ findings }) => findings?.habits);
  if (games.length < FEWEST_GAMES) return [];
  const meanTimeMs = games.reduce((sum, { game }) => sum + game.timeMs, 0) / games.length;
  return HABITS.flatMap((habit, place): FoundAdvice[] => {
    const countIn = ({ findings }: ReviewedGame) => findings?.habits?.[2 * place] ?? 0;
    const msIn = ({ findings }: ReviewedGame) => findings?.habits?.[2 * place + 1] ?? 0;
    const sums = new CostSums(games.length);
    for (const [at, game] of games.entries()) if (countIn(game) > 0) sums.add(at, countIn(game), msIn(game));
    if (sums.gamesWithAny < FEWEST_GAMES_WITH_ANY) return [];
    const { ms: msAGame, errorMs } = sums.perGame;
    const isCertain = msAGame > errorsBeyondChance(games.length - 1) * errorMs;
    if (!isCertain || msAGame < LEAST_HABIT_SHARE * meanTimeMs) return [];
    return [
      {
        kind: "habit",
        habit,
        games: games.length,
        msAGame,
        errorMs,
        perGame: sums.occurrences / games.length,
        example: typicalGame(games, msIn),
      },
    ];
  });
}

function losingPatterns(games: readonly ReviewedGame[]): FoundAdvice[] {
  if (games.length < FEWEST_GAMES) return [];
  const sums = sumsForEachPattern(games.length);
  for (const [at, { game, findings }] of games.entries()) {
    sums.get(findings?.lossPattern as Pattern)?.add(at, 1, game.timeMs);
  }
  return [...sums]
    .filter(([, { occurrences }]) => occurrences >= FEWEST_LOSSES)
    .map(([pattern, { occurrences, perGame }]) => ({
      kind: "losses",
      pattern,
      games: games.length,
      losses: occurrences,
      msAGame: perGame.ms,
      errorMs: perGame.errorMs,
      example: games.findLast(({ findings }) => findings?.lossPattern === pattern)?.game,
    }));
}

/** The game with the median cost. The costliest one is often a freak, which shows nothing of a habit. */
function typicalGame(games: readonly ReviewedGame[], msIn: (game: ReviewedGame) => number) {
  const latest = games.filter((game) => msIn(game) > 0).slice(-GAMES_FOR_EXAMPLE);
  return latest.sort((a, b) => msIn(a) - msIn(b)).at(Math.floor(latest.length / 2))?.game;
}
