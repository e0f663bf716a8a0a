import type { CellIndex } from "../../board/size.js";
import { type ProofState, type Ring, shifted, sizeOf } from "./proof-state.js";

/** Two clues that settle the cells that they do not share. */
export interface PairDeduction {
  /** The clue that needs a mine in every cell that it does not share with the other. Those cells follow. */
  readonly greater: CellIndex;
  readonly mined: Ring;
  /**
   * The other clue, whose mines must then all be in the shared cells. Its own cells, which are safe, follow.
   */
  readonly lesser: CellIndex;
  readonly safe: Ring;
}

/**
 * The two-clue rule. The cells that two clues share hold no more mines than the lesser needs. If the
 * greater can make up the difference only with all of its own cells, those are mines, the shared cells
 * satisfy the lesser, and its own cells are safe. Nothing else follows from two clues.
 */
export function pairDeductionsOf(state: ProofState, clue: CellIndex): PairDeduction[] {
  const { width, height, unsettled, clues } = state;
  const found: PairDeduction[] = [];
  const ring = unsettled[clue];
  const row = Math.floor(clue / width);
  const column = clue - row * width;
  const [left, right] = [Math.max(-2, -column), Math.min(2, width - 1 - column)];
  for (let down = Math.max(-2, -row); down <= 2 && row + down < height; down++) {
    for (let across = left; across <= right; across++) {
      const other = clue + down * width + across;
      if (clues[other] < 0 || (ring & shifted(unsettled[other], down, across)) === 0) continue;
      const own = ring & ~shifted(unsettled[other], down, across);
      const others = unsettled[other] & ~shifted(ring, -down, -across);
      if (own === 0 && others === 0) continue;
      const difference = state.needs(clue) - state.needs(other);
      if (difference === sizeOf(own)) {
        found.push({ greater: clue, mined: own, lesser: other, safe: others });
      } else if (-difference === sizeOf(others)) {
        found.push({ greater: other, mined: others, lesser: clue, safe: own });
      }
    }
  }
  return found;
}
