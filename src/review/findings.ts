// Reads a finished review. It needs no solver, so a screen can use it without loading one.
import { clickCount } from "./figures.js";
import type { JudgedMove, Review } from "./review.js";
import type { Findings } from "./verdict.js";

export function isMistake({ verdict }: JudgedMove): boolean {
  return verdict === "blunder" || verdict === "needless-guess";
}

/** The moves worth going back to: the mistakes, and the move that lost the game. */
export function turningPoints({ moves }: Review): JudgedMove[] {
  return moves.filter((move) => isMistake(move) || move.isFatal);
}

export function slowMoves({ moves, time }: Review): JudgedMove[] {
  return moves.filter((move) => time.slowMoments.some(({ index }) => index === move.index));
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
  };
}
