// Analyses a game as it goes. What is proven stays proven, and a region stays solved until a move touches it,
// so a move costs what it changed and not the size of the board. The answers are those of `analyse`.
//
// A region that is past the budget is "tangled". It is only looked at through a window around each change,
// and counts as interior for the rest of the board, whose chances are then estimates.

import type { BoardSpec } from "../../board/levels.js";
import { COVERED, type Position } from "../../board/position.js";
import { type CellIndex, cellCount, cellsWithin, toCell } from "../../board/size.js";
import { Budget, DEFAULT_STEPS } from "../budget.js";
import { deduce, type Proven, provenBy } from "../exact/deduce.js";
import { countRegions } from "../exact/odds.js";
import { walkRegion } from "../exact/order.js";
import { Propagator } from "../exact/propagator.js";
import { countLayouts } from "../exact/region-counts.js";
import { type Constraint, splitIntoRegions } from "../exact/regions.js";
import { logsOf, tilted } from "../exact/tilt.js";
import { isUnavoidableGuess, lookAlike } from "../guess/fifty-fifty.js";
import { EPSILON } from "../guess/solved-position.js";
import { chanceIn, type RegionRemainder, RegionSet } from "./region-set.js";

/**
 * All the moves of a game share one budget, and each update adds a little to it. A game's cost is so bounded
 * by its number of moves.
 */
const FIRST_STEPS = 2 * DEFAULT_STEPS;
const STEPS_PER_UPDATE = 100_000;
const STEPS_PER_CLUE = 100;

const WINDOW_REACH = 4;
const WINDOW_STEPS = 200_000;

export interface Risk {
  readonly risk: number;
  readonly isEstimate: boolean;
}

export class IncrementalAnalysis {
  /** It changes in place. */
  readonly position: Position & BoardSpec;
  /** Whether the mine total has proven any cell yet. */
  hasUsedTotal = false;
  private readonly propagator: Propagator;
  private readonly regions = new RegionSet();
  private readonly tangled = new Set<CellIndex>();
  private readonly budget: Budget;
  private readonly mines = new Set<CellIndex>();
  private newClues: CellIndex[] = [];
  private opened = 0;
  /** How far the propagator's lists have been read. */
  private readonly seen = { safe: 0, mined: 0 };

  constructor({ width, height, mines }: BoardSpec, steps: number = FIRST_STEPS) {
    this.budget = new Budget(steps);
    this.position = { width, height, mines, clues: new Int8Array(width * height).fill(COVERED) };
    this.propagator = new Propagator(this.position);
  }

  reveal(cell: CellIndex, number: number): void {
    this.propagator.prove(cell, false);
    this.position.clues[cell] = number;
    this.propagator.notice(cell);
    this.newClues.push(cell);
    this.opened++;
  }

  /** Proves all that can be proven. Call it before asking anything below. */
  update(): void {
    this.budget.left += STEPS_PER_UPDATE;
    do {
      for (let clues = this.takeChanges(); clues.size > 0; clues = this.takeChanges())
        this.solveAround(clues);
    } while (this.useTotal());
  }

  isMine(cell: CellIndex): boolean {
    return this.mines.has(cell);
  }

  isSafe(cell: CellIndex): boolean {
    return !this.propagator.isUndecided(cell) && !this.isMine(cell);
  }

  /** Whether a cell that is still covered is proven safe. */
  get hasSafeCell(): boolean {
    return this.propagator.safe.length > this.opened;
  }

  riskAt(cell: CellIndex): Risk {
    if (!this.propagator.isUndecided(cell)) return { risk: this.isMine(cell) ? 1 : 0, isEstimate: false };
    const isTangled = !this.regions.at(cell) && this.cluesOn(cell).length > 0;
    const risk = isTangled ? undefined : this.regions.chanceAt(cell, this.remainder);
    if (risk === undefined) return { risk: this.estimateAt(cell), isEstimate: true };
    return { risk, isEstimate: this.tangled.size > 0 };
  }

  /** Whether the cell is in a 50/50 that nothing can ever resolve. */
  isFiftyFifty(cell: CellIndex): boolean {
    const region = this.regions.at(cell);
    if (Math.abs(this.riskAt(cell).risk - 0.5) >= EPSILON) return false;
    if (region?.weights.length !== 1 && !this.regions.isLoose(this.remainder)) {
      return this.tangled.size === 0 && isUnavoidableGuess(this.position, cell);
    }
    // Here the mine total rules nothing out, so the cell's own region is enough to tell what follows from it.
    if (!region) return false;
    const [ifSafe, ifMined] = [0, 1].map((mines) => {
      const supposition = { clue: cell, cells: [cell], mines };
      const proven = deduce([...region.walk.region.constraints, supposition], this.budget);
      const { safe = [], mined = [] } = typeof proven === "string" ? {} : proven;
      return new Map([...safe, ...mined].map((each, at) => [each, at >= safe.length]));
    });
    return lookAlike(ifMined, ifSafe, this.propagator.around, (each) => this.isMine(each));
  }

  private get remainder(): RegionRemainder {
    return { cells: this.propagator.undecided, mines: this.position.mines - this.propagator.mined.length };
  }

  /** Forgets the regions that have changed, and returns the clues from which all their pieces can be reached. */
  private takeChanges(): Set<CellIndex> {
    const { propagator, seen, regions } = this;
    const changed = new Set(this.newClues);
    for (const clue of changed) for (const cell of propagator.undecidedAround(clue)) regions.dropAt(cell);
    const newMines = propagator.mined.slice(seen.mined);
    for (const mine of newMines) this.mines.add(mine);
    for (const cell of propagator.safe.slice(seen.safe).concat(newMines)) {
      regions.dropAt(cell);
      for (const clue of this.cluesOn(cell)) changed.add(clue);
    }
    this.newClues = [];
    seen.safe = propagator.safe.length;
    seen.mined = propagator.mined.length;
    return changed;
  }

  private solveAround(changed: ReadonlySet<CellIndex>): void {
    const reached = new Set<CellIndex>();
    const proofs: Proven[] = [];
    for (const clue of changed) {
      if (reached.has(clue)) continue;
      const linked = new Set([clue]);
      const share = Math.min(this.budget.left / 2, DEFAULT_STEPS);
      const proven = this.budget.lend(share, () => this.solveRegion(linked, reached));
      for (const each of linked) {
        reached.add(each);
        if (proven) this.tangled.delete(each);
        else this.tangled.add(each);
      }
      if (proven) proofs.push(proven);
    }
    for (const proven of proofs) this.propagator.record(proven);
    if (this.tangled.size > 0) this.proveInWindows([...changed].filter((clue) => this.tangled.has(clue)));
  }

  /** Grows `linked` from one clue to its whole region, and solves that. Undefined if it is tangled. */
  private solveRegion(linked: Set<CellIndex>, reached: ReadonlySet<CellIndex>): Proven | undefined {
    const constraints: Constraint[] = [];
    for (const clue of linked) {
      const [constraint] = this.propagator.constraintsOf([clue]);
      if (!constraint) return { safe: [], mined: [] };
      // A clue that was reached before belongs to a region that was too hard to solve, so this one is too.
      if (reached.has(clue) || !this.budget.spend(STEPS_PER_CLUE)) return undefined;
      constraints.push(constraint);
      for (const cell of constraint.cells) for (const next of this.cluesOn(cell)) linked.add(next);
    }
    const walk = walkRegion(splitIntoRegions(constraints)[0], this.budget);
    if (typeof walk === "string") return undefined;
    const proven = provenBy(walk);
    // Once the region has proven a cell it will change, so counting its layouts now would be wasted.
    if (proven.safe.length + proven.mined.length > 0) return proven;
    const counts = countLayouts(walk, this.budget);
    if (counts) this.regions.add(counts);
    return counts && proven;
  }

  private proveInWindows(clues: readonly CellIndex[]): void {
    // Clues that are close together share a window.
    const tileOf = (clue: CellIndex) =>
      `${toCell(this.position, clue).map((place) => Math.floor(place / 3))}`;
    for (const centre of new Map(clues.map((clue) => [tileOf(clue), clue])).values()) {
      const proven = deduce(this.constraintsNear(centre), new Budget(WINDOW_STEPS));
      if (typeof proven !== "string") this.propagator.record(proven);
    }
  }

  /** Returns whether the total proved anything. */
  private useTotal(): boolean {
    const { propagator, regions } = this;
    const { undecided } = propagator;
    const proven = regions.provenByTotal(this.remainder);
    if (proven.isInteriorMined !== undefined) {
      for (let cell = 0; cell < cellCount(this.position); cell++) {
        if (!regions.at(cell)) propagator.prove(cell, proven.isInteriorMined);
      }
    }
    propagator.record(proven);
    this.hasUsedTotal ||= propagator.undecided < undecided;
    return propagator.undecided < undecided;
  }

  /** The chance by the clues nearby alone, with mines as dense as they are on the board at large. */
  private estimateAt(cell: CellIndex): number {
    const { cells, mines } = this.remainder;
    const near = splitIntoRegions(this.constraintsNear(cell)).filter(({ groups }) =>
      groups.some((group) => group.cells.includes(cell)),
    );
    const counts = countRegions(near, new Budget(WINDOW_STEPS));
    if (typeof counts === "string" || counts.length === 0) return mines / cells;
    return chanceIn(counts[0], cell, tilted(logsOf(counts[0]), Math.log(mines / (cells - mines))).weights);
  }

  private constraintsNear(centre: CellIndex): Constraint[] {
    const { position, propagator } = this;
    const near = cellsWithin(position, centre, WINDOW_REACH);
    return propagator.constraintsOf(near.filter((cell) => position.clues[cell] !== COVERED));
  }

  private cluesOn(cell: CellIndex): CellIndex[] {
    const clues: CellIndex[] = [];
    for (const offset of this.propagator.around.of(cell)) {
      if (this.position.clues[cell + offset] !== COVERED) clues.push(cell + offset);
    }
    return clues;
  }
}
