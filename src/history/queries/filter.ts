import { type Level, levelOf } from "../../board/levels.js";
import { type GameSummary, speedOf, type UnrankedReason } from "../record.js";

/** Which games to show or to count. */
export interface GameFilter {
  readonly level?: Level | "custom";
  /** Local dates, as `2026-12-25`. Both days are included. */
  readonly since?: string;
  readonly until?: string;
}

export const GAME_ORDERS = ["date", "time", "speed"] as const;

export type GameOrder = (typeof GAME_ORDERS)[number];

export function filterGames(
  games: readonly GameSummary[],
  { level, since, until }: GameFilter,
): GameSummary[] {
  const from = since ? startOfDay(since) : -Infinity;
  const before = until ? startOfDay(until, 1) : Infinity;
  return games.filter(
    (game) => game.startedAt >= from && game.startedAt < before && (!level || levelOf(game) === level),
  );
}

const NEVER_A_BEST: readonly UnrankedReason[] = ["guest", "known-board", "cheat", "other-rules"];

/** By date, every game, the latest first. By time or speed, the player's own wins, the best first. */
export function sortGames(games: readonly GameSummary[], order: GameOrder): GameSummary[] {
  if (order === "date") return games.toReversed().sort((a, b) => b.startedAt - a.startedAt);
  const wins = games.filter(
    ({ result, unranked }) => result === "won" && !unranked.some((reason) => NEVER_A_BEST.includes(reason)),
  );
  if (order === "time") return wins.sort(fasterFirst);
  return wins.sort((a, b) => (speedOf(b) ?? 0) - (speedOf(a) ?? 0) || fasterFirst(a, b));
}

/** Of equal times, the one that was set first stays ahead. */
export function fasterFirst(a: GameSummary, b: GameSummary): number {
  return a.timeMs - b.timeMs || a.startedAt - b.startedAt || (a.id < b.id ? -1 : 1);
}

/** A typed date as `2026-12-25`, if there is such a day. The year must come first: 01/02/2026 is two dates. */
export function parseDate(text: string): string | undefined {
  const [, year, month, day] = /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)$/.exec(text.trim()) ?? [];
  const date = `${year}-${month?.padStart(2, "0")}-${day?.padStart(2, "0")}`;
  // JavaScript takes 31 February for a day in March.
  return year && new Date(date).toJSON()?.startsWith(date) ? date : undefined;
}

/** Not by adding hours: where clocks change, a day has 23 or 25. */
function startOfDay(date: string, daysLater = 0): number {
  const day = new Date(`${date}T12:00`);
  day.setDate(day.getDate() + daysLater);
  return day.setHours(0, 0, 0, 0);
}
