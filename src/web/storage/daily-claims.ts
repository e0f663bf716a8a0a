import type { Level } from "../../board/levels.js";
import { BrowserStore } from "./browser-store.js";
import { LocalTexts } from "./local-texts.js";
import type { ServerStore } from "./server-store.js";

/** Whether this is the first try at a daily board, by this browser's notes and by the history. */
export async function claimDaily(date: string, level: Level, server?: ServerStore): Promise<boolean> {
  const texts = new LocalTexts("daily");
  const latestTried = texts.getWord(level) ?? "";
  const isFirstHere = latestTried !== date;
  // Playing an earlier day's board must not wipe out the note of a try at today's.
  if (date > latestTried) texts.putWord(level, date);
  const elsewhere =
    server?.claimDaily(date, level) ?? new BrowserStore().hasDaily(date, level).then((has) => !has);
  return (await elsewhere.catch(() => true)) && isFirstHere;
}
