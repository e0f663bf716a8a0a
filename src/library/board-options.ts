import { SaperError } from "../base/error.js";
import {
  type BoardSpec,
  DEFAULT_LEVEL,
  LEVEL_NAMES,
  LEVELS,
  type Level,
  levelNamed,
} from "../board/levels.js";
import { BOARD_GRADES, DEFAULT_MODE, type Grade, MODES, type Mode } from "../board/modes.js";
import { checkChoice } from "./checks.js";

/** Which board to deal: a `level`, or `width`, `height` and `mines`. By default, an easy one. */
export interface BoardOptions {
  /** A named size and mine count. */
  readonly level?: Level | "beginner" | "intermediate" | "expert";
  /** A custom board's columns. */
  readonly width?: number;
  /** A custom board's rows. */
  readonly height?: number;
  /** With a level, it replaces the level's own count. */
  readonly mines?: number;
  /** By default, `no-guess`. */
  readonly mode?: Mode;
  /**
   * The hardest step that a no-guess board needs. 1: one number at a time. 2: the plain wall patterns.
   * 3: any two numbers. 4: chains and counting. By default, whatever the mines happen to need.
   */
  readonly grade?: Grade;
  /** Any text. The same seed and first cell give the same board on every platform, within a release. */
  readonly seed?: string;
}

export const BOARD_OPTIONS = ["level", "width", "height", "mines", "mode", "grade", "seed"] as const;

/** The options, checked, since callers in plain JavaScript can pass anything. */
export function orderOf(options: BoardOptions): {
  spec: BoardSpec;
  mode: Mode;
  grade?: Grade;
  seed?: string;
} {
  const { mode = DEFAULT_MODE, grade, seed } = options;
  const level = levelNamed(String(options.level));
  checkChoice("level", level ?? options.level, LEVEL_NAMES);
  checkChoice("mode", mode, MODES);
  if (grade !== undefined && !BOARD_GRADES.includes(grade)) {
    throw new SaperError("bad-input", "a grade is the number 1, 2, 3 or 4, as in {grade: 2}.");
  }
  if (seed !== undefined && typeof seed !== "string") {
    throw new SaperError("bad-input", 'a seed is text, as in {seed: "42"}.');
  }
  return { spec: specOf(options, level), mode, grade, seed };
}

function specOf({ width, height, mines }: BoardOptions, level: Level | undefined): BoardSpec {
  const base = LEVELS[level ?? DEFAULT_LEVEL];
  const isLevel = width === undefined && height === undefined;
  const spec = isLevel ? { ...base, mines: mines ?? base.mines } : { width, height, mines };
  if ((isLevel || !level) && isSpec(spec)) return spec;
  throw new SaperError("bad-input", "give either a level, or a width, a height and mines as numbers.");
}

function isSpec(spec: Partial<BoardSpec>): spec is BoardSpec {
  return Object.values(spec).every((value) => typeof value === "number");
}
