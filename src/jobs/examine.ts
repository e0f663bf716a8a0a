// The analysis board's questions. Its position is typed or read from a picture, and so may be impossible.
import type { Translations } from "../base/error.js";
import type { Position } from "../board/position.js";
import type { CellIndex } from "../board/size.js";
import { withSidesContinued } from "../formats/position/cut-off.js";
import type { MarkedPosition } from "../formats/position/position-rows.js";
import { type Analysis, analyseWithWorkings } from "../solver/analyse.js";
import { Budget, DEFAULT_STEPS } from "../solver/budget.js";
import { ImpossiblePosition } from "../solver/impossible.js";
import { argue, type Step } from "../solver/proofs/argument.js";
import { proveCell } from "../solver/proofs/explain.js";
import { unseenSteps } from "../solver/proofs/safe-move.js";
import { type Advice, advise } from "./advice.js";
import { movesToPassOver } from "./part-of-board.js";

export type Examination =
  | { readonly kind: "possible"; readonly advice: Advice; readonly analysis: Analysis }
  | {
      readonly kind: "impossible";
      readonly clues: readonly CellIndex[];
      readonly involvesTotal: boolean;
      readonly why: Translations;
    };

export function examine({ marked, near }: { marked: MarkedPosition; near: CellIndex }): Examination {
  const board = withSidesContinued(marked, { keepsNames: true });
  const { position, flags } = board;
  try {
    const workings = analyseWithWorkings(position, new Budget(DEFAULT_STEPS));
    const { analysis } = workings;
    const outside = movesToPassOver(board, analysis);
    return { kind: "possible", analysis, advice: advise({ position, flags, near, outside }, workings) };
  } catch (error) {
    if (!(error instanceof ImpossiblePosition)) throw error;
    const { clues, involvesTotal, translations } = error;
    return { kind: "impossible", clues, involvesTotal, why: translations };
  }
}

interface CellQuestion {
  readonly position: Position;
  readonly flags: readonly CellIndex[];
  readonly cell: CellIndex;
}

/** Why the cell is safe or a mine. There are no steps if nothing proves either. */
export function explainCell({ position, flags, cell }: CellQuestion): Step[] {
  const proofs = proveCell(position, cell);
  return proofs
    ? argue(
        position,
        unseenSteps(proofs, (mine) => flags.includes(mine)),
        cell,
      )
    : [];
}
