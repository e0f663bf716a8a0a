// Reads a finished review. It needs no solver, so a screen can use it without loading one.
import type { Pattern } from "../solver/proofs/proof.js";
import { clickCount } from "./figures.js";
import type { JudgedMove, Review } from "./review.js";
import { HABITS, type Habit, isHabit, TIME_PARTS } from "./time-parts.js";
import type { Findings } from "./verdict.js";

export function isMistake({ verdict }: JudgedMove): boolean {
  return verdict === "blunder" || verdict === "needless-guess";
}

/** The moves worth going back to: the mistakes, and the move that lost the game. */
export function turningPoints({ moves }: Review): JudgedMove[] {
  return moves.filter((move) => isMistake(move) || move.isFatal);
}

export function findingsOf(review: Review): Findings {
  const { score, time } = review;
  const fatal = review.moves.find((move) => move.isFatal);
  const times = time.patterns.map(({ pattern, count, extraMs }) => [pattern, [count, extraMs]] as const);
  return {
    lossCause: fatal?.verdict === "safe" ? undefined : fatal?.verdict,
    lossPattern: fatal?.missed,
    missed: review.moves.flatMap(({ missed }) => missed ?? []),
    clicks: clickCount(score),
    solvedBbbv: score.solvedBbbv,
    flags: review.flagsPlaced,
    patternTimes: time.isMeasured ? Object.fromEntries(times) : undefined,
    timeParts: TIME_PARTS.flatMap((part) => [time.parts[part].count, time.parts[part].ms]),
    habits: time.isMeasured
      ? HABITS.flatMap((habit) => [time.habits[habit].count, time.habits[habit].ms])
      : undefined,
  };
}

/** The place among the replay's moves of the one that best shows what a habit or a pattern costs the player. */
export function exampleOf({ moves, time }: Review, topic: Habit | Pattern): number | undefined {
  if (isHabit(topic)) return time.habits[topic].longest;
  const fatal = moves.find((move) => move.isFatal && move.missed === topic);
  const slowest = moves.filter(({ pattern }) => pattern === topic).sort((a, b) => b.pauseMs - a.pauseMs);
  // A player who flags does the thinking before the flag, which only the slow moments have.
  const slow = time.slowMoments.find(({ pattern }) => pattern === topic);
  return (fatal ?? slow ?? slowest.at(0))?.index;
}
