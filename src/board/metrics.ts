import type { Layout } from "./layout.js";
import { type CellIndex, cellCount, neighbours } from "./size.js";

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

export function measure(layout: Layout, isOpen: (cell: CellIndex) => boolean = () => false): Metrics {
  const isZero = (cell: CellIndex) => layout.counts[cell] === 0 && !layout.mined[cell];
  const inOpening = new Uint8Array(cellCount(layout));
  let solvedBbbv = 0;
  let isolated = 0;
  let isWhollyOpen = true;

  const openings = walkGroups(layout, isZero, {
    member(cell, around) {
      around.push(cell);
      for (const near of around) {
        inOpening[near] = 1;
        isWhollyOpen &&= isOpen(near);
      }
    },
    end() {
      if (isWhollyOpen) solvedBbbv++;
      isWhollyOpen = true;
    },
  });
  const islands = walkGroups(layout, (cell) => !inOpening[cell] && !layout.mined[cell], {
    member(cell) {
      isolated++;
      if (isOpen(cell)) solvedBbbv++;
    },
  });
  return { bbbv: openings + isolated, solvedBbbv, openings, islands };
}

interface GroupVisitor {
  member(cell: CellIndex, around: CellIndex[]): void;
  end?(): void;
}

/** Visits each group of touching cells that `belongs`, and returns how many groups there are. */
function walkGroups(layout: Layout, belongs: (cell: CellIndex) => boolean, visit: GroupVisitor): number {
  const seen = new Uint8Array(cellCount(layout));
  let groups = 0;
  for (let first = 0; first < seen.length; first++) {
    if (seen[first] || !belongs(first)) continue;
    seen[first] = 1;
    const waiting = [first];
    for (let cell = waiting.pop(); cell !== undefined; cell = waiting.pop()) {
      const around = neighbours(layout, cell);
      for (const near of around) {
        if (seen[near] || !belongs(near)) continue;
        seen[near] = 1;
        waiting.push(near);
      }
      visit.member(cell, around);
    }
    visit.end?.();
    groups++;
  }
  return groups;
}
