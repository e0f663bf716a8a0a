import type { Language } from "../base/language.js";
import { publicSummary } from "../history/export-line.js";
import { filterGames, type GameFilter, type GameOrder, sortGames } from "../history/filter.js";
import { rank } from "../history/ranking.js";
import type { GameSummary } from "../history/record.js";
import { CATALOGUES } from "../i18n/catalogues.js";
import { describeNoGames } from "../i18n/describe-history.js";
import type { Messages } from "../i18n/en/index.js";
import { gameLines, rankingLines } from "../terminal/reports/ranking.js";
import { filterOf } from "./history-flags.js";
import { openHistory } from "./history-store.js";
import { print, printLines } from "./io.js";

const WRITE_LENGTH = 2 ** 15;

export interface ListFlags extends GameFilter {
  readonly all?: boolean;
  readonly sort?: GameOrder;
  readonly limit?: number;
  readonly json?: boolean;
  readonly csv?: boolean;
}

export async function listGames(language: Language, flags: ListFlags): Promise<void> {
  const { all, sort = "date", limit, json, csv } = flags;
  const filter = filterOf(flags);
  const messages = CATALOGUES[language];
  const { store, games: stored } = await openHistory(messages);
  const games = filterGames(stored, filter);

  if (json || csv) {
    const chosen = all
      ? sortGames(games, sort).slice(0, limit)
      : rank(games, { limit }).flatMap((group) => group.games);
    if (json) return printPieces(jsonPieces(chosen));
    const { printCsv } = await import("./history-csv.js");
    return printCsv(language, store, chosen);
  }
  if (games.length === 0 && (filter.since || filter.until)) return printLines([messages.history.noneBetween]);
  if (!all) return printLines(rankingWithAdvice(messages, games, flags));
  if (games.length === 0) return printLines([describeNoGames(messages, filter.level)]);

  const sorted = sortGames(games, sort);
  if (sorted.length === 0) return printLines([messages.history.noWinsFound]);
  await printPieces(gameLines(messages, sorted.slice(0, limit)), "\n");
  if (limit && sorted.length > limit) await printLines([messages.history.more(sorted.length - limit)]);
}

/** Someone who has just imported replays must not think that they are lost. */
function rankingWithAdvice(messages: Messages, games: readonly GameSummary[], flags: ListFlags): string[] {
  const lines = rankingLines(messages, games, flags);
  if (lines.length > 1 || games.length === 0) return lines;
  const hasWins = games.some(({ result }) => result === "won");
  return [...lines, hasWins ? messages.history.seeFastest : messages.history.seeAll];
}

function* jsonPieces(games: readonly GameSummary[]): Generator<string> {
  yield "[";
  for (const [at, game] of games.entries()) yield (at > 0 ? "," : "") + JSON.stringify(publicSummary(game));
  yield "]\n";
}

/** Writes as it goes, so that a long output takes no more memory than a short one. */
async function printPieces(pieces: Iterable<string>, ending = ""): Promise<void> {
  let waiting = "";
  for (const piece of pieces) {
    waiting += piece + ending;
    if (waiting.length < WRITE_LENGTH) continue;
    await print(waiting);
    waiting = "";
  }
  await print(waiting);
}
