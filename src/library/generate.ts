import { SaperError } from "../base/error.js";
import { type Board, layoutRows } from "../board/layout.js";
import type { BoardSpec } from "../board/levels.js";
import { measure } from "../board/metrics.js";
import { type Grade, MODE_RULES, type Mode } from "../board/modes.js";
import { type Cell, NO_CELL, toCell, toIndex } from "../board/size.js";
import { makeCode } from "../formats/board/code.js";
import { startFor } from "../generator/daily-start.js";
import { deal } from "../generator/deal.js";
import { gradeBoard } from "../generator/grade.js";
import { freshSeed } from "../generator/seed.js";
import { type Messages, messages } from "../i18n/en/index.js";
import { requireDealable } from "../wording/refusal.js";
import { BOARD_OPTIONS, type BoardOptions, orderOf } from "./board-options.js";
import { checkOptions } from "./checks.js";

/** Which board to deal, and for which first cell. */
export interface GenerateOptions extends BoardOptions {
  /** The cell that is opened first. By default, the seed chooses one. */
  readonly start?: Cell;
}

/** A board, ready to play from `start`. */
export interface GeneratedBoard {
  /** The board's columns. */
  readonly width: number;
  /** The board's rows. */
  readonly height: number;
  /** The mines on the whole board. */
  readonly mines: number;
  /** The cell to open first. The mode's promise holds from there. */
  readonly start: Cell;
  /** The layout: `*` is a mine and `.` is empty. */
  readonly rows: string[];
  /** 3BV: the fewest left clicks that clear the board. */
  readonly bbbv: number;
  /** Fixes the layout and the start for good, and shows neither the mines nor the numbers. */
  readonly code: string;
  /** For a no-guess board, the hardest step on the easiest way through it. */
  readonly grade?: Grade;
}

/**
 * Deals a board.
 *
 * @throws SaperError `bad-input`, or `impossible-board` saying what would work.
 */
export function generate(options: GenerateOptions = {}): GeneratedBoard {
  checkOptions(options, [...BOARD_OPTIONS, "start"], '{level: "hard"}');
  const { start } = options;
  if (start !== undefined && !(Array.isArray(start) && start.length === 2)) {
    throw new SaperError("bad-input", "a start is a row and a column, as in {start: [4, 4]}.");
  }
  const order = orderOf(options);
  requireFixedLayout(order.mode);
  return toGeneratedBoard(dealBoard(messages, { ...order, start }), order.mode);
}

/** Throws for fair mode, in which the mines move while the game is played. */
export function requireFixedLayout(mode: Mode): void {
  if (!MODE_RULES[mode].isFair) return;
  throw new SaperError(
    "bad-input",
    "a fair board cannot be generated, since its mines are not fixed until the game ends. Play in fair mode, or generate in modern mode.",
  );
}

interface Order {
  readonly spec: BoardSpec;
  readonly mode: Mode;
  readonly grade?: Grade;
  readonly seed?: string;
  readonly start?: Cell;
}

/** Deals a board that nobody is playing yet, choosing the seed and the start if the order leaves them open. */
export function dealBoard(
  messages: Messages,
  order: Order,
  onProgress?: (fraction: number) => void,
): Required<Board> {
  const { spec, mode, grade, seed = freshSeed() } = order;
  requireDealable(messages, spec, mode, grade);
  const start = order.start ? toIndex(spec, order.start) : startFor(spec, seed);
  if (start === NO_CELL) {
    const remedy = `Give a row from 1 to ${spec.height}, then a column from 1 to ${spec.width}.`;
    throw new SaperError("bad-input", `the start ${order.start} is not on the board. ${remedy}`);
  }
  return { layout: deal({ spec, mode, start, seed, grade }, onProgress), start };
}

export function toGeneratedBoard(board: Required<Board>, mode: Mode): GeneratedBoard {
  const { layout } = board;
  const { width, height, mines } = layout;
  const start = toCell(layout, board.start);
  return {
    width,
    height,
    mines,
    start,
    rows: layoutRows(layout),
    bbbv: measure(layout).bbbv,
    code: makeCode(board),
    ...(MODE_RULES[mode].isNoGuess && { grade: gradeBoard(layout, board.start)?.grade }),
  };
}
