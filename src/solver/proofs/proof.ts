import type { CellIndex } from "../../board/size.js";

/** The name of a way to prove a cell. `overlap` is any pair of clues whose shape has no name of its own. */
export type Pattern =
  | "full"
  | "satisfied"
  | "1-1"
  | "1-2"
  | "1-2-1"
  | "1-2-2-1"
  | "reduction"
  | "hole"
  | "triangle"
  | "overlap"
  | "1-3-1-corner"
  | "2-2-2-corner"
  | "mine-count"
  | "chain";

/** How hard each pattern is to see, from 1 to 4. */
export const GRADES: Readonly<Record<Pattern, number>> = {
  full: 1,
  satisfied: 1,
  "1-1": 2,
  "1-2": 2,
  "1-2-1": 2,
  "1-2-2-1": 2,
  reduction: 3,
  hole: 3,
  triangle: 3,
  overlap: 3,
  "1-3-1-corner": 4,
  "2-2-2-corner": 4,
  "mine-count": 4,
  chain: 4,
};

/** Cells that are settled. */
export interface SettledCells {
  readonly safe: CellIndex[];
  readonly mined: CellIndex[];
}

/** One step of reasoning. It follows from what it cites alone, and from the total if it is a `mine-count`. */
export interface Proof extends SettledCells {
  readonly pattern: Pattern;
  readonly grade: number;
  /** The open cells whose numbers it uses. */
  readonly clues: CellIndex[];
  /** Results of earlier proofs that it relies on. */
  readonly knownMined: CellIndex[];
  readonly knownSafe: CellIndex[];
  /** How a chain or a mine count is argued. One that has neither was past the budget. */
  readonly count?: Count;
  readonly supposition?: Supposition;
}

/**
 * A counting argument, as a tree. Clues bound the mines in some of their cells, given the bounds that
 * others put on the rest. At the root, the bound leaves `cells` all mines or all safe.
 */
export interface Count {
  /** One clue, or several whose mines are added up. With none, it is the mine total. */
  readonly clues: CellIndex[];
  readonly cells: CellIndex[];
  readonly bound: "least" | "most";
  readonly given: Count[];
}

/** Supposing that a cell is a mine, or is safe, leads to a contradiction. */
export interface Supposition {
  readonly cell: CellIndex;
  readonly isMine: boolean;
  /** What single clues then force, and what further suppositions rule out. */
  readonly steps: (Forced | Supposition)[];
  /** The clue that breaks. If it is the total that breaks, the clues whose needs it cannot match. */
  readonly broken: CellIndex[];
  readonly breaksTotal: boolean;
  readonly hasTooMany: boolean;
}

export interface Forced extends SettledCells {
  readonly clue: CellIndex;
}

/** The step that names a line of reasoning: the last of its highest grade, or a mine count if it has one. */
export function hardest(proofs: readonly Proof[]): Proof {
  const count = proofs.findLast(({ pattern }) => pattern === "mine-count");
  return count ?? proofs.reduce((found, proof) => (proof.grade >= found.grade ? proof : found));
}
