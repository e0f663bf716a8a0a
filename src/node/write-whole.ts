import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { rename } from "./rename.js";

/** Writes a small file by way of `draft`, so that a kill or a full disk leaves the old one as it was. */
export function writeWhole(path: string, draft: string, text: string): void {
  mkdirSync(dirname(path), { recursive: true });
  try {
    writeFileSync(draft, text);
    rename(draft, path);
  } catch (error) {
    if (existsSync(draft)) rmSync(draft, { force: true });
    throw error;
  }
}
