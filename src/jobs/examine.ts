// What the analysis board says of its position. That is typed or read from a picture, and so may be impossible.
import type { Translations } from "../base/error.js";
import type { CellIndex } from "../board/size.js";
import { withSidesContinued } from "../formats/position/cut-off.js";
import type { MarkedPosition } from "../formats/position/position-rows.js";
import { type Analysis, analyseWithWorkings } from "../solver/analyse.js";
import { Budget, DEFAULT_STEPS } from "../solver/budget.js";
import { ImpossiblePosition } from "../solver/impossible.js";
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
