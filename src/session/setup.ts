import type { Board } from "../board/layout.js";
import { type BoardSpec, LEVELS, type Level } from "../board/levels.js";
import { ASSUMED_MODE, DAILY_MODE, type Grade, type Mode } from "../board/modes.js";
import type { CellIndex } from "../board/size.js";
import { dailyStart } from "../generator/daily-start.js";
import type { GameSummary, Origin, UnrankedReason } from "../history/record.js";

/** The board that the player asked for. A `dealt` one must have passed `checkBoard`. `rivalId` names a game to race. */
export type BoardChoice =
  | {
      readonly kind: "dealt";
      readonly spec: BoardSpec;
      readonly mode: Mode;
      readonly grade?: Grade;
      readonly seed?: string;
      /** The course chose it, and not the player. */
      readonly isLesson?: boolean;
    }
  | { readonly kind: "daily"; readonly level: Level; readonly date: string; readonly rivalId?: string }
  | { readonly kind: "given"; readonly board: Board; readonly mode?: Mode; readonly rivalId?: string };

/** What follows from a choice before any mine is laid. */
export interface GameSetup {
  readonly spec: BoardSpec;
  readonly mode: Mode;
  /** The cell to begin from, if the board has one. */
  readonly start?: CellIndex;
  readonly daily?: string;
  readonly grade?: Grade;
  readonly origin: Origin;
  readonly retryOf?: GameSummary["retryOf"];
  readonly unranked: readonly UnrankedReason[];
}

export function setupOf(choice: BoardChoice): GameSetup {
  switch (choice.kind) {
    case "dealt":
      return {
        spec: choice.spec,
        mode: choice.mode,
        grade: choice.grade,
        origin: "dealt",
        unranked: whyUnranked(choice),
      };
    case "daily": {
      const { level, date } = choice;
      return {
        spec: LEVELS[level],
        mode: DAILY_MODE,
        start: dailyStart(level, date),
        daily: date,
        origin: "daily",
        unranked: [],
      };
    }
    case "given": {
      const { layout, start } = choice.board;
      return {
        spec: layout,
        mode: choice.mode ?? ASSUMED_MODE,
        start,
        origin: "given",
        unranked: ["given-board"],
      };
    }
  }
}

function whyUnranked({ isLesson, seed }: Extract<BoardChoice, { kind: "dealt" }>): UnrankedReason[] {
  if (isLesson) return ["lesson"];
  return seed === undefined ? [] : ["seed"];
}

/** The layout came from elsewhere, so nothing is promised of it and no other like it can be dealt. */
export function isGiven({ origin, retryOf }: GameSetup): boolean {
  const first = retryOf ?? origin;
  return first === "given" || first === "imported";
}

export function asRetry(setup: GameSetup): GameSetup {
  const { origin, retryOf } = setup;
  return { ...setup, origin: "retry", retryOf: origin === "retry" ? retryOf : origin };
}
