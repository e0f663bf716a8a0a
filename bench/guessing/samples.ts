import { LEVELS, type Level } from "../../src/board/levels.js";
import { COVERED, type Position } from "../../src/board/position.js";
import type { CellIndex } from "../../src/board/size.js";
import { bestMove } from "../../src/solver/guess/best-move.js";
import { chooseCandidates } from "../../src/solver/guess/candidates.js";
import { lookAhead, shortlist } from "../../src/solver/guess/look-ahead.js";
import { findTraps } from "../../src/solver/guess/traps.js";
import { Rollouts, solve } from "./rollout.js";

/** A position in which the solver had to guess, and how its likeliest guesses fared on one layout. */
export interface Sample {
  readonly game: number;
  readonly level: Level;
  /** The chance that the game got this far. */
  readonly reach: number;
  /** A digit or `#` for each cell. */
  readonly clues: string;
  readonly cells: readonly CellIndex[];
  /** For each of the cells, the credit for playing on once it was found safe. */
  readonly values: readonly number[];
}

export function samplesOf(level: Level, game: number): Sample[] {
  const rollouts = new Rollouts(bestMove, `fit/${game}`);
  const samples: Sample[] = [];
  rollouts.playOn(rollouts.begin(LEVELS[level], "classic"), (position, layout, reach) => {
    const solved = solve(position);
    const ranked = lookAhead(solved, chooseCandidates(solved, findTraps(solved)));
    const cells = shortlist(ranked).map(({ cell }) => cell);
    if (cells.length < 2) return;
    const clues = Array.from(position.clues, (clue) => (clue === COVERED ? "#" : clue)).join("");
    const values = cells.map((cell) => rollouts.playOn(rollouts.after(position, layout, cell)));
    samples.push({ game, level, reach, clues, cells, values });
  });
  return samples;
}

export function positionOf({ level, clues }: Sample): Position {
  return {
    ...LEVELS[level],
    clues: Int8Array.from(clues, (clue) => (clue === "#" ? COVERED : Number(clue))),
  };
}
