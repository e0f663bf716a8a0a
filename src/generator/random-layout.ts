import { uniformInt } from "pure-rand/distribution/uniformInt";
import { SaperError } from "../base/error.js";
import { type Layout, makeLayout } from "../board/layout.js";
import type { BoardSpec } from "../board/levels.js";
import type { Mode } from "../board/modes.js";
import { type Grade, MODE_RULES } from "../board/modes.js";
import { type CellIndex, cellCount, neighbours } from "../board/size.js";
import { requireBoard } from "./limits.js";
import { type Random, randomFrom } from "./seed.js";

export interface DealRequest {
  readonly spec: BoardSpec;
  readonly mode: Mode;
  /** The cell that is opened first. */
  readonly start: CellIndex;
  readonly seed: string;
  /** Only for a no-guess board. Without it, a board of any grade is dealt. */
  readonly grade?: Grade;
}

/** A classic or modern board: every layout that the mode allows is equally likely. */
export function dealAtRandom(request: DealRequest): Layout {
  if (MODE_RULES[request.mode].isNoGuess)
    throw new SaperError("usage", "a no-guess board is not dealt at random.");
  const layer = new MineLayer(request);
  return makeLayout(request.spec, layer.scatter(new Uint8Array(cellCount(request.spec))));
}

/** The cells that may hold a mine, and the random numbers that choose among them. */
export class MineLayer {
  readonly random: Random;
  private readonly cells: Int32Array;
  private readonly mines: number;

  constructor({ spec, mode, start, seed, grade }: DealRequest) {
    requireBoard(spec, mode, grade);
    let count = cellCount(spec);
    if (!Number.isInteger(start) || start < 0 || start >= count) {
      throw new SaperError("bad-input", `the first cell is not on the ${spec.width}x${spec.height} board.`);
    }
    const cells = new Int32Array(count);
    for (let cell = 0; cell < count; cell++) cells[cell] = cell;
    const keptClear = MODE_RULES[mode].firstCellOpensArea ? [start, ...neighbours(spec, start)] : [start];
    for (const cell of keptClear.sort((a, b) => b - a)) cells[cell] = cells[--count];
    this.cells = cells.subarray(0, count);
    this.mines = spec.mines;
    this.random = randomFrom(seed);
  }

  /** Lays all the mines afresh, by the first steps of a Fisher-Yates shuffle. */
  scatter(mined: Uint8Array): Uint8Array {
    const { cells, random } = this;
    mined.fill(0);
    for (let laid = 0; laid < this.mines; laid++) {
      const place = uniformInt(random, laid, cells.length - 1);
      const cell = cells[place];
      cells[place] = cells[laid];
      cells[laid] = cell;
      mined[cell] = 1;
    }
    return mined;
  }

  anyCell(): CellIndex {
    return this.cells[uniformInt(this.random, 0, this.cells.length - 1)];
  }
}
