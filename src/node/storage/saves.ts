import { openSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { uptime } from "node:os";
import { join } from "node:path";
import { errorsFrom, messageOf } from "../../base/error.js";
import { decodeText } from "../../base/text.js";
import { exportLine } from "../../history/transfer/export.js";
import { SAVE_ERRORS } from "../../i18n/languages.js";
import type { PlayedGame, Saves } from "../../session/services.js";
import { errorCode, fileError } from "../files/file-error.js";
import { rename, writeWhole } from "../files/write-whole.js";
import { dataFolder } from "./folders.js";

const saveError = errorsFrom(SAVE_ERRORS);

/** `ID.json`, or `ID.PID.json` while a process has the game open. */
const SAVE_NAME = /^([\w-]+)(?:\.(\d+))?\.json$/;

interface SaveFile {
  readonly id: string;
  readonly path: string;
  readonly savedAt: number;
}

/** Games in progress, a file each. Writes are synchronous, so that one can be made as the process dies. */
export class FileSaves implements Saves {
  private readonly folder: string;
  private readonly owned = new Set<string>();
  private held: number | undefined;

  constructor(folder: string = join(dataFolder(), "saves")) {
    this.folder = folder;
  }

  async put(game: PlayedGame): Promise<void> {
    const path = this.ownPath(game.summary.id);
    try {
      writeWhole(path, `${path}.new`, `${exportLine(game)}\n`);
      this.owned.add(game.summary.id);
      this.holdFolder();
    } catch (error) {
      throw fileError("write", path, error);
    }
  }

  async remove(id: string): Promise<void> {
    if (this.owned.delete(id)) rmSync(this.ownPath(id), { force: true });
  }

  /** Whether a game waits that no running process has open. */
  get hasWaiting(): boolean {
    return this.waitingFiles().length > 0;
  }

  async waiting(): Promise<string[]> {
    return this.waitingFiles().map(({ id }) => id);
  }

  async peek(id: string): Promise<PlayedGame | undefined> {
    const file = this.waitingFiles().find((other) => other.id === id);
    return file && read(file.path).catch(() => undefined);
  }

  async take(id: string): Promise<PlayedGame | undefined> {
    const path = this.waitingFiles().find((other) => other.id === id)?.path;
    if (!path) return undefined;
    try {
      this.holdFolder();
      // Renaming is the claim: of two processes that try at once, one finds the file gone.
      rename(path, this.ownPath(id));
    } catch (error) {
      if (errorCode(error) === "ENOENT") return undefined;
      throw fileError("write", path, error);
    }
    try {
      const game = await read(this.ownPath(id));
      this.owned.add(id);
      return game;
    } catch (error) {
      const keptAs = errorCode(error) === "bad-input" ? `${path}.damaged` : path;
      rename(this.ownPath(id), keptAs);
      throw saveError("file", (say, language) => say.keptAs(keptAs, messageOf(error, language)));
    }
  }

  release(keptId?: string): void {
    for (const id of this.owned) {
      if (id === keptId) continue;
      this.owned.delete(id);
      try {
        rename(this.ownPath(id), join(this.folder, `${id}.json`));
      } catch {
        // Under its old name the save still waits, as it does after a kill.
      }
    }
  }

  /** An open folder tells this process from a later one that is given the same id. */
  private holdFolder(): void {
    if (process.platform === "linux") this.held ??= openSync(this.folder, "r");
  }

  private ownPath(id: string): string {
    return join(this.folder, `${id}.${process.pid}.json`);
  }

  private waitingFiles(): SaveFile[] {
    const files: SaveFile[] = [];
    for (const name of namesIn(this.folder)) {
      const [, id, owner] = SAVE_NAME.exec(name) ?? [];
      if (id === undefined || this.owned.has(id)) continue;
      const path = join(this.folder, name);
      const savedAt = statSync(path, { throwIfNoEntry: false })?.mtimeMs;
      if (savedAt !== undefined && !(owner && isStillOpen(Number(owner), savedAt, this.folder)))
        files.push({ id, path, savedAt });
    }
    return files.sort((a, b) => b.savedAt - a.savedAt);
  }
}

async function read(path: string): Promise<PlayedGame> {
  const { parseSave } = await import("../../history/transfer/portable.js");
  return parseSave(decodeText(readFileSync(path)));
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}

function isStillOpen(owner: number, savedAt: number, folder: string): boolean {
  const bootedAt = Date.now() - uptime() * 1000;
  if (owner === process.pid || savedAt < bootedAt) return false;
  try {
    // Signal 0 only asks whether the process exists.
    if (process.platform !== "linux") return process.kill(owner, 0);
    const { dev, ino } = statSync(folder);
    return readdirSync(`/proc/${owner}/fd`).some((descriptor) => {
      const held = statSync(`/proc/${owner}/fd/${descriptor}`, { throwIfNoEntry: false });
      return held?.ino === ino && held.dev === dev;
    });
  } catch {
    return false;
  }
}
