import { COVERED } from "../../board/position.js";
import type { CellIndex } from "../../board/size.js";
import { Budget } from "../budget.js";
import { conclusionOf, type ProofGoal } from "./cite.js";
import { arrange, bestCount, cluesOf, effortOf, settledBy, TOTAL } from "./count-tree.js";
import { type Count, GRADES, type Proof, type SettledCells } from "./proof.js";
import { MINED, type ProofState, UNSETTLED } from "./proof-state.js";
import { type ClueSigns, type Sign, SumSearch } from "./sum-search.js";
import { cluesRead, suppose } from "./suppose.js";

const COUNTING_STEPS = 3_000_000;
const SUPPOSING_STEPS = 1_000_000;
/** In one region, the clues that only serve to narrow down the groups of others. */
const MAX_HELPING_CLUES = 4;
const MAX_GOALS_TRIED = 12;

/** Proves what follows from the number of mines left. Its budgets last for one whole explanation. */
export class MineCount {
  private readonly state: ProofState;
  private readonly total: number;
  private readonly counting = new Budget(COUNTING_STEPS);
  private readonly supposing = new Budget(SUPPOSING_STEPS);

  constructor(state: ProofState, total: number) {
    this.state = state;
    this.total = total;
  }

  /** No mine is left, or nothing but mines. */
  proveAtAGlance(): Proof[] {
    const { left, unsettled, proof } = this.takeStock();
    if (unsettled.length === 0 || (left !== 0 && left !== unsettled.length)) return [];
    const count: Count = { clues: [], cells: unsettled, bound: left === 0 ? "most" : "least", given: [] };
    return [{ ...proof([], settledBy(count)), count }];
  }

  /** Proves one of the goals, and others if the same reason covers them. Past the budget, it cites every clue. */
  prove(goals: readonly ProofGoal[]): Proof[] {
    const counted = this.byCounting(goals, goals);
    if (counted.length > 0) return counted;
    const { state } = this;
    const { left, unsettled, proof } = this.takeStock();
    const regions = regionsOf(state, unsettled);
    const tried = this.worthTrying(goals);
    const clues = regions.flat();
    const supposition = suppose(state, tried, this.supposing, {
      mines: left,
      cells: unsettled.length,
      clues,
    });
    if (!supposition) return [proof(clues, conclusionOf(goals))];
    const proven = conclusionOf([{ cell: supposition.cell, isMine: !supposition.isMine }]);
    return [{ ...proof([...new Set(cluesRead(supposition))], proven), supposition }];
  }

  /** Proves some of `wanted`, if a sum can. `goals` is all that can be proven. */
  byCounting(goals: readonly ProofGoal[], wanted: readonly ProofGoal[]): Proof[] {
    const { unsettled, proof } = this.takeStock();
    const count = this.easiestCount(goals, this.worthTrying(wanted), unsettled);
    return count ? [{ ...proof(cluesOf(count), settledBy(count)), count }] : [];
  }

  /** Safe cells come first. Cells that touch no clue are all alike, so one of them stands for the rest. */
  private worthTrying(goals: readonly ProofGoal[]): ProofGoal[] {
    const isAway = ({ cell }: ProofGoal) => this.state.cluesOn(cell).length === 0;
    const away = goals.find(isAway);
    return [...(away ? [away] : []), ...goals.filter((goal) => !isAway(goal))]
      .sort((a, b) => Number(a.isMine) - Number(b.isMine))
      .slice(0, MAX_GOALS_TRIED);
  }

  /** The total counts every cell once, and each region is searched alone for the clues that balance its cells. */
  private easiestCount(
    goals: readonly ProofGoal[],
    tried: readonly ProofGoal[],
    unsettled: CellIndex[],
  ): Count | undefined {
    const { state } = this;
    if (!this.counting.spend(unsettled.length)) return undefined;
    const search = new SumSearch(state, goals, this.counting);
    const areas = regionsOf(state, unsettled).map((clues) => state.cellsAround(clues));
    const cellsWith = (total: CellIndex[]) => (clue: CellIndex) =>
      clue === TOTAL ? total : state.cellsIn(clue);
    const balance = (cells: CellIndex[], sign: Sign, goal?: ProofGoal): ClueSigns | undefined => {
      const accept = (signs: ClueSigns) => {
        const all = new Map(signs).set(TOTAL, sign);
        return (goal ? bestCount(all, goal, cellsWith(cells)) : arrange(all, TOTAL, cellsWith(cells))) && all;
      };
      for (let limit = 0; limit <= MAX_HELPING_CLUES; limit++) {
        const signs = search.find({ goal, total: { sign, cells }, limit, accept });
        if (signs) return signs;
      }
      return undefined;
    };

    const touched = new Set(areas.flat());
    const away = unsettled.find((cell) => !touched.has(cell));
    const counts: Count[] = [];
    for (const sign of [-1, 1] as const) {
      // No clue says anything about a cell away from the frontier, so the sum works only if the total itself
      // settles that cell.
      if (away !== undefined && !goals.some(({ cell, isMine }) => cell === away && isMine === sign > 0))
        continue;
      const balanced = areas.map((cells) => balance(cells, sign));
      if (balanced.includes(undefined)) continue;
      for (const goal of tried) {
        const parts = areas.map((cells, at) =>
          cells.includes(goal.cell) ? balance(cells, sign, goal) : balanced[at],
        );
        if (parts.includes(undefined)) continue;
        const signs = new Map([...parts.flatMap((part) => [...(part ?? [])]), [TOTAL, sign]]);
        const count = bestCount(signs, goal, cellsWith(unsettled));
        if (count && readsTotal(count)) counts.push(count);
      }
    }
    const provesMines = ({ bound }: Count) => Number(bound === "least");
    const endsAtClue = ({ clues }: Count) => clues.length;
    return counts
      .sort(
        (a, b) =>
          provesMines(a) - provesMines(b) || endsAtClue(a) - endsAtClue(b) || effortOf(a) - effortOf(b),
      )
      .at(0);
  }

  private takeStock() {
    const { marks, clues: numbers } = this.state;
    const [unsettled, knownMined, knownSafe]: CellIndex[][] = [[], [], []];
    for (let cell = 0; cell < marks.length; cell++) {
      if (numbers[cell] !== COVERED) continue;
      if (marks[cell] === UNSETTLED) unsettled.push(cell);
      else if (marks[cell] === MINED) knownMined.push(cell);
      else knownSafe.push(cell);
    }
    const proof = (clues: CellIndex[], conclusion: SettledCells): Proof => {
      return {
        pattern: "mine-count",
        grade: GRADES["mine-count"],
        clues,
        knownMined,
        knownSafe,
        ...conclusion,
      };
    };
    return { left: this.total - knownMined.length, unsettled, proof };
  }
}

function readsTotal({ clues, given }: Count): boolean {
  return clues.length === 0 || given.some(readsTotal);
}

/** The clues that touch these cells, in sets that share no cell with each other. */
function regionsOf(state: ProofState, unsettled: readonly CellIndex[]): CellIndex[][] {
  const seen = new Set<CellIndex>();
  const regions: CellIndex[][] = [];
  for (const cell of unsettled) {
    const first = state.cluesOn(cell);
    if (first.length === 0 || seen.has(first[0])) continue;
    const region = state.region(first);
    for (const clue of region) seen.add(clue);
    regions.push(region);
  }
  return regions;
}
