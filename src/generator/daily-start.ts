import { uniformInt } from "pure-rand/distribution/uniformInt";
import { LEVELS, type Level } from "../board/levels.js";
import { type CellIndex, cellCount, type Size } from "../board/size.js";
import { randomFrom } from "./seed.js";

/** The day that a moment falls on, the same everywhere, as `2026-12-25`. */
export function utcDate(ms: number): string {
  return new Date(ms).toISOString().slice(0, 10);
}

export function dailySeed(level: Level, date: string): string {
  return `daily ${date} ${level}`;
}

/** Where the day's board is started from. It is known without dealing the board. */
export function dailyStart(level: Level, date: string): CellIndex {
  return startFor(LEVELS[level], dailySeed(level, date));
}

/** A first cell for a board that is dealt with no player to choose one. */
export function startFor(size: Size, seed: string): CellIndex {
  return uniformInt(randomFrom(`start ${seed}`), 0, cellCount(size) - 1);
}
