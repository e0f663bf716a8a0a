import type { Side } from "../board/position.js";
import { type CellIndex, cellCount, neighbours, type Size } from "../board/size.js";
import { sidesAt } from "./grid.js";

/** What a cell shows: 0 to 8 if it is open, or one of these. */
export const BLANK = -1;
export const FLAG = -2;

/** A player's flag may be wrong, so a number with too many flags around it is only half a fault. */
const WRONG_FLAG = 0.5;
/** A number on the edge may count mines outside the picture, so it is a smaller fault for it to be too high. */
const ON_EDGE = 0.3;
/** It takes several numbers to make a conflict, so the one where it shows gets only a share of the blame. */
const CONFLICT = 0.5;

/** Measures how far a reading is from a possible position. Unlike the solver, it goes on after the first fault. */
export class Rules {
  readonly around: readonly CellIndex[][];
  /** For each cell, how much it matters if its number finds too few mines. */
  private readonly shortfall: Float32Array;

  constructor(size: Size, cutOff: readonly Side[]) {
    this.around = Array.from({ length: cellCount(size) }, (_, cell) => neighbours(size, cell));
    this.shortfall = Float32Array.from(this.around, (others, cell) => {
      if (others.length === 8) return 1;
      return sidesAt(size, cell).some((side) => cutOff.includes(side)) ? 0 : ON_EDGE;
    });
  }

  /** How badly a cell disagrees with the cells around it, from 0 to 1. */
  faultAt(shown: Int8Array, cell: CellIndex): number {
    const number = shown[cell];
    if (number < 0) return 0;
    let blanks = 0;
    let flags = 0;
    for (const other of this.around[cell]) {
      if (shown[other] === BLANK) blanks++;
      else if (shown[other] === FLAG) flags++;
    }
    if (number === 0 && blanks + flags > 0) return 1;
    if (number > blanks + flags) return this.shortfall[cell];
    return flags > number ? WRONG_FLAG : 0;
  }

  /**
   * Plays out the simplest deductions, one number at a time, and gives the numbers that then have too many mines or
   * too few. Flags are not believed.
   */
  private conflicts(shown: Int8Array): CellIndex[] {
    const [MINE, SAFE] = [1, 2];
    const settled = new Uint8Array(shown.length);
    const conflicts = new Set<CellIndex>();
    const waiting: CellIndex[] = [];
    for (let cell = 0; cell < shown.length; cell++) if (shown[cell] > 0) waiting.push(cell);
    for (const cell of waiting) {
      let missing = shown[cell];
      let unknown = 0;
      for (const other of this.around[cell]) {
        if (settled[other] === MINE) missing--;
        else if (shown[other] < 0 && !settled[other]) unknown++;
      }
      const isWhole = this.shortfall[cell] > 0;
      if (missing < 0 || (missing > unknown && isWhole)) conflicts.add(cell);
      else if (unknown > 0 && (missing === 0 || (missing === unknown && isWhole))) {
        for (const other of this.around[cell]) {
          if (shown[other] >= 0 || settled[other]) continue;
          settled[other] = missing === 0 ? SAFE : MINE;
          for (const next of this.around[other]) if (shown[next] > 0) waiting.push(next);
        }
      }
    }
    return [...conflicts];
  }

  /** The cells that cannot be right, whatever the flags say. */
  brokenCells(shown: Int8Array): CellIndex[] {
    const empties = [...shown.keys()].filter((cell) => shown[cell] === 0 && this.faultAt(shown, cell) > 0);
    return [...empties, ...this.conflicts(shown)];
  }

  /** The faults of a whole reading. */
  faults(shown: Int8Array): number {
    let sum = 0;
    for (let cell = 0; cell < shown.length; cell++) sum += this.faultAt(shown, cell);
    for (const cell of this.conflicts(shown)) sum += CONFLICT * Math.max(this.shortfall[cell], ON_EDGE);
    return sum;
  }
}
