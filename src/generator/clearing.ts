import { uniformInt } from "pure-rand/distribution/uniformInt";
import type { BoardSpec } from "../board/levels.js";
import { type CellIndex, cellCount, neighbours } from "../board/size.js";
import type { Random } from "./seed.js";

/**
 * Mines every cell, then clears one area outwards from the start until the count is right. On a board
 * that is nearly all mines, or too narrow for any clue to see past a mine, fair layouts look like this.
 */
export function growClearing(mined: Uint8Array, spec: BoardSpec, start: CellIndex, random: Random): void {
  const takeAny = (cells: CellIndex[]) => cells.splice(uniformInt(random, 0, cells.length - 1), 1)[0];
  const rim = [start];
  mined.fill(1);
  mined[start] = 0;
  for (let left = cellCount(spec) - spec.mines - 1; left > 0; ) {
    const around = neighbours(spec, takeAny(rim)).filter((cell) => mined[cell]);
    for (; around.length > 0 && left > 0; left--) {
      const cell = takeAny(around);
      mined[cell] = 0;
      rim.push(cell);
    }
  }
}
