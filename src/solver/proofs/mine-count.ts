import { COVERED } from "../../board/position.js";
import type { CellIndex } from "../../board/size.js";
import { Budget } from "../budget.js";
import { chainProof } from "./chains.js";
import { conclusionOf, type Goal } from "./cite.js";
import { MINED, type Notes, UNSETTLED } from "./notes.js";
import { totalsAgainst, withoutSpare } from "./oppose.js";
import { type Conclusion, GRADES, type Proof } from "./proof.js";

const TRIM_STEPS = 400_000;

/** Proves what follows from the number of mines left. Its budget lasts for one whole explanation. */
export class MineCount {
  private readonly notes: Notes;
  private readonly total: number;
  private readonly budget = new Budget(TRIM_STEPS);

  constructor(notes: Notes, total: number) {
    this.notes = notes;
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
    const { notes, budget } = this;
    const { left, unsettled, proof } = this.takeStock();
    const goal = goals.find(({ cell }) => notes.cluesOn(cell).length === 0) ?? goals[0];
    const proves = (clues: CellIndex[]) => {
      const totals = totalsAgainst(notes, clues, goal, budget);
      if (totals === undefined) return false;
      const cells = notes.cellsAround(clues);
      const isAway = !cells.includes(goal.cell);
      const most = left - Number(isAway && !goal.isMine);
      const least = most - (unsettled.length - cells.length - Number(isAway));
      return most < 0 || BigInt.asUintN(most + 1, totals) >> BigInt(Math.max(least, 0)) === 0n;
    };
    const every = frontierClues(notes, unsettled);
    if (!budget.spend(notes.marks.length >> 4) || !proves(every)) return [proof(every, conclusionOf(goals))];

    const leastTellingFirst = every.toSorted((a, b) => notes.needs(a) - notes.needs(b));
    const clues = withoutSpare(every, leastTellingFirst, proves, budget);
    // What the count has already shown can leave the rest to the clues.
    if (totalsAgainst(notes, clues, goal, budget) === 0n) return [chainProof(notes, clues, goal)];
    const touched = new Set(notes.cellsAround(clues));
    const alike = touched.has(goal.cell) ? [goal] : goals.filter(({ cell }) => !touched.has(cell));
    return [proof(clues, conclusionOf(alike))];
  }

  private takeStock() {
    const { marks, clues: numbers } = this.notes;
    const [unsettled, knownMined, knownSafe]: CellIndex[][] = [[], [], []];
    for (let cell = 0; cell < marks.length; cell++) {
      if (numbers[cell] !== COVERED) continue;
      (marks[cell] === UNSETTLED ? unsettled : marks[cell] === MINED ? knownMined : knownSafe).push(cell);
    }
    const proof = (clues: CellIndex[], conclusion: Conclusion): Proof => {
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
function frontierClues(notes: Notes, unsettled: readonly CellIndex[]): CellIndex[] {
  const clues = new Set<CellIndex>();
  for (const cell of unsettled) {
    const first = notes.cluesOn(cell);
    if (first.length > 0 && !clues.has(first[0])) for (const clue of notes.region(first)) clues.add(clue);
  }
  return [...clues];
}
