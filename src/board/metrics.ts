import type { Layout } from "./layout.js";
import type { CellIndex } from "./size.js";

export interface Metrics {
  /** The fewest left clicks that clear the board: one for each opening and each isolated number. */
  readonly bbbv: number;
  /** The part of `bbbv` that has been done. */
  readonly solvedBbbv: number;
  /** Groups of zeros. */
  readonly openings: number;
  /** Groups of numbers that touch no zero. */
  readonly islands: number;
}

// What is still to be counted in each cell. The grid has a border of nothing, so that it needs no bounds checks.
const NOTHING = 0;
const ZERO = 1;
const NUMBER = 2;
/** A bit that marks a cell as still covered. It stays set when the cell's other bits are crossed off. */
const COVERED = 4;

export function measure(layout: Layout, isOpen: (cell: CellIndex) => boolean = () => false): Metrics {
  const { width, height, mined, counts } = layout;
  const grid = new Uint8Array((width + 2) * (height + 2));
  for (let y = 0, cell = 0; y < height; y++) {
    for (let at = (y + 1) * (width + 2) + 1, x = 0; x < width; x++, at++, cell++) {
      if (!mined[cell]) grid[at] = (counts[cell] === 0 ? ZERO : NUMBER) | (isOpen(cell) ? NOTHING : COVERED);
    }
  }
  // Crossing off the openings takes their borders too, which leaves the numbers that touch no zero.
  const openings = crossOffGroups(grid, width + 2, ZERO);
  const islands = crossOffGroups(grid, width + 2, NUMBER);
  return {
    bbbv: openings.groups + islands.cells,
    solvedBbbv: openings.whollyOpen + islands.openCells,
    openings: openings.groups,
    islands: islands.groups,
  };
}

/**
 * Crosses off each group of touching cells of one kind, and all that borders it. It allocates nothing for a
 * cell, since the move that ends a game on a million cells waits for it.
 */
function crossOffGroups(grid: Uint8Array, stride: number, kind: number) {
  const found = { groups: 0, whollyOpen: 0, cells: 0, openCells: 0 };
  const waiting = new Int32Array(grid.length);
  for (let first = 0; first < grid.length; first++) {
    if ((grid[first] & kind) === 0) continue;
    let seen = NOTHING;
    let count = 0;
    waiting[count++] = first;
    grid[first] &= COVERED;
    while (count > 0) {
      const cell = waiting[--count];
      found.cells++;
      if (grid[cell] === NOTHING) found.openCells++;
      for (let row = cell - stride; row <= cell + stride; row += stride) {
        for (let near = row - 1; near <= row + 1; near++) {
          if (grid[near] & kind) waiting[count++] = near;
          seen |= grid[near];
          grid[near] &= COVERED;
        }
      }
    }
    found.groups++;
    if ((seen & COVERED) === 0) found.whollyOpen++;
  }
  return found;
}
