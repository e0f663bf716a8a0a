import type { CellIndex } from "../../board/size.js";
import type { Budget } from "../budget.js";
import type { ProofGoal } from "./cite.js";
import type { ProofState } from "./proof-state.js";

/** A clue's mines are added to the sum, or taken from it. */
export type Sign = 1 | -1;
export type ClueSigns = ReadonlyMap<CellIndex, Sign>;

interface Search<Found> {
  /** The cell that the sum must settle. */
  readonly goal?: ProofGoal;
  /** The mine total's sign, and the cells that it counts and that clues must balance. */
  readonly total?: { readonly sign: Sign; readonly cells: readonly CellIndex[] };
  /** How many clues may be used. Those that balance the total are free. */
  readonly limit: number;
  /** Makes the result from a sum, or turns the sum down. */
  readonly accept: (signs: ClueSigns) => Found | undefined;
}

/**
 * Finds sums of clues that settle cells. Add some clues and take others away, and each cell is counted
 * some number of times. If only proven mines are counted above zero, and only proven safe cells below,
 * the sum is the most that those cells could give, and so it proves them with no other help.
 *
 * The search takes the unbalanced cell with the fewest clues that could balance it, and tries each.
 */
export class SumSearch {
  private readonly state: ProofState;
  private readonly budget: Budget;
  private readonly proven = new Map<CellIndex, Sign>();
  private readonly cluesOnCell = new Map<CellIndex, CellIndex[]>();

  constructor(state: ProofState, goals: readonly ProofGoal[], budget: Budget) {
    this.state = state;
    this.budget = budget;
    for (const { cell, isMine } of goals) this.proven.set(cell, isMine ? 1 : -1);
  }

  find<Found>({ goal, total, limit, accept }: Search<Found>): Found | undefined {
    const { state, budget, proven } = this;
    const signs = new Map<CellIndex, Sign>();
    const counts = new Map<CellIndex, number>(total?.cells.map((cell) => [cell, total.sign]));
    if (goal && !counts.has(goal.cell)) counts.set(goal.cell, 0);
    /** Clues that an earlier branch has tried, with their sign. */
    const tried = new Set<number>();
    const keyOf = (clue: CellIndex, sign: Sign) => sign * (clue + 1);

    const signNeeded = (cell: CellIndex, count: number): Sign | undefined => {
      const allowed = proven.get(cell);
      if (cell === goal?.cell) return Math.sign(count) === allowed ? undefined : allowed;
      if (count === 0 || Math.sign(count) === allowed) return undefined;
      return count > 0 ? -1 : 1;
    };
    const add = (clue: CellIndex, times: number) => {
      for (const cell of state.cellsIn(clue)) counts.set(cell, (counts.get(cell) ?? 0) + times);
    };
    const extend = (spare: number): Found | undefined => {
      if (!budget.spend(counts.size)) return undefined;
      let next: { sign: Sign; clues: CellIndex[]; cost: number } | undefined;
      for (const [cell, count] of counts) {
        const sign = signNeeded(cell, count);
        if (!sign) continue;
        const cost = total && sign !== total.sign ? 0 : 1;
        if (cost > spare) return undefined;
        const clues = this.cluesOn(cell).filter((clue) => !signs.has(clue) && !tried.has(keyOf(clue, sign)));
        if (!next || clues.length < next.clues.length) next = { sign, clues, cost };
      }
      if (!next) return accept(signs);
      const { sign, clues, cost } = next;
      for (const clue of clues) {
        signs.set(clue, sign);
        add(clue, sign);
        const found = extend(spare - cost);
        if (found) return found;
        add(clue, -sign);
        signs.delete(clue);
        tried.add(keyOf(clue, sign));
      }
      for (const clue of clues) tried.delete(keyOf(clue, sign));
      return undefined;
    };
    return extend(limit);
  }

  /** Clues with more cells come first. Of two with the same cells, the one with fewer known mines is kept. */
  private cluesOn(cell: CellIndex): CellIndex[] {
    const { state, cluesOnCell } = this;
    let clues = cluesOnCell.get(cell);
    if (!clues) {
      const plainestFirst = state.cluesOn(cell).sort((a, b) => state.minesFound[a] - state.minesFound[b]);
      const cells = plainestFirst.map((clue) => state.cellsIn(clue).join());
      clues = plainestFirst
        .filter((_, at) => cells.indexOf(cells[at]) === at)
        .sort((a, b) => state.cellsIn(b).length - state.cellsIn(a).length);
      cluesOnCell.set(cell, clues);
    }
    return clues;
  }
}
