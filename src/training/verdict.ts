import { COVERED, type Position } from "../board/position.js";
import { type CellIndex, neighbours } from "../board/size.js";
import { Budget, DEFAULT_STEPS } from "../solver/budget.js";
import { drawMines } from "../solver/exact/draw.js";
import { coveredCells, type Puzzle } from "./exercise.js";

/** Opening a cell, flagging one, or saying "I must guess". */
export type Answer =
  { readonly action: "open" | "flag"; readonly cell: CellIndex } | { readonly action: "guess" };

export type AnswerVerdict =
  | { readonly kind: "right" }
  /** The position proves the opposite: the opened cell is a mine, or the flagged cell is safe. */
  | { readonly kind: "disproven" }
  /** The cell could be either. `mines` is a layout that fits every clue and the total, and makes it wrong. */
  | { readonly kind: "unproven"; readonly mines: readonly CellIndex[] }
  /** There was no need to guess. */
  | { readonly kind: "overlooked" };

/** Only proof counts. An exercise has no hidden layout, so a cell cannot be right by luck. */
export function judgeAnswer(exercise: Puzzle, answer: Answer): AnswerVerdict {
  const { position, safe, mined, find } = exercise;
  if (answer.action === "guess")
    return { kind: safe.length === 0 && find === "safe" ? "right" : "overlooked" };
  const isOpened = answer.action === "open";
  if ((isOpened ? safe : mined).includes(answer.cell)) return { kind: "right" };
  if ((isOpened ? mined : safe).includes(answer.cell)) return { kind: "disproven" };
  return { kind: "unproven", mines: layoutWith(position, answer.cell, isOpened) };
}

/**
 * The mines of a layout that fits the position, with one cell as given. If the total is unknown, any will do, and
 * only the mines beside numbers are shown. Past the solver's budget, it is the given cell alone.
 */
function layoutWith(position: Position, given: CellIndex, isMine: boolean): CellIndex[] {
  const touchesNumber = (cell: CellIndex) =>
    neighbours(position, cell).some((near) => position.clues[near] !== COVERED);
  const isTotalKnown = position.mines !== undefined;
  const shown = coveredCells(position).filter(
    (cell) => isTotalKnown || cell === given || touchesNumber(cell),
  );
  const asGiven = { mined: isMine ? [given] : [], safe: isMine ? [] : [given] };
  const budget = new Budget(DEFAULT_STEPS);
  // Any layout shows the point, so no chance is needed to choose one.
  const draw = () => 0.5;

  for (let mines = position.mines ?? shown.length; mines >= (position.mines ?? 0); mines--) {
    const layout = drawMines({ ...position, mines }, asGiven, draw, budget);
    if (typeof layout !== "string") return shown.filter((cell) => layout[cell]);
    if (layout === "over-budget" || !budget.spend(position.clues.length)) break;
  }
  return asGiven.mined;
}
