import { triesOn } from "../../history/friends/board-table.js";
import { publicSummary } from "../../history/transfer/export.js";
import { CATALOGUES } from "../../i18n/catalogues.js";
import type { Language } from "../../i18n/languages.js";
import { boardTableLines } from "../../terminal/reports/board-table.js";
import { describeLeftOut } from "../../wording/friends.js";
import { loadBoard } from "../input/sources.js";
import { note, print, printLines } from "../io.js";
import { passingGames } from "./current-findings.js";
import { filterOf } from "./flags.js";
import type { ListFlags } from "./list.js";
import { openHistory } from "./store.js";

/** Prints the table of one board: each person's first try or, with `--all`, every try. */
export async function listBoard(language: Language, source: string, flags: ListFlags): Promise<void> {
  const say = CATALOGUES[language];
  const { layout } = await loadBoard(source);
  const { store, games } = await openHistory(say);
  const passing = new Set((await passingGames(say, store, games, filterOf(flags))).map(({ id }) => id));
  const allTries = await triesOn(store, games, layout);
  const tries = allTries
    .filter(({ game, isFirst }) => (isFirst || flags.all) && passing.has(game.summary.id))
    .slice(0, flags.limit);

  // Only the board's table knows that a player had seen it before playing. Scripts get that mark in `unranked` too.
  const summaries = tries.map(({ game: { summary }, marks }) => ({
    ...summary,
    unranked: summary.unranked.length === 0 ? [] : [...new Set([...summary.unranked, ...marks])],
  }));
  if (flags.json) return print(`${JSON.stringify(summaries.map(publicSummary))}\n`);
  if (flags.csv) return (await import("./csv.js")).printCsv(language, store, summaries);
  const leftOut = flags.all ? undefined : describeLeftOut(say, allTries);
  if (leftOut) note(leftOut);
  return printLines(tries.length > 0 ? boardTableLines(say, tries) : [say.friends.emptyTable]);
}
