import { existsSync } from "node:fs";
import { join } from "node:path";
import { writeWhole } from "../files/write-whole.js";
import { dataFolder } from "./folders.js";

/** True once for a data folder. If that cannot be noted it is never true, or it would be every time. */
export function isFirstStart(): boolean {
  const note = join(dataFolder(), "started.json");
  if (existsSync(note)) return false;
  try {
    writeWhole(note, `${note}.${process.pid}`, '{"version":1}\n');
    return true;
  } catch {
    return false;
  }
}
