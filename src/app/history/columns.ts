// The columns of every list of games: the commands', the terminal's and the page's.
import type { GameSummary } from "../../history/record.js";
import type { Messages } from "../../i18n/en/index.js";
import {
  describeLevel,
  describeMode,
  describeNotes,
  describeSpeed,
  localDateTime,
} from "../../wording/history.js";

export type Column = keyof Messages["history"]["columns"];

export const RANKING_COLUMNS: readonly Column[] = ["place", "time", "speed", "date"];
export const GAME_COLUMNS: readonly Column[] = ["date", "level", "mode", "result", "time", "speed"];

const CELLS: Readonly<Record<Column, (messages: Messages, game: GameSummary, index: number) => string>> = {
  place: (_, __, index) => String(index + 1),
  time: ({ words }, game) => words.seconds(game.timeMs),
  speed: describeSpeed,
  date: (_, game) => localDateTime(game.startedAt),
  id: (_, game) => game.id,
  level: describeLevel,
  mode: describeMode,
  result: ({ words }, game) => words.results[game.result],
  notes: describeNotes,
};

/** `index` is the game's place in its list. */
export function cellText(messages: Messages, column: Column, game: GameSummary, index: number): string {
  return CELLS[column](messages, game, index);
}

export function isNumeric(column: Column): boolean {
  return column === "place" || column === "time" || column === "speed";
}
