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
  /** For a chain that can be walked a clue at a time: where supposing the opposite leads. */
  readonly walk?: Contradiction;
}

/** What each clue in turn would force, up to the one that could no longer be right. */
export interface Contradiction {
  readonly steps: (SettledCells & { readonly clue: CellIndex })[];
  readonly broken: CellIndex;
  readonly wouldHave: "too-many" | "too-few";
}
