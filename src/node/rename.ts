import { renameSync } from "node:fs";
import { errorCode } from "./file-error.js";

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
