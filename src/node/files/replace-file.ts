import * as fs from "node:fs";
import { dirname, join } from "node:path";
import { setImmediate as hearSignals } from "node:timers/promises";
import { errorsFrom } from "../../base/error.js";
import { printable } from "../../base/text.js";
import { HISTORY_ERRORS } from "../../i18n/errors.js";
import { dieOf, ENDING_SIGNALS } from "../signals.js";
import { isStoredFile } from "../storage/folders.js";
import { errorCode, fileError } from "./file-error.js";
import { rename } from "./write-whole.js";

/** It has finished with the bytes when it resolves. */
export type Write = (bytes: Uint8Array) => Promise<void>;
type Produce = (write: Write) => Promise<void>;

/**
 * Replaces a file with what `produce` writes, piece by piece, but only once all of it has been written.
 * It refuses the files that Saper itself keeps.
 */
export async function replaceFile(path: string, produce: Produce): Promise<void> {
  if (isStoredFile(path)) throw errorsFrom(HISTORY_ERRORS)("file", (say) => say.storedFile(printable(path)));
  try {
    const old = fs.statSync(path, { throwIfNoEntry: false });
    if (!old) await writeAndRename(path, undefined, produce);
    else if (old.isFile()) await writeAndRename(fs.realpathSync(path), old, produce);
    // A device or a named pipe is to be written to, never replaced.
    else await withFile(fs.openSync(path, "w"), (file) => produce(writerTo(file)));
  } catch (error) {
    const code = errorCode(error);
    throw code === undefined || code === "EPIPE" ? error : fileError("write", path, error);
  }
}

async function writeAndRename(path: string, old: fs.Stats | undefined, produce: Produce): Promise<void> {
  if (old) fs.accessSync(path, fs.constants.W_OK);
  const draft = join(dirname(path), `.saper-${process.pid}-${Date.now().toString(36)}.tmp`);
  const discardAndDie = (signal: NodeJS.Signals) => {
    fs.rmSync(draft, { force: true });
    dieOf(signal);
  };
  for (const signal of ENDING_SIGNALS) process.once(signal, discardAndDie);
  try {
    await withFile(fs.openSync(draft, "wx", old?.mode), async (file) => {
      if (old) copyPermissions(old, file);
      await produce(writerTo(file));
      fs.fsyncSync(file);
    });
    rename(draft, path);
  } finally {
    for (const signal of ENDING_SIGNALS) process.off(signal, discardAndDie);
    fs.rmSync(draft, { force: true });
  }
}

function copyPermissions({ mode, uid, gid }: fs.Stats, file: number): void {
  try {
    fs.fchmodSync(file, mode);
    fs.fchownSync(file, uid, gid);
  } catch {
    // Not every user or file system may set them, and the content matters more.
  }
}

function writerTo(file: number): Write {
  return (bytes) => {
    fs.writeFileSync(file, bytes);
    return hearSignals();
  };
}

async function withFile(file: number, use: (file: number) => Promise<void>): Promise<void> {
  try {
    await use(file);
  } finally {
    fs.closeSync(file);
  }
}
