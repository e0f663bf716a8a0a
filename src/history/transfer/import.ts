import { readPast, rejoined } from "../../base/chunks.js";
import { SaperError, withErrorPrefix } from "../../base/error.js";
import { MAX_FILE_BYTES } from "../../base/limits.js";
import { decodeText, printable } from "../../base/text.js";
import { hasGameLink } from "../../formats/link-text.js";
import { looksLikeReplay } from "../../formats/read.js";
import { isEvfs, splitEvfs } from "../../formats/replay/evfs.js";
import type { Replay } from "../../game/replay.js";
import { LINK_ERRORS } from "../../i18n/errors.js";
import type { Findings } from "../../review/verdict.js";
import { asGuest, HISTORY_FILE_NAME, isGuest } from "../record.js";
import type { Collection } from "../storage/collection.js";
import type { Listing, Store } from "../storage/store.js";
import { DataFolders, isDataFile } from "./data-folder.js";
import type { ReplayFile, ReplayGame } from "./from-replay.js";
import { type ImportedItem, importLines } from "./import-lines.js";
import { importLinks } from "./import-links.js";
import { addProblem, emptyReport, errorInFile, type ImportReport, importError } from "./import-report.js";
import { Merger } from "./merger.js";

/** Enough of a file to tell what it is. */
const HEAD_BYTES = 2 ** 18;
/** Games are merged in order, so threads must be able to work ahead of a slow one. */
const AHEAD_PER_THREAD = 4;

/** macOS puts a file named `._NAME` beside each file on a foreign disk. */
const REPLAY_NAME = /(^|[\\/])(?!\._)[^\\/]*\.(avf|evfs?|rmv|rawvf|mv[fr])$/i;

export interface SourceFile {
  readonly name: string;
  read(): AsyncIterable<Uint8Array>;
}

/** What the player named. */
export type Source = SourceFile | { readonly name: string; readonly files: readonly SourceFile[] };

/** The slow work, which is passed in to be done on other threads. A job that is cancelled gives undefined. */
export interface ImportJobs {
  readReplay(file: ReplayFile): Promise<ReplayGame | undefined>;
  review(replay: Replay): Promise<Findings | undefined>;
  cancelJobs(): void;
}

export interface ImportOptions extends ImportJobs {
  /** How many jobs may run at once. */
  readonly threads: number;
  /** The games are someone else's. */
  readonly isGuest?: boolean;
  /** What an export may hold beside games. */
  readonly collections?: readonly Collection<unknown>[];
  onProgress?(progress: ImportProgress): void;
}

export interface ImportProgress {
  readonly filesDone: number;
  readonly files: number;
  readonly games: number;
}

/** Merges replays, sets of them, game links, exports, copies of a data folder and the original game's history.txt into a store. */
export class Importer {
  /** One for each source that has been begun. */
  readonly reports: ImportReport[] = [];
  private readonly store: Store;
  private readonly merger: Merger;
  private readonly options: ImportOptions;
  private readonly progress = { filesDone: 0, files: 0, games: 0 };
  /** The steps that follow the work on other threads, in the order of the files. */
  private readonly pending: (() => Promise<void>)[] = [];
  private readonly running = new Set<Promise<unknown>>();
  private isStopped = false;

  constructor(store: Store, listing: Listing, options: ImportOptions) {
    this.store = store;
    this.merger = new Merger(store, listing);
    this.options = options;
  }

  /** A bad file or line is reported, and the rest are kept. It fails only if the store does. */
  async import(sources: readonly Source[]): Promise<ImportReport[]> {
    this.progress.files = sources.reduce(
      (sum, source) => sum + ("files" in source ? source.files.length : 1),
      0,
    );
    try {
      await this.importAll(sources);
    } finally {
      await this.merger.flush();
    }
    return this.reports;
  }

  private async importAll(sources: readonly Source[]): Promise<void> {
    for (const source of sources) {
      if (this.isStopped) break;
      const report = emptyReport(source.name);
      this.reports.push(report);
      const dataFolders = "files" in source ? new DataFolders() : undefined;
      for (const file of "files" in source ? source.files : [source]) {
        if (this.isStopped) break;
        await this.importFile(file, report, dataFolders);
        this.pending.push(async () => this.advance("filesDone"));
      }
      if (dataFolders) await this.importDataFolders(dataFolders, report);
    }
    await this.catchUp(0);
  }

  /** Takes no more games, and stores those that are done. */
  stop(): Promise<void> {
    this.isStopped = true;
    this.options.cancelJobs();
    return this.merger.flush();
  }

  /** For a file that was found in a folder, `dataFolders` takes it if it is a part of one. */
  private async importFile(file: SourceFile, report: ImportReport, dataFolders?: DataFolders): Promise<void> {
    const { name } = file;
    const isInFolder = dataFolders !== undefined;
    // In a folder, whatever is not named as a game may be anything, and its faults are of no interest.
    const isMeant = !isInFolder || REPLAY_NAME.test(name);
    const isHistory = !isInFolder || HISTORY_FILE_NAME.test(name);
    const fail = (error: unknown) => {
      if (!(error instanceof SaperError)) throw error;
      const isUnread = isMeant || error.code === "file";
      report[isUnread ? "failed" : "others"]++;
      if (isUnread) addProblem(report.problems, error);
    };
    const chunks = file.read()[Symbol.asyncIterator]();
    try {
      const head = await readPast(chunks, HEAD_BYTES).catch(fail);
      if (!head) return;
      if (isDataFile(name, head)) {
        if (!dataFolders?.add(file)) fail(errorInFile(name, "unsupported", (say) => say.partOfDataFolder));
      } else if (isEvfs(head) || looksLikeReplay(head, name)) {
        const bytes = await readPast(chunks, MAX_FILE_BYTES, head).catch(fail);
        if (!bytes) return;
        if (bytes.length > MAX_FILE_BYTES) fail(errorInFile(name, "over-limit", (say) => say.replayTooLarge));
        else
          for (const replay of replaysIn({ name, bytes }, fail))
            await this.importReplay(replay, report, fail);
      } else {
        // In a long chat log, the first link may come late.
        const isChat = !isInFolder && mayBeChat(head);
        const start = isChat ? await readPast(chunks, MAX_FILE_BYTES, head).catch(fail) : head;
        if (!start) return;
        if (isChat && hasGameLink(decodeText(start))) await this.importChat(name, start, report, fail);
        else if (isHistory) await this.importText(name, rejoined([start], chunks), report, fail);
        else report.others++;
      }
    } finally {
      await chunks.return?.();
    }
  }

  private async importDataFolders(folders: DataFolders, report: ImportReport): Promise<void> {
    if (folders.isEmpty) return;
    const text = folders.exports(this.options.collections ?? [], ({ file, lines }) => {
      report.unread += lines.length;
      addProblem(
        report.problems,
        errorInFile(file, "bad-input", (say) => say.damagedCopy(lines[0], lines.length)),
      );
    });
    await this.importText(report.name, text, report, (error) => {
      if (!(error instanceof SaperError)) throw error;
      report.failed++;
      addProblem(report.problems, error);
    });
  }

  private async importChat(
    name: string,
    bytes: Uint8Array,
    report: ImportReport,
    fail: (error: unknown) => void,
  ): Promise<void> {
    if (bytes.length > MAX_FILE_BYTES) {
      return fail(errorInFile(name, "over-limit", (_, language) => LINK_ERRORS[language].chatTooLong));
    }
    // An earlier file may hold the game that a link was made from.
    await this.catchUp(0);
    await this.merger.flush();
    await importLinks(this.store, name, decodeText(bytes), report);
  }

  private async importText(
    name: string,
    chunks: AsyncIterable<Uint8Array>,
    report: ImportReport,
    fail: (error: unknown) => void,
  ): Promise<void> {
    await this.catchUp(0);
    await importLines(name, chunks, {
      collections: this.options.collections ?? [],
      report,
      isStopped: () => this.isStopped,
      merge: (entry) => this.merge(entry, report),
      fail,
    });
  }

  private async importReplay(
    file: ReplayFile,
    report: ImportReport,
    fail: (error: unknown) => void,
  ): Promise<void> {
    const { readReplay, review, threads } = this.options;
    await this.catchUp(threads * AHEAD_PER_THREAD);
    while (this.running.size >= threads) await Promise.race(this.running);
    if (this.isStopped) return;
    // It gives the step that stores the game, which has to wait for the files before this one.
    const study = async () => {
      const game = await readReplay(file);
      if (!game) return async () => {};
      const { record, warning } = game;
      // A known game is not reviewed again, so an import that was stopped soon gets back to where it was.
      const findings = this.merger.has(record.summary.id)
        ? undefined
        : await review({ ...record.replay, pointer: undefined });
      return async () => {
        if (warning)
          addProblem(
            report.warnings,
            importError("bad-input", (_, language) => warning[language]),
          );
        await this.merge({ record, findings }, report);
      };
    };
    const task = study()
      .catch((error: unknown) => async () => fail(error))
      .finally(() => this.running.delete(task));
    this.running.add(task);
    this.pending.push(async () => (await task)());
  }

  private async catchUp(mostPending: number): Promise<void> {
    while (this.pending.length > mostPending) await this.pending.shift()?.();
  }

  private async merge(entry: ImportedItem, report: ImportReport): Promise<void> {
    if (this.isStopped) return;
    if ("record" in entry) {
      const { record } = entry;
      const isDisowned = this.options.isGuest && !isGuest(record.summary);
      const summary = isDisowned ? asGuest(record.summary) : record.summary;
      await this.merger.offer({ ...entry, record: { ...record, summary }, isDisowned }, report);
      this.advance("games");
    } else if (!this.options.isGuest) await this.merger.offer(entry, report);
  }

  private advance(count: "filesDone" | "games"): void {
    this.progress[count]++;
    this.options.onProgress?.(this.progress);
  }
}

/** An export can be far longer than a chat, and a name in it may look like a link. */
function mayBeChat(head: Uint8Array): boolean {
  const text = decodeText(head);
  return !text.includes("\0") && !/^\s*\{"version":\d/.test(text);
}

/** The file itself, or each game of a set. The copies keep a whole set from being sent with each. */
function replaysIn(file: ReplayFile, fail: (error: unknown) => void): ReplayFile[] {
  if (!isEvfs(file.bytes)) return [file];
  try {
    const games = withErrorPrefix(printable(file.name), () => splitEvfs(file.bytes));
    return games.map((game, at) => ({ name: `${file.name} (${at + 1})`, bytes: game.slice() }));
  } catch (error) {
    fail(error);
    return [];
  }
}
