import { constants, rmSync, type Stats } from "node:fs";
import { access, type FileHandle, open, realpath, rename, stat } from "node:fs/promises";
import { dirname, join } from "node:path";
import { errorCode, fileError } from "./file-error.js";

export type Write = (bytes: Uint8Array) => Promise<void>;

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** Replaces a file with what `produce` writes, piece by piece, but only once all of it has been written. */
export async function replaceFile(path: string, produce: (write: Write) => Promise<void>): Promise<void> {
  try {
    const old = await stat(path).catch(() => undefined);
    if (!old) await writeAndRename(path, undefined, produce);
    else if (old.isFile()) await writeAndRename(await realpath(path), old, produce);
    // A device or a named pipe is to be written to, never replaced.
    else await withFile(await open(path, "w"), (file) => produce((bytes) => file.writeFile(bytes)));
  } catch (error) {
    throw errorCode(error) === undefined || errorCode(error) === "EPIPE"
      ? error
      : fileError("write", path, error);
  }
}

async function writeAndRename(
  path: string,
  old: Stats | undefined,
  produce: (write: Write) => Promise<void>,
): Promise<void> {
  if (old) await access(path, constants.W_OK);
  const draft = join(dirname(path), `.saper-${process.pid}-${Date.now().toString(36)}.tmp`);
  const file = await open(draft, "wx", old?.mode);
  const discard = () => rmSync(draft, { force: true });
  const discardAndDie = (signal: NodeJS.Signals) => {
    discard();
    process.kill(process.pid, signal);
  };
  for (const signal of SIGNALS) process.once(signal, discardAndDie);
  try {
    await withFile(file, async () => {
      // Not every user or file system can keep the owner and the mode.
      if (old) await Promise.allSettled([file.chown(old.uid, old.gid), file.chmod(old.mode)]);
      await produce((bytes) => file.writeFile(bytes));
      await file.sync();
    });
    await rename(draft, path);
  } finally {
    for (const signal of SIGNALS) process.off(signal, discardAndDie);
    discard();
  }
}

async function withFile(file: FileHandle, use: (file: FileHandle) => Promise<void>): Promise<void> {
  try {
    await use(file);
  } finally {
    await file.close();
  }
}
