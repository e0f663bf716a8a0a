import { type Level, levelOf } from "../../board/levels.js";
import { efficiencyOf, type Findings } from "../../review/verdict.js";
import { type GameSummary, speedOf, UNKNOWN_DATE, type UnrankedReason } from "../record.js";

/** Which games to show or to count. */
export interface GameFilter {
  readonly level?: Level | "custom";
  /** Local dates, as `2026-12-25`. Both days are included, and an undated game is in no period. */
  readonly since?: string;
  readonly until?: string;
  /** Only games that are known to have been played without flags. */
  readonly nf?: boolean;
}

/** A game as a list has it. What only its review knows is there after `withClicks`. */
export interface ListedGame extends GameSummary {
  readonly efficiency?: number;
  readonly flags?: number;
}

/** The figures by which one win is better than another. */
export const WIN_ORDERS = ["time", "speed", "efficiency"] as const;
export const GAME_ORDERS = ["date", ...WIN_ORDERS] as const;

export type WinOrder = (typeof WIN_ORDERS)[number];

export type GameOrder = (typeof GAME_ORDERS)[number];

/** Whether a list needs `withClicks`. The others never read the findings, which keeps them quick. */
export function needsClicks({ nf }: GameFilter, order?: string): boolean {
  return nf === true || order === "efficiency";
}

export function withClicks(
  games: readonly GameSummary[],
  findings: ReadonlyMap<string, Findings>,
): ListedGame[] {
  return games.map((game) => {
    const found = findings.get(game.id);
    return found ? { ...game, efficiency: efficiencyOf(found), flags: found.flags } : game;
  });
}

export function filterGames(
  games: readonly ListedGame[],
  { level, since, until, nf }: GameFilter,
): ListedGame[] {
  const from = since ? startOfLocalDay(since) : -Infinity;
  const before = until ? startOfLocalDay(until, 1) : Infinity;
  const isInPeriod = (date: number) => date !== UNKNOWN_DATE && date >= from && date < before;
  return games.filter(
    (game) =>
      (!(since || until) || isInPeriod(game.startedAt)) &&
      (!level || levelOf(game) === level) &&
      (!nf || game.flags === 0),
  );
}

const NEVER_A_BEST: readonly UnrankedReason[] = ["guest", "known-board", "cheat", "other-rules"];

/** By date, every game, the latest first. By any other order, the player's own wins, the best first. */
export function sortGames(games: readonly ListedGame[], order: GameOrder): ListedGame[] {
  if (order === "date") return games.toReversed().sort((a, b) => b.startedAt - a.startedAt);
  const wins = games.filter(
    ({ result, unranked }) => result === "won" && !unranked.some((reason) => NEVER_A_BEST.includes(reason)),
  );
  return wins.sort(betterFirst(order));
}

/** A win that lacks the figure comes last. */
export function betterFirst(order: WinOrder): (a: ListedGame, b: ListedGame) => number {
  if (order === "time") return fasterFirst;
  return (a, b) => (figureOf(b, order) ?? 0) - (figureOf(a, order) ?? 0) || fasterFirst(a, b);
}

export function figureOf(win: ListedGame, order: WinOrder): number | undefined {
  if (order === "time") return win.timeMs;
  return order === "speed" ? speedOf(win) : win.efficiency;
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

/** It counts in days and not in hours, because a day on which the clocks change has 23 or 25 of them. */
function startOfLocalDay(date: string, daysLater = 0): number {
  const day = new Date(`${date}T12:00`);
  day.setDate(day.getDate() + daysLater);
  return day.setHours(0, 0, 0, 0);
}
