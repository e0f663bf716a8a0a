// Reads a finished review. It needs no solver, so a screen can use it without loading one.
import type { Pattern } from "../solver/proofs/proof.js";
import type { JudgedMove, Review } from "./review.js";
import type { Findings } from "./verdict.js";

export function isMistake({ verdict }: JudgedMove): boolean {
  return verdict === "blunder" || verdict === "needless-guess";
}

/** The moves worth going back to: the mistakes, and the move that lost the game. */
export function turningPoints({ moves }: Review): JudgedMove[] {
  return moves.filter((move) => isMistake(move) || move.isFatal);
}

/** For each mistake, the hardest step of the proof that the player did not see. */
export function missedPatterns({ moves }: Review): Pattern[] {
  return moves.filter(isMistake).flatMap(({ lesson }) => {
    const proofs = lesson?.mine ?? lesson?.safe;
    return proofs?.reduce((hardest, proof) => (proof.grade >= hardest.grade ? proof : hardest)).pattern ?? [];
  });
}

export function longestThoughts({ moves }: Review, count: number): JudgedMove[] {
  return moves
    .filter((move) => move.thoughtMs > 0)
    .sort((a, b) => b.thoughtMs - a.thoughtMs)
    .slice(0, count);
}

export function findingsOf(review: Review): Findings {
  const cause = review.moves.find((move) => move.isFatal)?.verdict;
  return { lossCause: cause === "safe" ? undefined : cause, missed: missedPatterns(review) };
}
