// What History is asked to show, and how an address writes that.
import { LEVEL_NAMES } from "../../board/levels.js";
import { GAME_ORDERS, type GameFilter, parseDate, WIN_ORDERS } from "../../history/queries/filter.js";
import type { RankingRules } from "../../history/queries/ranking.js";

export const LISTS = ["ranking", "all"] as const;
export const ORDERS = [...GAME_ORDERS, "removed"] as const;
export const LEVELS = [undefined, ...LEVEL_NAMES, "custom"] as const;

/** What History shows. */
export interface HistoryQuery extends GameFilter, RankingRules {
  readonly list: (typeof LISTS)[number];
  /** Of the list of all games. */
  readonly order: (typeof ORDERS)[number];
}

/** A query as text, for an address. The usual one is empty. */
export function makeQuery({ list, order, by, imported, nf, level, since, until }: HistoryQuery): string {
  const parts = [
    list === "all" && list,
    order !== "date" && order,
    by && by !== "time" && `by-${by}`,
    imported && "imported",
    nf && "nf",
    level,
    since && `from-${since}`,
    until && `to-${until}`,
  ];
  return parts.filter(Boolean).join(",");
}

export function parseQuery(text: string): HistoryQuery {
  const parts = text.split(",");
  const dateAfter = (prefix: string) =>
    parseDate(parts.find((part) => part.startsWith(prefix))?.slice(prefix.length) ?? "");
  return {
    list: parts.includes("all") ? "all" : "ranking",
    order: ORDERS.find((order) => parts.includes(order)) ?? "date",
    by: WIN_ORDERS.find((order) => parts.includes(`by-${order}`)),
    imported: parts.includes("imported") || undefined,
    nf: parts.includes("nf") || undefined,
    level: LEVELS.find((level) => level && parts.includes(level)),
    since: dateAfter("from-"),
    until: dateAfter("to-"),
  };
}
