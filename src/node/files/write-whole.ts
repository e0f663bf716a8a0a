import { existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { errorCode } from "./file-error.js";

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

const WAITS_MS = [5, 10, 20, 40, 80];

/** Renames, with patience on Windows, where a virus scanner holds a new file for a moment. */
export function rename(from: string, to: string): void {
  for (const waitMs of process.platform === "win32" ? WAITS_MS : []) {
    try {
      renameSync(from, to);
      return;
    } catch (error) {
      if (!["EPERM", "EBUSY", "EACCES"].includes(errorCode(error) ?? "")) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, waitMs);
    }
  }
  renameSync(from, to);
}
