import { LEVEL_NAMES, type Level, levelOf } from "../../board/levels.js";
import { isGuest } from "../record.js";
import type { Store } from "../storage/store.js";
import { type BoardTry, tableOf } from "./board-table.js";

/** The table of each of a day's boards on which a friend has sent a game, the easiest first. */
export async function dayTables(store: Store, date: string): Promise<{ level: Level; tries: BoardTry[] }[]> {
  const { games } = await store.list();
  const tables = [];
  for (const level of LEVEL_NAMES) {
    const ofBoard = games.filter((game) => game.daily === date && levelOf(game) === level);
    // Anyone can put a date in a link, so the player's own game is the surer sign of which board it was.
    const known = ofBoard.find((game) => !isGuest(game)) ?? ofBoard.at(0);
    const layout = known && ofBoard.some(isGuest) ? (await store.load(known.id))?.replay?.layout : undefined;
    if (layout) tables.push({ level, tries: await tableOf(store, games, layout) });
  }
  return tables;
}
