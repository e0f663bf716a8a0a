import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Level } from "../../board/levels.js";
import { errorCode } from "../files/file-error.js";
import { dataFolder } from "./folders.js";

/** An all but empty file for each daily board tried, so that starting one need not read the history. */
export async function claimDaily(date: string, level: Level): Promise<boolean> {
  const folder = join(dataFolder(), "daily");
  try {
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, `${date}-${level}.json`), '{"version":1}\n', { flag: "wx" });
    return true;
  } catch (error) {
    return errorCode(error) !== "EEXIST";
  }
}
