import type { CellIndex } from "../../board/size.js";
import { Budget } from "../budget.js";
import { cite, conclusionOf, type ProofGoal } from "./cite.js";
import { bestCount, cluesOf, settledBy } from "./count-tree.js";
import type { Proof } from "./proof.js";
import type { ProofState } from "./proof-state.js";
import { SumSearch } from "./sum-search.js";
import { cluesRead, suppose } from "./suppose.js";

const MIN_CLUES = 3;
const MAX_CLUES = 12;
const COUNTING_STEPS = 3_000_000;
/**
 * The most that one search may take of those steps, so that one hard spot leaves some for the rest of the
 * board.
 */
const COUNTING_STEPS_AT_ONCE = 300_000;
const SUPPOSING_STEPS = 400_000;

/** Proves what the clues settle but no pattern does. Its budgets last for one whole explanation. */
export class Chains {
  private readonly state: ProofState;
  private readonly counting = new Budget(COUNTING_STEPS);
  private readonly supposing = new Budget(SUPPOSING_STEPS);

  constructor(state: ProofState) {
    this.state = state;
  }

  /** The counting arguments with the fewest clues. If there are none, one supposition in each region. */
  prove(goals: readonly ProofGoal[]): Proof[] {
    const counted = this.byCounting(goals, goals);
    return counted.length > 0 ? counted : this.regionsOf(goals).map((region) => this.bySupposing(region));
  }

  /** Proves some of `wanted`. `goals` is all that can be proven. */
  byCounting(goals: readonly ProofGoal[], wanted: readonly ProofGoal[]): Proof[] {
    const search = new SumSearch(this.state, goals, this.counting);
    return this.counting.lend(COUNTING_STEPS_AT_ONCE, () => this.shortestCounts(search, wanted));
  }

  private shortestCounts(search: SumSearch, goals: readonly ProofGoal[]): Proof[] {
    const { state } = this;
    const cellsOf = (clue: CellIndex) => state.cellsIn(clue);
    const proofs: Proof[] = [];
    const proven = new Set<CellIndex>();
    for (let limit = MIN_CLUES; limit <= MAX_CLUES && proofs.length === 0; limit++) {
      for (const goal of goals) {
        if (proven.has(goal.cell)) continue;
        const count = search.find({ goal, limit, accept: (signs) => bestCount(signs, goal, cellsOf) });
        if (!count) continue;
        proofs.push({ ...cite(state, "chain", cluesOf(count), settledBy(count)), count });
        for (const cell of count.cells) proven.add(cell);
      }
    }
    return proofs;
  }

  /** Past the budget, the proof cites the whole region. */
  private bySupposing({ clues, goals }: Region): Proof {
    const { state } = this;
    const supposition = suppose(state, goals, this.supposing);
    if (!supposition) return cite(state, "chain", clues, conclusionOf(goals));
    const proven = conclusionOf([{ cell: supposition.cell, isMine: !supposition.isMine }]);
    return { ...cite(state, "chain", [...new Set(cluesRead(supposition))], proven), supposition };
  }

  private regionsOf(goals: readonly ProofGoal[]): Region[] {
    const regions: Region[] = [];
    const regionOf = new Map<CellIndex, Region>();
    for (const goal of goals) {
      const first = this.state.cluesOn(goal.cell);
      const region = regionOf.get(first[0]) ?? { clues: this.state.region(first), goals: [] };
      region.goals.push(goal);
      if (region.goals.length > 1) continue;
      regions.push(region);
      for (const clue of region.clues) regionOf.set(clue, region);
    }
    return regions;
  }
}

interface Region {
  readonly clues: CellIndex[];
  readonly goals: ProofGoal[];
}
