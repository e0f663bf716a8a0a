import { SaperError } from "../base/error.js";
import type { Cell } from "../board/size.js";
import { messages } from "../i18n/en/index.js";
import { BOARD_OPTIONS, type BoardOptions, orderOf } from "./board-options.js";
import { checkOptions } from "./checks.js";
import { dealBoard, toGeneratedBoard } from "./dealing.js";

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
  return toGeneratedBoard(dealBoard(messages, { ...orderOf(options), start }));
}
