import {
  filterGames,
  type GameFilter,
  type GameOrder,
  type ListedGame,
  needsClicks,
  sortGames,
} from "../../history/queries/filter.js";
import { FIRST_SHOWN, Ranking } from "../../history/queries/ranking.js";
import { type GameSummary, isRankedOrImported } from "../../history/record.js";
import type { Store } from "../../history/storage/store.js";
import { publicSummary } from "../../history/transfer/export.js";
import { CATALOGUES, cataloguesOf } from "../../i18n/catalogues.js";
import type { Messages } from "../../i18n/en/index.js";
import type { Language } from "../../i18n/languages.js";
import { gameLines, rankingLines } from "../../terminal/reports/ranking.js";
import { outputWidth, wrap } from "../../terminal/text.js";
import { describeNoGames, describeNoWins } from "../../wording/history.js";
import { print, printLines } from "../io.js";
import { filterOf } from "./flags.js";
import { openStore } from "./store.js";

const WRITE_LENGTH = 2 ** 15;

export interface ListFlags extends GameFilter {
  readonly all?: boolean;
  readonly imported?: boolean;
  readonly sort?: GameOrder;
  readonly limit?: number;
  readonly json?: boolean;
  readonly csv?: boolean;
}

export async function listGames(language: Language, flags: ListFlags): Promise<void> {
  const { all, imported, sort = "date", limit, json, csv } = flags;
  const filter = filterOf(flags);
  const messages = CATALOGUES[language];
  const { history } = cataloguesOf(messages);
  const store = openStore(messages);
  const games: ListedGame[] = [];
  // The ranking holds only its best games, which takes a third less time than holding them all.
  const ranking = new Ranking(limit ?? (json || csv ? Infinity : FIRST_SHOWN), { imported });
  let hasGames = false;
  let hasWins = false;
  let hasTimes = false;
  for await (const passing of passingPieces(messages, store, filter, sort)) {
    hasGames ||= passing.length > 0;
    hasWins ||= passing.some(({ result }) => result === "won");
    hasTimes ||= passing.some(isRankedOrImported);
    if (all) for (const game of passing) games.push(game);
    else ranking.add(passing);
  }
  const { groups } = ranking;
  const sorted = all ? sortGames(games, sort) : groups.flatMap((group) => group.games);
  const chosen = all ? sorted.slice(0, limit) : sorted;

  if (json) return printPieces(jsonPieces(chosen));
  if (csv) return (await import("./csv.js")).printCsv(language, store, chosen);
  if (groups.length > 0) return printLines(rankingLines(messages, groups));
  if (chosen.length > 0) {
    await printPieces(gameLines(messages, chosen, sort, outputWidth()), "\n");
    return printLines(sorted.length > chosen.length ? [history.more(sorted.length - chosen.length)] : []);
  }
  if (!hasGames && filter.nf) return printLines([history.noneWithoutFlags]);
  if (!hasGames && (filter.since || filter.until)) return printLines([history.noneBetween]);
  if (all) return printLines([hasGames ? history.noWinsFound : describeNoGames(messages, filter.level)]);
  // Someone who has just imported replays must not think that they are lost.
  const advice = hasGames ? [hasWins ? history.seeFastest : history.seeAll] : [];
  const said = [describeNoWins(messages, filter.level, hasTimes), ...advice];
  return printLines(said.flatMap((text) => wrap(text, outputWidth())));
}

/** The games that pass the filter, some at a time unless their clicks have to be looked up. */
async function* passingPieces(
  messages: Messages,
  store: Store,
  filter: GameFilter,
  order: GameOrder,
): AsyncGenerator<ListedGame[]> {
  if (needsClicks(filter, order)) {
    const { passingGames } = await import("./current-findings.js");
    const { games, damage } = await store.list();
    damage.forEach(store.onDamage);
    yield await passingGames(messages, store, games, filter, order);
  } else for await (const stored of store.scan()) yield filterGames(stored, filter);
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
