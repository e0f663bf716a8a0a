import type { CellIndex } from "../../board/size.js";
import { Budget } from "../budget.js";
import { cite, conclusionOf, type Goal } from "./cite.js";
import { totalsAgainst, withoutSpare } from "./oppose.js";
import type { Contradiction, Proof } from "./proof.js";
import type { ProofState } from "./proof-state.js";

const FEWEST_CLUES = 3;
const MAX_SEARCHED = 6;
const SEARCH_STEPS = 150_000;
const TRIM_STEPS = 400_000;

interface Region {
  readonly clues: CellIndex[];
  readonly goals: Goal[];
}

/** Proves what the clues settle but no pattern does. Its budgets last for one whole explanation. */
export class Chains {
  private readonly state: ProofState;
  private readonly searching = new Budget(SEARCH_STEPS);
  private readonly trimming = new Budget(TRIM_STEPS);

  constructor(state: ProofState) {
    this.state = state;
  }

  /** The shortest chains, and at most one in a region, since patterns usually take it from there. */
  prove(goals: readonly Goal[]): Proof[] {
    const regions = this.regionsOf(goals);
    for (let size = FEWEST_CLUES; size <= MAX_SEARCHED; size++) {
      const proofs = regions.flatMap((region) => this.chainOfSize(region, size) ?? []);
      if (proofs.length > 0) return proofs;
    }
    return regions.map((region) => this.longChain(region));
  }

  private regionsOf(goals: readonly Goal[]): Region[] {
    const regions: Region[] = [];
    const regionOf = new Map<CellIndex, Region>();
    for (const goal of goals) {
      const first = this.state.cluesOn(goal.cell);
      const region = regionOf.get(first[0]) ?? { clues: this.state.region(first), goals: [] };
      if (region.goals.push(goal) > 1) continue;
      regions.push(region);
      for (const clue of region.clues) regionOf.set(clue, region);
    }
    return regions;
  }

  /** A chain that can be walked is easier to follow than one that needs cases. */
  private chainOfSize({ goals }: Region, size: number): Proof | undefined {
    let fallback: Proof | undefined;
    for (const goal of goals) {
      for (const clues of linkedSets(this.state, size, [], this.state.cluesOn(goal.cell), [])) {
        const totals = totalsAgainst(this.state, clues, goal, this.searching);
        if (totals === undefined) return fallback;
        if (totals !== 0n) continue;
        const proof = chainProof(this.state, clues, goal);
        if (proof.walk) return proof;
        fallback ??= proof;
      }
    }
    return fallback;
  }

  /** Takes in clues until they are enough, then drops the spare ones. Past the budget, cites the region. */
  private longChain({ clues: region, goals }: Region): Proof {
    const { state, trimming } = this;
    const [goal] = goals;
    const proves = (clues: CellIndex[]) => totalsAgainst(state, clues, goal, trimming) === 0n;
    for (let size = MAX_SEARCHED; size < 2 * region.length + MAX_SEARCHED; size *= 2) {
      const clues = region.slice(0, size);
      if (!proves(clues)) continue;
      return chainProof(state, withoutSpare(clues, clues.toReversed(), proves, trimming), goal);
    }
    return cite(state, "chain", region, conclusionOf(goals));
  }
}

/** Each set of `size` linked clues that extends `chosen` through `next`, once. */
function* linkedSets(
  state: ProofState,
  size: number,
  chosen: CellIndex[],
  next: readonly CellIndex[],
  passed: readonly CellIndex[],
): Generator<CellIndex[]> {
  if (chosen.length === size) return yield chosen;
  const seen = [...passed, ...next];
  for (const [at, clue] of next.entries()) {
    const linked = chosen.length + 1 < size ? state.cellsIn(clue).flatMap((cell) => state.cluesOn(cell)) : [];
    const fresh = new Set(linked.filter((other) => !seen.includes(other)));
    yield* linkedSets(state, size, [...chosen, clue], [...next.slice(at + 1), ...fresh], seen);
  }
}

export function chainProof(state: ProofState, clues: CellIndex[], goal: Goal): Proof {
  return { ...cite(state, "chain", clues, conclusionOf([goal])), walk: walkAgainst(state, clues, goal) };
}

/** Supposes that the goal is false, and follows what single clues then force until one of them breaks. */
function walkAgainst(state: ProofState, clues: readonly CellIndex[], goal: Goal): Contradiction | undefined {
  const supposed = new Map([[goal.cell, !goal.isMine]]);
  const steps: Contradiction["steps"] = [];
  for (let waiting = clues; ; ) {
    const readings = waiting.map((clue) => {
      const cells = state.cellsIn(clue);
      const needs = state.needs(clue) - cells.filter((cell) => supposed.get(cell)).length;
      return { clue, needs, free: cells.filter((cell) => !supposed.has(cell)) };
    });
    const broken = readings.find(({ needs, free }) => needs < 0 || needs > free.length);
    if (broken) return { steps, broken: broken.clue, wouldHave: broken.needs < 0 ? "too-many" : "too-few" };
    const forcing = readings.find(({ needs, free }) => needs === 0 || needs === free.length);
    if (!forcing) return undefined;
    waiting = waiting.filter((clue) => clue !== forcing.clue);
    const stillRead = state.cellsAround(waiting);
    const forced = forcing.free.filter((cell) => stillRead.includes(cell));
    const isMine = forcing.needs > 0;
    for (const cell of forced) supposed.set(cell, isMine);
    if (forced.length === 0) continue;
    steps.push({ clue: forcing.clue, safe: isMine ? [] : forced, mined: isMine ? forced : [] });
  }
}
