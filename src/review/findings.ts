// Reads a finished review. It needs no solver, so a screen can use it without loading one.
import type { Pattern } from "../solver/proofs/proof.js";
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

/** For each mistake, the pattern that was there to be seen, if one was near the move. */
export function missedPatterns({ moves }: Review): Pattern[] {
  return moves.flatMap(({ missed }) => missed ?? []);
}

export function longestThoughts({ moves }: Review, count: number): JudgedMove[] {
  return moves
    .filter((move) => move.pauseMs > 0)
    .sort((a, b) => b.pauseMs - a.pauseMs)
    .slice(0, count);
}

export function findingsOf(review: Review): Findings {
  const { score, time } = review;
  const fatal = review.moves.find((move) => move.isFatal);
  const times = time.patterns.map(({ pattern, count, extraMs }) => [pattern, [count, extraMs]] as const);
  return {
    lossCause: fatal?.verdict === "safe" ? undefined : fatal?.verdict,
    lossPattern: fatal?.missed,
    missed: missedPatterns(review),
    clicks: clickCount(score),
    solvedBbbv: score.solvedBbbv,
    flags: review.flagsPlaced,
    patternTimes: time.isMeasured ? Object.fromEntries(times) : undefined,
  };
}
