import { SaperError } from "../base/error.js";
import {
  type BoardSpec,
  DEFAULT_LEVEL,
  DEFAULT_MODE,
  LEVEL_NAMES,
  LEVELS,
  type Level,
  MODES,
  type Mode,
} from "../board/levels.js";
import type { Cell } from "../board/size.js";
import { messages } from "../i18n/en/index.js";
import { checkChoice } from "./choice.js";
import { dealBoard, toGeneratedBoard } from "./dealing.js";

/** Which board to deal: a `level`, or `width`, `height` and `mines`. By default, an easy one. */
export interface GenerateOptions {
  readonly level?: Level;
  readonly width?: number;
  readonly height?: number;
  /** With a level, it replaces the level's own count. */
  readonly mines?: number;
  /** By default, `no-guess`. */
  readonly mode?: Mode;
  /** Any text. The same seed and start give the same board on every platform, within a release. */
  readonly seed?: string;
  /** The cell that is opened first. By default, the seed chooses one. */
  readonly start?: Cell;
}

/** A board, ready to play from `start`. */
export interface GeneratedBoard {
  readonly width: number;
  readonly height: number;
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
  const { mode = DEFAULT_MODE, seed, start } = options;
  checkChoice("level", options.level, LEVEL_NAMES);
  checkChoice("mode", mode, MODES);
  if (seed !== undefined && typeof seed !== "string") {
    throw new SaperError("bad-input", 'a seed is text, as in {seed: "42"}.');
  }
  if (start !== undefined && !(Array.isArray(start) && start.length === 2)) {
    throw new SaperError("bad-input", "a start is a row and a column, as in {start: [4, 4]}.");
  }
  return toGeneratedBoard(dealBoard(messages, { spec: specOf(options), mode, seed, start }));
}

function specOf({ level, width, height, mines }: GenerateOptions): BoardSpec {
  const base = LEVELS[level ?? DEFAULT_LEVEL];
  const isLevel = width === undefined && height === undefined;
  const spec = isLevel ? { ...base, mines: mines ?? base.mines } : { width, height, mines };
  if ((isLevel || !level) && isSpec(spec)) return spec;
  throw new SaperError("bad-input", "give either a level, or a width, a height and mines as numbers.");
}

function isSpec(spec: Partial<BoardSpec>): spec is BoardSpec {
  return Object.values(spec).every((value) => typeof value === "number");
}
