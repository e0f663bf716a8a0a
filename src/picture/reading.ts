import type { Side } from "../board/position.js";
import type { CellIndex, Size } from "../board/size.js";
import type { PictureGrid } from "./grid.js";

/** What a picture shows. */
export interface PictureReading extends Size {
  /** `#` is covered, `F` flagged, `_` empty, and `1` to `8` a number. */
  readonly rows: readonly string[];
  /** The cells that were a close call, or that break the rules as they were read. */
  readonly unsure: readonly CellIndex[];
  /** For each cell, a number that it shares with the tiles that look like it. */
  readonly groups: readonly number[];
  readonly grid: PictureGrid;
  /** The sides on which the picture does not show that the board ends. */
  readonly mayGoOn: readonly Side[];
}

/** What a cell was read as: one of the characters of `rows`. */
export function symbolAt({ rows, width }: PictureReading, cell: CellIndex): string {
  return rows[Math.floor(cell / width)][cell % width];
}

export function isReadAsOpen(reading: PictureReading, cell: CellIndex): boolean {
  const symbol = symbolAt(reading, cell);
  return symbol !== "#" && symbol !== "F";
}
