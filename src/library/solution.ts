import type { Mode } from "../board/levels.js";
import { COVERED, type Position } from "../board/position.js";
import { type CellIndex, toCell } from "../board/size.js";
import { CATALOGUES } from "../i18n/catalogues.js";
import { describeGuess } from "../i18n/describe-guess.js";
import { describeProof } from "../i18n/describe-proof.js";
import { analyse } from "../solver/analyse.js";
import { type BestMove, bestMove } from "../solver/guess/best-move.js";
import { explain } from "../solver/proofs/explain.js";
import type { Solution, SolveOptions } from "./solve.js";

/** `solve`, for a position that has already been read. */
export function solutionOf(position: Position, options: SolveOptions): Solution {
  const messages = CATALOGUES[options.language ?? "en"];
  const cells = (indices: readonly CellIndex[]) => indices.map((index) => toCell(position, index));
  const analysis = analyse(position);
  const { exact, safe, mined, chances } = analysis;
  const best = options.best ? chooseMove(position, safe, mined, options.mode) : undefined;
  return {
    exact,
    safe: cells(safe),
    mined: cells(mined),
    probabilities: chances ? chanceRows(position, chances) : null,
    ...(best && { best: toCell(position, best.cell), bestReason: describeGuess(messages, position, best) }),
    ...(options.proofs && {
      proofs: explain(position, analysis).map((proof) => ({
        pattern: proof.pattern,
        grade: proof.grade,
        clues: cells(proof.clues),
        knownMined: cells(proof.knownMined),
        knownSafe: cells(proof.knownSafe),
        safe: cells(proof.safe),
        mined: cells(proof.mined),
        sentence: describeProof(messages, position, proof),
      })),
    }),
  };
}

/** Most positions in a game have a safe cell, and need no second analysis to find it. */
export function chooseMove(
  position: Position,
  safe: CellIndex[],
  mined: CellIndex[],
  mode?: Mode,
): BestMove | undefined {
  if (safe.length > 0) return { cell: safe[0], risk: 0, reason: { kind: "safe" } };
  const covered = position.clues.filter((clue) => clue === COVERED).length;
  return covered > mined.length ? bestMove(position, { mode }) : undefined;
}

function chanceRows({ width, height, clues }: Position, chances: Float64Array): (number | null)[][] {
  const rows: (number | null)[][] = [];
  for (let cell = 0; rows.length < height; ) {
    const row: (number | null)[] = [];
    for (; row.length < width; cell++) row.push(clues[cell] === COVERED ? chances[cell] : null);
    rows.push(row);
  }
  return rows;
}
