// The columns of every list of games: the commands', the terminal's and the page's.

import type { ListedGame } from "../../history/queries/filter.js";
import type { Catalogues } from "../../i18n/en/all.js";
import type { Messages } from "../../i18n/en/index.js";
import {
  describeDate,
  describeLevel,
  describeMode,
  describeNotes,
  describeResult,
  describeSpeed,
} from "../../wording/history.js";

export type Column = keyof Catalogues["history"]["columns"];

export function rankingColumns(order?: string): Column[] {
  return ["place", "time", order === "efficiency" ? "efficiency" : "speed", "date"];
}

export function gameColumns(order?: string): Column[] {
  return ["date", "level", "mode", "result", "time", order === "efficiency" ? "efficiency" : "speed"];
}

const CELLS: Readonly<Record<Column, (messages: Messages, game: ListedGame, index: number) => string>> = {
  place: (_, __, index) => String(index + 1),
  time: ({ words }, game) => words.seconds(game.timeMs),
  speed: describeSpeed,
  efficiency: (_, { efficiency }) => (efficiency === undefined ? "" : `${Math.round(efficiency * 100)}%`),
  date: (messages, game) => describeDate(messages, game),
  id: (_, game) => game.id,
  level: describeLevel,
  mode: describeMode,
  result: describeResult,
  notes: describeNotes,
};

/** `index` is the game's place in its list. */
export function cellText(messages: Messages, column: Column, game: ListedGame, index: number): string {
  return CELLS[column](messages, game, index);
}

export function isNumeric(column: Column): boolean {
  return column === "place" || column === "time" || column === "speed" || column === "efficiency";
}
