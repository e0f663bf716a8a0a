import type { CellIndex } from "../../board/size.js";
import type { Budget } from "../budget.js";
import type { ProofGoal } from "./cite.js";
import type { Supposition } from "./proof.js";
import type { ProofState } from "./proof-state.js";

/** Suppositions inside suppositions. Past this, nobody could follow them. */
const MAX_DEPTH = 2;

/** The mines and cells that are not settled, and the clues that touch those cells. */
export interface Remainder {
  readonly mines: number;
  readonly cells: number;
  readonly clues: readonly CellIndex[];
}

/** For each cell that is supposed or forced, whether it is a mine. */
type Supposed = ReadonlyMap<CellIndex, boolean>;

/** A step, with the supposed cells that it rests on and those that it settles. */
interface Traced<Step> {
  readonly step: Step;
  readonly needs: readonly CellIndex[];
  readonly settles: readonly CellIndex[];
}

/**
 * Disproves the opposite of one of the goals, in as few steps as it can find: follows what single clues
 * force until one of them breaks, or the total does. Where nothing is forced, it supposes again.
 */
export function suppose(
  state: ProofState,
  goals: readonly ProofGoal[],
  budget: Budget,
  remainder?: Remainder,
): Supposition | undefined {
  const search = new SuppositionSearch(state, budget, remainder);
  for (let depth = 0; depth <= MAX_DEPTH; depth++) {
    const found = goals.flatMap(
      ({ cell, isMine }) => search.disprove(cell, !isMine, new Map(), depth)?.step ?? [],
    );
    // Supposing a mine comes first: its contradiction proves a cell safe, which is more use to the player
    // than a proven mine.
    found.sort((a, b) => Number(b.isMine) - Number(a.isMine) || cluesRead(a).length - cluesRead(b).length);
    if (found.length > 0) return found[0];
  }
  return undefined;
}

/** The clues in the order that they are read, some perhaps more than once. */
export function cluesRead({ steps, broken }: Supposition): CellIndex[] {
  return [...steps.flatMap((step) => ("clue" in step ? step.clue : cluesRead(step))), ...broken];
}

class SuppositionSearch {
  private readonly state: ProofState;
  private readonly budget: Budget;
  private readonly remainder: Remainder | undefined;

  constructor(state: ProofState, budget: Budget, remainder?: Remainder) {
    this.state = state;
    this.budget = budget;
    this.remainder = remainder;
  }

  disprove(
    cell: CellIndex,
    isMine: boolean,
    before: Supposed,
    depth: number,
  ): Traced<Supposition> | undefined {
    const { state } = this;
    const supposed = new Map(before).set(cell, isMine);
    const steps: Traced<Supposition["steps"][number]>[] = [];
    const finish = (end: Pick<Supposition, "broken" | "breaksTotal" | "hasTooMany">, cells: CellIndex[]) => {
      const needed = new Set(cells);
      const kept: Supposition["steps"] = [];
      for (const { step, needs, settles } of steps.toReversed()) {
        if (!settles.some((each) => needed.has(each))) continue;
        kept.unshift(step);
        for (const each of needs) needed.add(each);
      }
      const needs = [...needed].filter((each) => before.has(each));
      return { step: { cell, isMine, steps: kept, ...end }, needs, settles: [cell] };
    };

    for (let changed = [cell]; ; ) {
      for (const clue of cluesTouching(state, changed)) {
        if (!this.budget.spend(1)) return undefined;
        const { needs, free, mines, safe } = this.read(clue, supposed);
        if (needs < 0 || needs > free.length) {
          return finish(
            { broken: [clue], breaksTotal: false, hasTooMany: needs < 0 },
            needs < 0 ? mines : safe,
          );
        }
        if (free.length === 0 || (needs > 0 && needs < free.length)) continue;
        const step = needs > 0 ? { clue, safe: [], mined: free } : { clue, safe: free, mined: [] };
        steps.push({ step, needs: needs > 0 ? safe : mines, settles: free });
        for (const each of free) supposed.set(each, needs > 0);
        changed.push(...free);
      }
      const end = this.againstTotal(supposed);
      if (end) return finish(end, [...supposed.keys()]);
      const inner = depth > 0 ? this.disproveAnother(supposed, depth - 1) : undefined;
      if (!inner) return undefined;
      steps.push(inner);
      supposed.set(inner.step.cell, !inner.step.isMine);
      changed = [inner.step.cell];
    }
  }

  private disproveAnother(supposed: Supposed, depth: number): Traced<Supposition> | undefined {
    const { state } = this;
    const near = [...supposed.keys()].flatMap((cell) => state.cluesOn(cell));
    const cells = state.cellsAround([...near, ...(this.remainder?.clues ?? [])]);
    for (const cell of cells.filter((each) => !supposed.has(each))) {
      const found = this.disprove(cell, true, supposed, depth) ?? this.disprove(cell, false, supposed, depth);
      if (found || this.budget.left === 0) return found;
    }
    return undefined;
  }

  /** Clues that share no cell need more mines than are left, or leave more mines than the other cells can take. */
  private againstTotal(supposed: Supposed) {
    const { remainder } = this;
    if (!remainder || !this.budget.spend(remainder.clues.length)) return undefined;
    const left = remainder.mines - [...supposed.values()].filter(Boolean).length;
    const readings = remainder.clues.map((clue) => this.read(clue, supposed));
    for (const hasTooMany of [true, false]) {
      // To show too few mines, count the safe cells that the clues need.
      const worth = ({ needs, free }: (typeof readings)[number]) =>
        hasTooMany ? needs : free.length - needs;
      let room = hasTooMany ? left : remainder.cells - supposed.size - left;
      const broken: CellIndex[] = [];
      const taken = new Set<CellIndex>();
      for (const reading of readings.toSorted(
        (a, b) => worth(b) - worth(a) || a.free.length - b.free.length,
      )) {
        if (room < 0 || worth(reading) === 0 || reading.free.some((cell) => taken.has(cell))) continue;
        for (const cell of reading.free) taken.add(cell);
        broken.push(reading.clue);
        room -= worth(reading);
      }
      if (room < 0) return { broken, breaksTotal: true, hasTooMany };
    }
    return undefined;
  }

  private read(clue: CellIndex, supposed: Supposed) {
    const cells = this.state.cellsIn(clue);
    const [mines, safe, free] = [true, false, undefined].map((value) =>
      cells.filter((cell) => supposed.get(cell) === value),
    );
    return { clue, needs: this.state.needs(clue) - mines.length, free, mines, safe };
  }
}

/** The list of cells may grow while this is read. */
function* cluesTouching(state: ProofState, cells: readonly CellIndex[]): Generator<CellIndex> {
  for (const cell of cells) yield* state.cluesOn(cell);
}
