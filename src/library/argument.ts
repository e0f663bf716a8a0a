import type { Position } from "../board/position.js";
import { byPlace, type Cell, type CellIndex, toCell } from "../board/size.js";
import { playBack, type Replay } from "../game/replay.js";
import { CATALOGUES } from "../i18n/catalogues.js";
import type { Messages } from "../i18n/en/index.js";
import type { JudgedMove } from "../review/review.js";
import type { Step } from "../solver/proofs/argument.js";
import { hardest, type Pattern } from "../solver/proofs/proof.js";
import type { SafeMove } from "../solver/proofs/safe-move.js";
import { groupsOf, stepText } from "../wording/argument.js";
import type { Caption } from "../wording/caption.js";
import { explanationSteps } from "../wording/explanation.js";

/** The easiest safe move, explained as in a game. */
export interface Hint {
  /** The hardest pattern that it needs. */
  readonly pattern: Pattern;
  /** How hard that is to see, from 1 to 4. */
  readonly grade: number;
  /** The cells that the last step proves safe. */
  readonly safe: Cell[];
  /** The argument, in the order of thought, with the conclusion last. */
  readonly steps: ArgumentStep[];
}

/** What there was to see just before a move that was not safe, as the review screens show it. */
export interface Lesson {
  /** Why the cell was a mine, if that could be proven; then why another was safe, or which guess was best. */
  readonly steps: ArgumentStep[];
  /** The easiest safe move that was there, if there was one. */
  readonly safe: Cell | null;
  /** The best guess, if nothing was safe. */
  readonly best: Cell | null;
}

/** What a screen says and draws at one time. */
export interface ArgumentStep {
  /** The step in words, with its cells named. */
  readonly sentence: string;
  /** The open cells whose numbers it uses. */
  readonly clues: Cell[];
  /** These follow from its clues and the groups of earlier steps, and in a mine count from the total. */
  readonly groups: CellGroup[];
}

/** Covered cells, and the bounds on their mines. Cells that are proven safe, or mines, are a group too. */
export interface CellGroup {
  /** The cells, in reading order. */
  readonly cells: Cell[];
  /** The fewest mines that they can hold. */
  readonly least: number;
  /** The most. */
  readonly most: number;
}

export function publishHint(messages: Messages, position: Position, { proofs, steps }: SafeMove): Hint {
  const { pattern, grade } = hardest(proofs);
  return {
    pattern,
    grade,
    safe: cellsOf(position, steps[steps.length - 1].safe),
    steps: steps.map((step) => publishStep(position, stepText(messages, position, step), step)),
  };
}

/** The lesson of a move that has one, in English. */
export function publishLesson(replay: Replay, move: JudgedMove): Lesson | null {
  const { explanation } = move;
  if (!explanation) return null;
  const position = playBack(replay, move.index).position();
  const cell = (index?: CellIndex) => (index === undefined ? null : toCell(position, index));
  return {
    steps: explanationSteps(CATALOGUES.en, position, move).map(({ caption, step }) =>
      step ? publishStep(position, caption.text, step) : publishRemark(position, caption),
    ),
    safe: cell(explanation.safeCell),
    best: cell(explanation.best?.cell),
  };
}

function publishStep(position: Position, sentence: string, step: Step): ArgumentStep {
  const drawn = groupsOf(step);
  const { safe, mined } = step.isFact ? step : { safe: [], mined: [] };
  const settled = [
    { cells: mined, least: mined.length, most: mined.length },
    { cells: safe, least: 0, most: 0 },
  ].filter(({ cells }) => cells.length > 0);
  return {
    sentence,
    clues: cellsOf(position, [
      ...new Set([...drawn.flatMap((group) => group.clues), ...(step.allClues ?? step.clues)]),
    ]),
    groups: [...drawn, ...settled].map(({ cells, least, most }) => ({
      cells: cellsOf(position, cells),
      least,
      most,
    })),
  };
}

function publishRemark(position: Position, { text, marks }: Caption): ArgumentStep {
  const clues = [...marks.keys()].filter((cell) => marks.get(cell) === "clue");
  return { sentence: text, clues: cellsOf(position, clues), groups: [] };
}

function cellsOf(position: Position, cells: readonly CellIndex[]): Cell[] {
  return cells.toSorted(byPlace).map((cell) => toCell(position, cell));
}
