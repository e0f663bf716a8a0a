import { COVERED, type Position } from "../board/position.js";
import { type CellIndex, neighbours } from "../board/size.js";
import type { Face } from "../game/view.js";
import { GRADES, type Pattern, type Proof } from "../solver/proofs/proof.js";

/** What can be practised: a pattern, or telling that nothing is safe. */
export type Topic = Pattern | "guess";

/** From the easiest to the hardest. */
export const PATTERNS = Object.keys(GRADES) as readonly Pattern[];
export const TOPICS: readonly Topic[] = [...PATTERNS, "guess"];

/** A game of wild clicking has hundreds of mistakes. The last few will do. */
export const MAX_MISTAKES_A_GAME = 5;

/** A move of a stored game, by its place among the replay's moves. */
export interface Moment {
  readonly game: string;
  readonly move: number;
}

/** A small position with one thing to find. */
export interface Exercise {
  readonly topic: Topic;
  /** What is asked for. A flag is an answer only to `mine`, and a safe cell only to `safe`. */
  readonly find: "safe" | "mine";
  readonly position: Position & { readonly mines: number };
  /** Mines that one clue shows, and that are not what is asked for. */
  readonly flags: readonly CellIndex[];
  /** All that the position proves, flagged mines included. */
  readonly safe: readonly CellIndex[];
  readonly mined: readonly CellIndex[];
  /** The easiest way to an answer, with the conclusion last. It is empty if one must guess. */
  readonly proofs: readonly Proof[];
  /** For a player's own mistake: where it was made, and the cell that was opened. */
  readonly mistake?: Moment & { readonly cell: CellIndex };
}

/** An exercise on any position that someone has shared. It may be large, and its total may be unknown. */
export type Puzzle = Omit<Exercise, "position"> & { readonly position: Position };

export function faceOf({ clues }: Position, flags: readonly CellIndex[], cell: CellIndex): Face {
  if (clues[cell] !== COVERED) return clues[cell];
  return flags.includes(cell) ? "flag" : "covered";
}

export function coveredCells({ clues }: Position): CellIndex[] {
  return [...clues.keys()].filter((cell) => clues[cell] === COVERED);
}

/** The mines that one clue shows by itself, which any player has flagged. */
export function plainMines(position: Position): CellIndex[] {
  const { clues } = position;
  const mines = new Set<CellIndex>();
  for (let clue = 0; clue < clues.length; clue++) {
    if (clues[clue] <= 0) continue;
    const covered = neighbours(position, clue).filter((cell) => clues[cell] === COVERED);
    if (covered.length === clues[clue]) for (const cell of covered) mines.add(cell);
  }
  return [...mines].sort((a, b) => a - b);
}
