import { COVERED, type Position } from "../../board/position.js";
import type { CellIndex } from "../../board/size.js";

export const UNSETTLED = 0;
export const SAFE = 1;
export const MINED = 2;
export type CellState = typeof SAFE | typeof MINED;

/**
 * Some of a cell's neighbours, as three rows of three bits. The rows are five bits apart, so that one
 * shift shows the set as a clue up to two cells away sees it, and no bit strays into the wrong row.
 */
export type Ring = number;

const STRIDE = 5;
const LAST_BIT = 12;
const [TOP, BOTTOM, LEFT, RIGHT] = [0b111, 0b111_00000_00000, 0b001_00001_00001, 0b100_00100_00100];

export function sizeOf(ring: Ring): number {
  let size = 0;
  for (let rest = ring; rest !== 0; rest &= rest - 1) size++;
  return size;
}

/** The ring of a cell that lies `down` and `across` from this one, as seen from this one. */
export function shifted(ring: Ring, down: number, across: number): Ring {
  const bits = down * STRIDE + across;
  return bits >= 0 ? ring << bits : ring >> -bits;
}

/**
 * What has been worked out about a position, kept up to date for each clue. Dealing one no-guess board
 * settles thousands of cells, so it is all flat arrays and bits.
 */
export class ProofState {
  readonly width: number;
  readonly height: number;
  readonly clues: Int8Array;
  /** For each cell, what is known of it. Open cells are `SAFE`. */
  readonly marks: Uint8Array;
  /** For each cell, its neighbours that are not settled. */
  readonly unsettled: Uint16Array;
  /** For each cell, its neighbours that are marked as mines. */
  readonly minesFound: Uint8Array;
  /** The clues to look at, in the order that they changed. A rule keeps its own place in this list. */
  readonly changed: CellIndex[] = [];
  /** For each cell, its neighbours that are on the board. */
  private readonly rings: Uint16Array;
  private readonly offsets = new Int32Array(LAST_BIT + 1);

  constructor({ width, height, clues }: Position) {
    this.width = width;
    this.height = height;
    this.clues = clues;
    this.marks = new Uint8Array(clues.length);
    this.minesFound = new Uint8Array(clues.length);
    this.rings = new Uint16Array(clues.length).fill(TOP | BOTTOM | LEFT | RIGHT);
    for (let bit = 0; bit <= LAST_BIT; bit++) {
      this.offsets[bit] = (Math.floor(bit / STRIDE) - 1) * width + (bit % STRIDE) - 1;
    }
    for (let x = 0; x < width; x++) {
      this.rings[x] &= ~TOP;
      this.rings[clues.length - 1 - x] &= ~BOTTOM;
    }
    for (let first = 0; first < clues.length; first += width) {
      this.rings[first] &= ~LEFT;
      this.rings[first + width - 1] &= ~RIGHT;
    }
    this.unsettled = this.rings.slice();
    for (let cell = 0; cell < clues.length; cell++) {
      if (clues[cell] !== COVERED) this.mark(cell, SAFE, false);
    }
    for (let cell = 0; cell < clues.length; cell++) if (this.isLive(cell)) this.changed.push(cell);
  }

  /** Whether the cell is a clue that still has something to tell. */
  isLive(cell: CellIndex): boolean {
    return this.clues[cell] >= 0 && this.unsettled[cell] !== 0;
  }

  /** The mines that a clue has yet to find. */
  needs(clue: CellIndex): number {
    return this.clues[clue] - this.minesFound[clue];
  }

  /** The first cell of a ring that is not empty. */
  firstIn(centre: CellIndex, ring: Ring): CellIndex {
    return centre + this.offsets[31 - Math.clz32(ring & -ring)];
  }

  cellsIn(centre: CellIndex, ring: Ring = this.unsettled[centre]): CellIndex[] {
    const cells: CellIndex[] = [];
    for (let rest = ring; rest !== 0; rest &= rest - 1) cells.push(this.firstIn(centre, rest));
    return cells;
  }

  around(cell: CellIndex): CellIndex[] {
    return this.cellsIn(cell, this.rings[cell]);
  }

  /** The unsettled cells that any of these clues touches. */
  cellsAround(clues: readonly CellIndex[]): CellIndex[] {
    return [...new Set(clues.flatMap((clue) => this.cellsIn(clue)))];
  }

  cluesOn(cell: CellIndex): CellIndex[] {
    return this.around(cell).filter((near) => this.clues[near] >= 0);
  }

  /** These clues, and all that are linked to them through unsettled cells, nearest first. */
  region(first: readonly CellIndex[]): CellIndex[] {
    const clues = new Set(first);
    for (const clue of clues) {
      for (const cell of this.cellsIn(clue)) for (const next of this.cluesOn(cell)) clues.add(next);
    }
    return [...clues];
  }

  /** Settles a cell that was not settled. If it is news, the clues around it are listed as changed. */
  mark(cell: CellIndex, mark: CellState, isNews = true): void {
    const { clues, unsettled, minesFound, offsets, changed } = this;
    const mines = mark - SAFE;
    this.marks[cell] = mark;
    for (let rest = this.rings[cell]; rest !== 0; rest &= rest - 1) {
      const bit = 31 - Math.clz32(rest & -rest);
      const near = cell + offsets[bit];
      const left = unsettled[near] & ~(1 << (LAST_BIT - bit));
      unsettled[near] = left;
      minesFound[near] += mines;
      if (isNews && left !== 0 && clues[near] >= 0) changed.push(near);
    }
  }

  /** Takes back the mark on a mine. */
  unmarkMine(cell: CellIndex): void {
    for (const near of this.around(cell)) this.minesFound[near]--;
  }

  /** Covers every cell again. */
  clear(): void {
    this.clues.fill(COVERED);
    this.marks.fill(UNSETTLED);
    this.minesFound.fill(0);
    this.unsettled.set(this.rings);
    this.changed.length = 0;
  }
}
