// Pages are named after the `#`, so that any static host serves them all from one file.
import type { DrillChoice } from "../app/screens.js";

const PAGE_NAMES = [
  "history",
  "stats",
  "settings",
  "help",
  "review",
  "learn",
  "lesson",
  "drill",
  "pattern",
  "position",
] as const;

export type PageName = "play" | (typeof PAGE_NAMES)[number];

/** `#review=ID` has a page and an argument. The play page has no name, and its argument is a board's code. */
export interface Route {
  readonly page: PageName;
  readonly argument?: string;
}

export function parseRoute(hash: string): Route {
  const [, name, argument] = /^#?([^=]*)(?:=(.*))?$/s.exec(hash) ?? [];
  const page = PAGE_NAMES.find((known) => known === name);
  if (page) return { page, argument };
  return { page: "play", argument: /^#\d/.test(hash) ? hash.slice(1) : undefined };
}

export function makeRoute({ page, argument }: Route): string {
  if (page === "play") return `#${argument ?? ""}`;
  return argument === undefined ? `#${page}` : `#${page}=${argument}`;
}

/** Its argument has any of a topic, `mistakes` and `GAME:MOVE`, with commas between. */
export function drillRoute({ topic, mistakes, moment }: DrillChoice): Route {
  const parts = [topic, mistakes && "mistakes", moment && `${moment.game}:${moment.move}`];
  return { page: "drill", argument: parts.filter(Boolean).join(",") || undefined };
}

/** A link to this site, for someone else. */
export function linkTo(route: Route): string {
  return location.origin + location.pathname + makeRoute(route);
}
