import { readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { uptime } from "node:os";
import { join } from "node:path";
import { messageOf, SaperError } from "../../base/error.js";
import { exportLine } from "../../history/export-line.js";
import type { PlayedGame, Saves } from "../../session/services.js";
import { errorCode, fileError } from "../files/file-error.js";
import { rename, writeWhole } from "../files/write-whole.js";
import { dataFolder } from "./folders.js";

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

  constructor(folder: string = join(dataFolder(), "saves")) {
    this.folder = folder;
  }

  async put(game: PlayedGame): Promise<void> {
    const path = this.ownPath(game.summary.id);
    try {
      writeWhole(path, `${path}.new`, `${exportLine(game)}\n`);
      this.owned.add(game.summary.id);
    } catch (error) {
      throw fileError("write", path, error);
    }
  }

  async remove(id: string): Promise<void> {
    if (this.owned.delete(id)) rmSync(this.ownPath(id), { force: true });
  }

  /** Whether a game waits that no running process has open. */
  get hasWaiting(): boolean {
    return this.waiting().length > 0;
  }

  /** Takes the newest waiting game for this process. Throws if there are saves but none can be read. */
  async take(): Promise<PlayedGame | undefined> {
    const { parseSave } = await import("../../history/portable.js");
    let complaint: SaperError | undefined;
    for (const { id, path } of this.waiting()) {
      try {
        // Renaming is the claim: of two processes that try at once, one finds the file gone.
        rename(path, this.ownPath(id));
      } catch (error) {
        if (errorCode(error) !== "ENOENT") complaint ??= fileError("write", path, error);
        continue;
      }
      try {
        const game = parseSave(readFileSync(this.ownPath(id), "utf8"));
        this.owned.add(id);
        return game;
      } catch (error) {
        const keptAs = errorCode(error) === "bad-input" ? `${path}.damaged` : path;
        rename(this.ownPath(id), keptAs);
        complaint ??= new SaperError(
          "file",
          `cannot open the saved game, which is kept as ${keptAs}: ${messageOf(error)}`,
        );
      }
    }
    if (complaint) throw complaint;
    return undefined;
  }

  /** Lets other processes take this one's games. Call it last: a later process may be given the same id. */
  release(): void {
    for (const id of this.owned) {
      try {
        rename(this.ownPath(id), join(this.folder, `${id}.json`));
      } catch {
        // Under its old name the save still waits, as it does after a kill.
      }
    }
    this.owned.clear();
  }

  private ownPath(id: string): string {
    return join(this.folder, `${id}.${process.pid}.json`);
  }

  private waiting(): SaveFile[] {
    const files: SaveFile[] = [];
    for (const name of namesIn(this.folder)) {
      const [, id, owner] = SAVE_NAME.exec(name) ?? [];
      if (id === undefined || this.owned.has(id)) continue;
      const path = join(this.folder, name);
      const savedAt = statSync(path, { throwIfNoEntry: false })?.mtimeMs;
      if (savedAt !== undefined && !(owner && isStillOpen(Number(owner), savedAt)))
        files.push({ id, path, savedAt });
    }
    return files.sort((a, b) => b.savedAt - a.savedAt);
  }
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}

function isStillOpen(owner: number, savedAt: number): boolean {
  const bootedAt = Date.now() - uptime() * 1000;
  if (owner === process.pid || savedAt < bootedAt) return false;
  try {
    // Signal 0 only asks whether the process exists.
    return process.kill(owner, 0);
  } catch {
    return false;
  }
}
