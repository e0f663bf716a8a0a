import type { Layout } from "../board/layout.js";
import { type CellIndex, neighbours } from "../board/size.js";

export const NO_UNIT = -1;

/**
 * For each cell, the unit of 3BV that opening it does, named by the unit's first cell. A unit is an opening,
 * or a number that touches no zero. Mines, and the numbers around an opening, have `NO_UNIT`.
 */
export function unitsOf(layout: Layout): Int32Array {
  const { mined, counts } = layout;
  const units = new Int32Array(mined.length).fill(NO_UNIT);
  const isZero = (cell: CellIndex) => !mined[cell] && counts[cell] === 0;
  for (let first = 0; first < units.length; first++) {
    if (mined[first] || units[first] !== NO_UNIT) continue;
    if (!isZero(first) && neighbours(layout, first).some(isZero)) continue;
    const cells = new Set([first]);
    for (const cell of cells) {
      units[cell] = first;
      for (const near of neighbours(layout, cell)) if (isZero(near)) cells.add(near);
    }
  }
  return units;
}
