import type { Level } from "../../board/levels.js";
import { LocalTexts } from "./local-texts.js";
import type { ServerStore } from "./server-store.js";

/** Whether this is the first try at a daily board, in this browser and, if there is a server, in the terminal. */
export async function claimDaily(date: string, level: Level, server?: ServerStore): Promise<boolean> {
  const texts = new LocalTexts("daily");
  const isFirstHere = texts.get(level) !== date;
  texts.putIfPossible(level, date);
  const isFirstThere = await server?.claimDaily(date, level).catch(() => true);
  return isFirstHere && isFirstThere !== false;
}
