import { errorsFrom } from "../base/error.js";
import { GAME_ERRORS } from "../i18n/languages.js";
import type { BoardSpec } from "./levels.js";
import { type CellIndex, inRows, type Size } from "./size.js";

/** Where the mines are. */
export interface Layout extends BoardSpec {
  /** For each cell, 1 if it holds a mine. */
  readonly mined: Uint8Array;
  /** For each cell, the mines among its neighbours. */
  readonly counts: Uint8Array;
}

/** A layout, and the cell that it is meant to be started from if it has one. */
export interface Board {
  readonly layout: Layout;
  readonly start?: CellIndex;
}

export function makeLayout({ width, height }: Size, mined: Uint8Array): Layout {
  const counts = new Uint8Array(width * height);
  let mines = 0;
  for (let cell = mined.indexOf(1); cell >= 0; cell = mined.indexOf(1, cell + 1)) {
    const row = Math.floor(cell / width);
    const column = cell - row * width;
    for (let y = Math.max(row - 1, 0); y <= row + 1 && y < height; y++) {
      for (let x = Math.max(column - 1, 0); x <= column + 1 && x < width; x++) counts[y * width + x]++;
    }
    counts[cell]--;
    mines++;
  }
  return { width, height, mines, mined, counts };
}

/** The board, unless it has no safe cell and so no game in it. */
export function playable(board: Board): Board {
  if (board.layout.mined.includes(0)) return board;
  throw errorsFrom(GAME_ERRORS)("impossible-board", (say) => say.onlyMines);
}

/** The layout as rows of `*` and `.`. */
export function layoutRows(layout: Layout): string[] {
  return inRows(layout, (cell) => (layout.mined[cell] ? "*" : ".")).map((row) => row.join(""));
}
