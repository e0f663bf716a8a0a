import { MODE_RULES, type Mode } from "../../board/modes.js";
import { type CellIndex, cellCount, type Size } from "../../board/size.js";

/** Between the densities of normal, where the third row is best, and hard, where the fourth is. */
const DENSE = 0.18;

/**
 * The best first cell. Where it is only safe, that is a corner, the likeliest cell to open an area. Where it
 * always opens one, it is a little way in, so that the area is large and still reaches the walls.
 */
export function bestStart(board: Size & { readonly mines?: number }, mode: Mode): CellIndex {
  if (!MODE_RULES[mode].firstCellOpensArea) return 0;
  const isSparse = board.mines !== undefined && board.mines < DENSE * cellCount(board);
  const inset = (side: number) => Math.min(side > 9 && !isSparse ? 3 : 2, (side - 1) >> 1);
  return inset(board.height) * board.width + inset(board.width);
}
