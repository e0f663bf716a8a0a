import type { Board } from "../board/layout.js";
import { LEVELS, type Level } from "../board/levels.js";
import { DAILY_MODE } from "../board/modes.js";
import { dailySeed, dailyStart } from "./daily-start.js";
import { deal } from "./deal.js";

/** The no-guess board that everyone gets on a UTC date, such as `2026-12-25`. */
export function dailyBoard(level: Level, date: string): Required<Board> {
  const start = dailyStart(level, date);
  const layout = deal({ spec: LEVELS[level], mode: DAILY_MODE, start, seed: dailySeed(level, date) });
  return { layout, start };
}
