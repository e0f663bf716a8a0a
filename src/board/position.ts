import type { NamedSize } from "./size.js";

/** Stands in `Position.clues` for a cell that is not open. Flags are opinions, so they are covered too. */
export const COVERED = -1;

/** What the player sees, and all that the solver is given. */
export interface Position extends NamedSize {
  /** For each cell, its number if it is open, and otherwise `COVERED`. */
  readonly clues: Int8Array;
  /** The total, flagged mines included, if it is known. */
  readonly mines?: number;
}

export const SIDES = ["top", "right", "bottom", "left"] as const;

export type Side = (typeof SIDES)[number];
