import type { BoardSpec } from "../board/levels.js";
import type { Grade, Mode } from "../board/modes.js";
import type { CellIndex } from "../board/size.js";
import { bbbvPerSecond, type GameResult, type Replay } from "../game/replay.js";

export const UNRANKED_REASONS = [
  "hint",
  "undo",
  "seed",
  "given-board",
  "retry",
  "daily-again",
  "imported",
  "known-board",
  "cheat",
  "other-rules",
  "guest",
  "daily-late",
  "lesson",
] as const;

/** Why a game stays out of the ranking. */
export type UnrankedReason = (typeof UNRANKED_REASONS)[number];

export const ORIGINS = ["dealt", "daily", "given", "retry", "imported"] as const;

/** Where a game's board came from. A `retry` takes up an earlier game part-way. */
export type Origin = (typeof ORIGINS)[number];

/** A game without its moves: all that the ranking and the statistics need. */
export interface GameSummary extends BoardSpec {
  readonly id: string;
  /** Milliseconds since 1970. */
  readonly startedAt: number;
  readonly mode: Mode;
  /** The grade that was asked for, if one was. */
  readonly grade?: Grade;
  /** Where it is absent, as in what release 1 stored, `originOf` derives it. */
  readonly origin?: Origin;
  /** For a retry, the origin of the game that was first played on its board. */
  readonly retryOf?: Exclude<Origin, "retry">;
  readonly result: GameResult;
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
  /** The player's own notes. Only a game in progress has them. */
  readonly questionMarks?: readonly CellIndex[];
}

/** A record that has its moves. */
export type PlayedGame = GameRecord & { readonly replay: Replay };

/** The `startedAt` of a game whose file gave no date. It sorts as the oldest, and falls on no day of play. */
export const UNKNOWN_DATE = 0;

export function originOf({ origin, unranked, daily, importedFrom }: GameSummary): Origin {
  if (origin) return origin;
  if (unranked.includes("retry")) return "retry";
  if (importedFrom !== undefined) return "imported";
  if (unranked.includes("given-board")) return "given";
  return daily === undefined ? "dealt" : "daily";
}

export function isRanked({ result, unranked }: GameSummary): boolean {
  return result === "won" && unranked.length === 0;
}

/** Someone else's game, which is in none of the player's figures. */
export function isGuest({ unranked }: GameSummary): boolean {
  return unranked.includes("guest");
}

export function asGuest(game: GameSummary): GameSummary {
  return isGuest(game) ? game : { ...game, unranked: [...game.unranked, "guest"] };
}

/** A win's 3BV a second, if its board is known and it took any time. */
export function speedOf({ result, bbbv, timeMs }: GameSummary): number | undefined {
  return result === "won" && bbbv !== undefined ? bbbvPerSecond({ solvedBbbv: bbbv, timeMs }) : undefined;
}

/** Any id that may be stored. Those that Saper makes are ten digits and small letters. */
export const ID_PATTERN = /^[0-9a-z][\w-]{0,63}$/i;

/** The end of the year 9999, past which a date has no ordinary ISO 8601 form. */
export const LATEST_TIME_MS = 253_402_300_799_999;

/** The files that are taken for histories where nobody has said that they are. */
export const HISTORY_FILE_NAME = /(^|[\\/])history[^\\/]*\.txt$|\.jsonl$/i;

/** The most that is kept of a name from someone else's file. */
export const MAX_NAME_LENGTH = 200;

/** A ranked win, or one that would be if it had been played here. */
export function isRankedOrImported({ result, unranked }: GameSummary): boolean {
  return result === "won" && unranked.every((reason) => reason === "imported");
}
