import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Level } from "../../board/levels.js";
import { errorCode } from "../files/file-error.js";
import { openFileStore } from "./file-store.js";
import { dataFolder } from "./folders.js";

/** Notes a try at a daily board, and says whether it is the first. Its file counts tries that never ended too. */
export async function claimDaily(date: string, level: Level): Promise<boolean> {
  const folder = join(dataFolder(), "daily");
  try {
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, `${date}-${level}.json`), '{"version":1}\n', { flag: "wx" });
  } catch (error) {
    if (errorCode(error) === "EEXIST") return false;
  }
  return !(await openFileStore()
    .hasDaily(date, level)
    .catch(() => false));
}
