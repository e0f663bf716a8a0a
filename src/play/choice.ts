import type { Board } from "../board/layout.js";
import { type BoardSpec, LEVELS, type Level, type Mode } from "../board/levels.js";
import type { CellIndex } from "../board/size.js";
import { dailyStart } from "../generator/daily-start.js";
import type { UnrankedReason } from "../history/record.js";

/** The board that the player asked for. A `dealt` one must have passed `checkBoard`. */
export type Choice =
  | { readonly kind: "dealt"; readonly spec: BoardSpec; readonly mode: Mode; readonly seed?: string }
  | { readonly kind: "daily"; readonly level: Level; readonly date: string }
  | { readonly kind: "given"; readonly board: Board };

/** What follows from a choice before any mine is laid. */
export interface Terms {
  readonly spec: BoardSpec;
  readonly mode: Mode;
  /** The cell to begin from, if the board has one. */
  readonly start?: CellIndex;
  readonly daily?: string;
  /** The layout was given, not dealt. */
  readonly isGiven?: boolean;
  readonly unranked: readonly UnrankedReason[];
}

export function termsOf(choice: Choice): Terms {
  switch (choice.kind) {
    case "dealt":
      return {
        spec: choice.spec,
        mode: choice.mode,
        unranked: choice.seed === undefined ? [] : ["seed"],
      };
    case "daily": {
      const { level, date } = choice;
      return {
        spec: LEVELS[level],
        mode: "no-guess",
        start: dailyStart(level, date),
        daily: date,
        unranked: [],
      };
    }
    case "given": {
      // Nothing is promised of a layout from elsewhere, and classic is the mode that promises least.
      const { layout, start } = choice.board;
      return { spec: layout, mode: "classic", start, isGiven: true, unranked: ["given-board"] };
    }
  }
}
