import type { CellIndex } from "../../board/size.js";
import type { Budget } from "../budget.js";
import type { Goal } from "./cite.js";
import type { ProofState } from "./proof-state.js";

/** A state holds a digit in base 9 for each clue that is part-way through. Sixteen fit in a double. */
const BASE = 9;
const DIGITS = 16;

interface OpenClue {
  readonly needs: number;
  readonly weight: number;
  cellsLeft: number;
}

/**
 * Supposes that the goal is false, and tells how many mines the cells around just these clues could
 * then hold: bit n is set if n can be. Zero means that the clues prove the goal; nothing, that it is too
 * much work to tell. Unlike an analysis, this can leave any clue out.
 */
export function totalsAgainst(
  state: ProofState,
  clues: readonly CellIndex[],
  goal: Goal,
  budget: Budget,
): bigint | undefined {
  const cited = new Set(clues);
  const open = new Map<CellIndex, OpenClue>();
  const spareWeights: number[] = [];
  let states = new Map([[0, 1n]]);
  for (const cell of state.cellsAround(clues)) {
    const touching = state.around(cell).filter((clue) => cited.has(clue));
    const rules = touching.map((clue) => {
      const rule = open.get(clue) ?? {
        needs: state.needs(clue),
        weight: spareWeights.pop() ?? BASE ** open.size,
        cellsLeft: state.cellsIn(clue).length,
      };
      open.set(clue, rule);
      rule.cellsLeft--;
      return rule;
    });
    if (open.size > DIGITS || !budget.spend(states.size + rules.length)) return undefined;
    states = advance(states, rules, cell === goal.cell ? [goal.isMine ? 0 : 1] : [0, 1]);
    if (states.size === 0) return 0n;
    for (const [at, { cellsLeft, weight }] of rules.entries()) {
      if (cellsLeft === 0 && open.delete(touching[at])) spareWeights.push(weight);
    }
  }
  return states.get(0);
}

function advance(states: Map<number, bigint>, rules: readonly OpenClue[], choices: readonly number[]) {
  const next = new Map<number, bigint>();
  for (const [state, totals] of states) {
    for (const mine of choices) {
      let after = state;
      const fits = rules.every(({ needs, weight, cellsLeft }) => {
        const placed = Math.floor(state / weight) % BASE;
        after += (cellsLeft === 0 ? -placed : mine) * weight;
        return placed + mine <= needs && placed + mine + cellsLeft >= needs;
      });
      if (fits) next.set(after, (next.get(after) ?? 0n) | (mine ? totals << 1n : totals));
    }
  }
  return next;
}

/** Drops, in the order given, each clue that the proof can do without. */
export function withoutSpare(
  clues: CellIndex[],
  order: readonly CellIndex[],
  proves: (clues: CellIndex[]) => boolean,
  budget: Budget,
): CellIndex[] {
  let kept = clues;
  for (const spare of order) {
    if (!budget.spend(kept.length)) break;
    const fewer = kept.filter((clue) => clue !== spare);
    if (proves(fewer)) kept = fewer;
  }
  return kept;
}
