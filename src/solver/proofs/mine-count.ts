import { COVERED } from "../../board/position.js";
import type { CellIndex } from "../../board/size.js";
import { Budget } from "../budget.js";
import { chainProof } from "./chains.js";
import { conclusionOf, type Goal } from "./cite.js";
import { totalsAgainst, withoutSpare } from "./oppose.js";
import { GRADES, type Proof, type SettledCells } from "./proof.js";
import { MINED, type ProofState, UNSETTLED } from "./proof-state.js";

const TRIM_STEPS = 400_000;

/** Proves what follows from the number of mines left. Its budget lasts for one whole explanation. */
export class MineCount {
  private readonly state: ProofState;
  private readonly total: number;
  private readonly budget = new Budget(TRIM_STEPS);

  constructor(state: ProofState, total: number) {
    this.state = state;
    this.total = total;
  }

  /** No mine is left, or nothing but mines. */
  proveAtAGlance(): Proof[] {
    const { left, unsettled, proof } = this.takeStock();
    if (unsettled.length === 0 || (left !== 0 && left !== unsettled.length)) return [];
    return [proof([], left === 0 ? { safe: unsettled, mined: [] } : { safe: [], mined: unsettled })];
  }

  /** Proves one of the goals, and others if the same reason covers them. */
  prove(goals: readonly Goal[]): Proof[] {
    const { state, budget } = this;
    const { left, unsettled, proof } = this.takeStock();
    const goal = goals.find(({ cell }) => state.cluesOn(cell).length === 0) ?? goals[0];
    const proves = (clues: CellIndex[]) => {
      const totals = totalsAgainst(state, clues, goal, budget);
      if (totals === undefined) return false;
      const cells = state.cellsAround(clues);
      const isAway = !cells.includes(goal.cell);
      const most = left - Number(isAway && !goal.isMine);
      const least = most - (unsettled.length - cells.length - Number(isAway));
      return most < 0 || BigInt.asUintN(most + 1, totals) >> BigInt(Math.max(least, 0)) === 0n;
    };
    const every = frontierClues(state, unsettled);
    if (!budget.spend(state.marks.length >> 4) || !proves(every)) return [proof(every, conclusionOf(goals))];

    const leastTellingFirst = every.toSorted((a, b) => state.needs(a) - state.needs(b));
    const clues = withoutSpare(every, leastTellingFirst, proves, budget);
    // What the count has already shown can leave the rest to the clues.
    if (totalsAgainst(state, clues, goal, budget) === 0n) return [chainProof(state, clues, goal)];
    const touched = new Set(state.cellsAround(clues));
    const alike = touched.has(goal.cell) ? [goal] : goals.filter(({ cell }) => !touched.has(cell));
    return [proof(clues, conclusionOf(alike))];
  }

  private takeStock() {
    const { marks, clues: numbers } = this.state;
    const [unsettled, knownMined, knownSafe]: CellIndex[][] = [[], [], []];
    for (let cell = 0; cell < marks.length; cell++) {
      if (numbers[cell] !== COVERED) continue;
      (marks[cell] === UNSETTLED ? unsettled : marks[cell] === MINED ? knownMined : knownSafe).push(cell);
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

/** Every live clue, a region at a time, which keeps few of them part-way through at once. */
function frontierClues(state: ProofState, unsettled: readonly CellIndex[]): CellIndex[] {
  const clues = new Set<CellIndex>();
  for (const cell of unsettled) {
    const first = state.cluesOn(cell);
    if (first.length > 0 && !clues.has(first[0])) for (const clue of state.region(first)) clues.add(clue);
  }
  return [...clues];
}
