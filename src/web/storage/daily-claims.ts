import type { Level } from "../../board/levels.js";
import type { ServerStore } from "./server-store.js";
import { Shelf } from "./shelf.js";

/** Whether this is the first try at a daily board, in this browser and, if there is a server, in the terminal. */
export async function claimDaily(date: string, level: Level, server?: ServerStore): Promise<boolean> {
  const shelf = new Shelf("daily");
  const isFirstHere = shelf.get(level) !== date;
  shelf.putIfPossible(level, date);
  const isFirstThere = await server?.claimDaily(date, level).catch(() => true);
  return isFirstHere && isFirstThere !== false;
}
