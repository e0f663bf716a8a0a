import type { BoardSpec } from "../board/levels.js";
import { COVERED } from "../board/position.js";
import { type CellIndex, cellCount } from "../board/size.js";
import { analyse } from "../solver/analyse.js";
import { MINED, ProofState, type Ring, SAFE, sizeOf, UNSETTLED } from "../solver/proofs/proof-state.js";
import { type PairDeduction, pairDeductionsOf } from "../solver/proofs/two-clues.js";

/** Which two-clue deductions a game may use, and how much of each. */
export type PairRule = (state: ProofState, clue: CellIndex) => PairDeduction[];

/** A game played by logic on a layout that may yet be thrown away or changed. */
export class Trial {
  readonly mined: Uint8Array;
  readonly state: ProofState;
  mines: number;
  private readonly start: CellIndex;
  private opened = 0;
  private found = 0;
  private nextSingle = 0;
  private nextPair = 0;

  constructor(spec: BoardSpec, start: CellIndex) {
    this.mined = new Uint8Array(cellCount(spec));
    this.state = new ProofState({ ...spec, clues: new Int8Array(cellCount(spec)).fill(COVERED) });
    this.mines = spec.mines;
    this.start = start;
  }

  restart(): void {
    this.state.clear();
    this.opened = this.found = this.nextSingle = this.nextPair = 0;
    this.settle(this.start);
  }

  /** The cells that are open or known to be mines. */
  get settled(): number {
    return this.opened + this.found;
  }

  /** Whether the game is won, or all its mines are found so that the rest is safe. */
  get isCleared(): boolean {
    return this.found === this.mines || this.opened === this.mined.length - this.mines;
  }

  /** Plays from the start with all the logic that there is, and tells whether it clears the board. */
  playExactly(): boolean {
    for (this.restart(); !this.playPatterns(); ) if (!this.stepExactly()) return false;
    return true;
  }

  /** Settles all that can be proven now, and tells whether there was anything. */
  stepExactly(usesTotal = true): boolean {
    const cells = this.provable(usesTotal);
    this.settleEach(cells);
    return cells.length > 0;
  }

  /**
   * The cells that the clues prove, with or without the mine total. If they are all mines the list is empty,
   * since finding mines opens nothing.
   */
  provable(usesTotal = true): CellIndex[] {
    const { width, height, clues } = this.state;
    const { safe, mined } = analyse({ width, height, clues, mines: usesTotal ? this.mines : undefined });
    return safe.length === 0 ? [] : [...safe, ...mined];
  }

  settleEach(cells: readonly CellIndex[]): void {
    for (const cell of cells) this.settle(cell);
  }

  /** Plays on with one clue at a time, and with two where that is stuck. Tells whether it clears the board. */
  playPatterns(pairRule: PairRule = pairDeductionsOf): boolean {
    const { state } = this;
    for (this.playSingles(); this.nextPair < state.changed.length; this.playSingles()) {
      const clue = state.changed[this.nextPair++];
      if (state.unsettled[clue] === 0) continue;
      for (const { greater, mined, lesser, safe } of pairRule(state, clue)) {
        this.settleAll(greater, mined);
        this.settleAll(lesser, safe);
      }
    }
    return this.isCleared;
  }

  /** Plays on with one clue at a time. */
  playSingles(): void {
    const { state } = this;
    const { changed, unsettled } = state;
    while (this.nextSingle < changed.length) {
      const clue = changed[this.nextSingle++];
      const ring = unsettled[clue];
      if (ring === 0) continue;
      const needs = state.needs(clue);
      if (needs === 0 || needs === sizeOf(ring)) this.settleAll(clue, ring);
    }
  }

  /** Opens or marks a cell that has been proven one way or the other. */
  settle(cell: CellIndex): void {
    const { state } = this;
    if (state.marks[cell] !== UNSETTLED) return;
    if (this.mined[cell]) {
      state.mark(cell, MINED);
      this.found++;
    } else {
      this.open(cell);
    }
  }

  /**
   * Adds or removes a mine, and corrects the clues around it. What was deduced before the change may no
   * longer follow.
   */
  toggle(cell: CellIndex): void {
    const { state, mined } = this;
    const change = mined[cell] ? -1 : 1;
    mined[cell] += change;
    this.mines += change;
    for (const near of state.around(cell)) {
      if (state.clues[near] === COVERED) continue;
      state.clues[near] += change;
      state.changed.push(near);
    }
    if (state.marks[cell] !== MINED) return;
    state.unmarkMine(cell);
    this.found--;
    this.open(cell);
  }

  private settleAll(centre: CellIndex, ring: Ring): void {
    for (let rest = ring; rest !== 0; rest &= rest - 1) this.settle(this.state.firstIn(centre, rest));
  }

  private open(cell: CellIndex): void {
    const { state, mined } = this;
    let count = state.minesFound[cell];
    for (let rest = state.unsettled[cell]; rest !== 0; rest &= rest - 1) {
      count += mined[state.firstIn(cell, rest)];
    }
    state.clues[cell] = count;
    state.mark(cell, SAFE);
    state.changed.push(cell);
    this.opened++;
  }
}
