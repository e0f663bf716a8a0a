import { COVERED, type Position } from "../../board/position.js";
import { type CellIndex, NO_CELL } from "../../board/size.js";
import type { Proven } from "./deduce.js";
import { type NeighbourTable, neighbourTableOf } from "./neighbour-table.js";
import { integers } from "./pool.js";
import type { Constraint } from "./regions.js";

/** What is known of a position, kept up to date with all that single clues decide. */
export class Propagator {
  /** Covered cells that are proven, in the order that they were. */
  readonly safe: CellIndex[] = [];
  readonly mined: CellIndex[] = [];
  readonly around: NeighbourTable;
  undecided = 0;
  /** A clue that can no longer be met. */
  broken = NO_CELL;

  private readonly clues: Int8Array;
  /** For each cell, 1 while it is undecided. */
  private readonly unknown: Int32Array;
  /** For each cell, how many of its neighbours are undecided, and how many are proven mines. */
  private readonly room: Int32Array;
  private readonly found: Int32Array;
  private readonly waiting: CellIndex[] = [];

  constructor(position: Position) {
    const { clues } = position;
    this.clues = clues;
    this.around = neighbourTableOf(position);
    this.unknown = integers(clues.length);
    this.room = integers(clues.length);
    this.found = integers(clues.length);
    const { unknown, room, around } = this;
    for (let cell = 0; cell < clues.length; cell++) {
      if (clues[cell] !== COVERED) continue;
      unknown[cell] = 1;
      this.undecided++;
      const offsets = around.of(cell);
      for (let i = 0; i < offsets.length; i++) room[cell + offsets[i]]++;
    }
    for (let cell = 0; cell < clues.length; cell++) {
      if (clues[cell] !== COVERED) this.notice(cell);
    }
  }

  isUndecided(cell: CellIndex): boolean {
    return this.unknown[cell] === 1;
  }

  undecidedAround(cell: CellIndex): CellIndex[] {
    const cells: CellIndex[] = [];
    const offsets = this.around.of(cell);
    for (let i = 0; i < offsets.length; i++) {
      if (this.unknown[cell + offsets[i]] === 1) cells.push(cell + offsets[i]);
    }
    return cells;
  }

  /** Records a cell that was proven some other way, and all that follows from it. */
  prove(cell: CellIndex, isMine: boolean): void {
    if (this.unknown[cell] === 1) this.decide(cell, isMine);
    this.settle();
  }

  record({ safe, mined }: Proven): void {
    for (const cell of safe) this.prove(cell, false);
    for (const cell of mined) this.prove(cell, true);
  }

  /** Takes in a clue that the position has newly gained, and all that follows from it. */
  notice(clue: CellIndex): void {
    this.check(clue);
    this.settle();
  }

  /** What the clues still ask of the undecided cells. */
  constraints(): Constraint[] {
    const { clues, room } = this;
    const constraints: Constraint[] = [];
    for (let clue = 0; clue < clues.length; clue++) {
      if (room[clue] === 0 || clues[clue] === COVERED) continue;
      constraints.push(this.constraintOf(clue));
    }
    return constraints;
  }

  /** The same, for just some of the clues. */
  constraintsOf(clues: readonly CellIndex[]): Constraint[] {
    return clues.filter((clue) => this.room[clue] > 0).map((clue) => this.constraintOf(clue));
  }

  private constraintOf(clue: CellIndex): Constraint {
    return { clue, cells: this.undecidedAround(clue), mines: this.clues[clue] - this.found[clue] };
  }

  private check(clue: CellIndex): void {
    const needed = this.clues[clue] - this.found[clue];
    const room = this.room[clue];
    if (needed < 0 || needed > room) {
      if (this.broken === NO_CELL) this.broken = clue;
    } else if (room > 0 && (needed === 0 || needed === room)) this.waiting.push(clue);
  }

  private settle(): void {
    const { waiting, unknown } = this;
    for (let clue = waiting.pop(); clue !== undefined && this.broken === NO_CELL; clue = waiting.pop()) {
      if (this.room[clue] === 0) continue;
      const isFull = this.clues[clue] > this.found[clue];
      const offsets = this.around.of(clue);
      for (let i = 0; i < offsets.length; i++) {
        if (unknown[clue + offsets[i]] === 1) this.decide(clue + offsets[i], isFull);
      }
    }
  }

  private decide(cell: CellIndex, isMine: boolean): void {
    const { clues, room, found } = this;
    this.unknown[cell] = 0;
    this.undecided--;
    (isMine ? this.mined : this.safe).push(cell);
    const offsets = this.around.of(cell);
    for (let i = 0; i < offsets.length; i++) {
      const near = cell + offsets[i];
      room[near]--;
      if (isMine) found[near]++;
      if (clues[near] !== COVERED) this.check(near);
    }
  }
}
