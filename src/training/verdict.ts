import { COVERED } from "../board/position.js";
import { type CellIndex, neighbours } from "../board/size.js";
import { coveredCells, type Exercise } from "./exercise.js";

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
export function judgeAnswer(exercise: Exercise, answer: Answer): AnswerVerdict {
  const { position, safe, mined, find } = exercise;
  if (answer.action === "guess")
    return { kind: safe.length === 0 && find === "safe" ? "right" : "overlooked" };
  const isOpened = answer.action === "open";
  if ((isOpened ? safe : mined).includes(answer.cell)) return { kind: "right" };
  const mines = layoutWith(position, answer.cell, isOpened);
  return mines && !(isOpened ? mined : safe).includes(answer.cell)
    ? { kind: "unproven", mines }
    : { kind: "disproven" };
}

/** The mines of a layout that fits the position, with one cell as given. A small position needs no more than backtracking. */
function layoutWith(
  position: Exercise["position"],
  given: CellIndex,
  isMine: boolean,
): CellIndex[] | undefined {
  const cluesOn = (cell: CellIndex) =>
    neighbours(position, cell).filter((near) => position.clues[near] !== COVERED);
  const others = coveredCells(position).filter((cell) => cell !== given);
  const frontier = [given, ...others.filter((cell) => cluesOn(cell).length > 0)];
  const away = others.filter((cell) => !frontier.includes(cell));
  const needs = position.clues.slice();
  const room = needs.map((_, clue) => frontier.filter((cell) => cluesOn(cell).includes(clue)).length);

  const layFrom = (at: number, left: number): CellIndex[] | undefined => {
    if (left < 0 || left > frontier.length - at + away.length) return undefined;
    if (at === frontier.length) return away.slice(0, left);
    const clues = cluesOn(frontier[at]);
    for (const mine of at === 0 ? [Number(isMine)] : [0, 1]) {
      if (clues.some((clue) => needs[clue] < mine || needs[clue] - mine >= room[clue])) continue;
      for (const clue of clues) [needs[clue], room[clue]] = [needs[clue] - mine, room[clue] - 1];
      const rest = layFrom(at + 1, left - mine);
      if (rest) return mine ? [frontier[at], ...rest] : rest;
      for (const clue of clues) [needs[clue], room[clue]] = [needs[clue] + mine, room[clue] + 1];
    }
    return undefined;
  };
  return layFrom(0, position.mines);
}
