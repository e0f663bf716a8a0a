import { publicSummary } from "../history/export-line.js";
import { newestFirst, rank, type Selection } from "../history/ranking.js";
import type { GameSummary } from "../history/record.js";
import type { Messages } from "../i18n/en/index.js";
import { storedGames } from "../node/file-store.js";
import { dataFolder } from "../node/folders.js";
import { gameLines, rankingLines } from "../terminal/reports/ranking.js";
import { damageTeller } from "./history-store.js";
import { print, printLines } from "./io.js";

export interface ListFlags extends Selection {
  readonly all?: boolean;
  readonly json?: boolean;
  readonly csv?: boolean;
}

const CSV_COLUMNS: readonly (keyof ReturnType<typeof publicSummary>)[] = [
  "id",
  "startedAt",
  "level",
  "width",
  "height",
  "mines",
  "mode",
  "result",
  "timeMs",
  "ranked",
  "unranked",
  "bbbv",
  "daily",
  "importedFrom",
  "player",
];

export async function listGames(messages: Messages, flags: ListFlags): Promise<void> {
  const games = storedGames(dataFolder(), damageTeller(messages));
  if (!flags.json && !flags.csv) {
    const lines = (flags.all ? gameLines : rankingLines)(messages, games, flags);
    // Someone who has just imported replays must not think that they are lost.
    const hasUnlisted = !flags.all && lines.length === 1 && !storedGames(dataFolder(), () => {}).next().done;
    return printLines(hasUnlisted ? [...lines, messages.history.seeAll] : lines);
  }
  const chosen = flags.all ? newestFirst(games, flags) : rank(games, flags).flatMap((group) => group.games);
  return print(flags.json ? `${JSON.stringify(chosen.map(publicSummary))}\n` : await csvOf(chosen));
}

async function csvOf(games: readonly GameSummary[]): Promise<string> {
  const { stringify } = await import("csv-stringify/sync");
  return stringify(games.map(publicSummary), {
    header: true,
    columns: [...CSV_COLUMNS],
    cast: { boolean: String, object: (reasons) => Object.values(reasons).join(" ") },
    escape_formulas: true,
    // Where spreadsheets split at semicolons, a formula could otherwise start in the middle of a name.
    quoted_match: /;/,
  });
}
