import type { BoardSpec, Mode } from "../board/levels.js";
import type { CellIndex } from "../board/size.js";
import type { Replay, Result } from "../game/replay.js";

/** Why a game stays out of the ranking. */
export type UnrankedReason = "hint" | "undo" | "known-board" | "retry" | "daily-again" | "imported";

/** A game without its moves: all that the ranking and the statistics need. */
export interface GameSummary extends BoardSpec {
  readonly id: string;
  /** Milliseconds since 1970. */
  readonly startedAt: number;
  readonly mode: Mode;
  readonly result: Result;
  readonly timeMs: number;
  readonly unranked: readonly UnrankedReason[];
  /** Absent where only the time is known, as in the original game's history.txt. */
  readonly bbbv?: number;
  /** The UTC date, as `2026-12-25`, if this was a daily board. */
  readonly daily?: string;
  /** The format of the file that it came from, if it was not played here. */
  readonly importedFrom?: string;
  readonly player?: string;
}

export interface GameRecord {
  readonly summary: GameSummary;
  readonly replay?: Replay;
  /** The board's start cell, if it was dealt for one. */
  readonly start?: CellIndex;
}

export function isRanked({ result, unranked }: GameSummary): boolean {
  return result === "won" && unranked.length === 0;
}
