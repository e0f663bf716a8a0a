import { errorsFrom, messageOf, SaperError } from "../base/error.js";
import { MAX_FILE_BYTES } from "../base/limits.js";
import { printable, readLines } from "../base/text.js";
import { looksLikeReplay } from "../formats/read.js";
import { isEvfs, splitEvfs } from "../formats/replay/evfs.js";
import type { Replay } from "../game/replay.js";
import { historyErrors } from "../i18n/errors/history.js";
import type { Findings } from "../review/verdict.js";
import type { Collection } from "./collection.js";
import type { ReplayFile, ReplayGame } from "./from-replay.js";
import { Merger, type Tally } from "./merger.js";
import { parseOriginalLine, splitFields } from "./original-history.js";
import {
  gameOfFields,
  type PortableGame,
  type PortableRecord,
  parseFields,
  recordOfFields,
} from "./portable.js";
import { asGuest, HISTORY_FILE_NAME } from "./record.js";
import type { Listing, Store } from "./store.js";

const MAX_PROBLEMS_NAMED = 100;
/** A file that starts with this many bad lines is some other file, and may have millions more. */
const MAX_LEADING_PROBLEMS = 1000;
/** An export this short has each of its bad lines named, even if it has no good one. */
const SHORT_EXPORT_LINES = 10;
/** Enough of a file to tell what it is. */
const HEAD_BYTES = 2 ** 18;
/** Games are merged in order, so threads must be able to work ahead of a slow one. */
const AHEAD_PER_THREAD = 4;

/** macOS puts a file named `._NAME` beside each file on a foreign disk. */
const REPLAY_NAME = /(^|[\\/])(?!\._)[^\\/]*\.(avf|evfs?|rmv|rawvf|mv[fr])$/i;

const failure = errorsFrom(historyErrors);

export interface SourceFile {
  readonly name: string;
  read(): AsyncIterable<Uint8Array>;
}

/** What the player named. */
export type Source = SourceFile | { readonly name: string; readonly files: readonly SourceFile[] };

export interface ImportReport extends Tally {
  readonly name: string;
  /** Lines that could not be read. */
  unread: number;
  /** Files, or games of a set, that could not be read. */
  failed: number;
  /** A folder's files that are neither replays nor histories. */
  others: number;
  /** The first hundred failures, each naming its file. */
  readonly problems: SaperError[];
  /** What was passed over in games that were read all the same. */
  readonly warnings: SaperError[];
}

export interface ImportOptions {
  /** The slow work is passed in, to be done on other threads. */
  readReplay(file: ReplayFile): Promise<ReplayGame>;
  review(replay: Replay): Promise<Findings>;
  /** How many calls of those two may run at once. */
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

/** Merges replays, sets of them, exports and the original game's history.txt into a store. */
export class Importer {
  /** One for each source that has been begun. */
  readonly reports: ImportReport[] = [];
  private readonly merger: Merger;
  private readonly options: ImportOptions;
  private readonly progress = { filesDone: 0, files: 0, games: 0 };
  /** The steps that follow the work on other threads, in the order of the files. */
  private readonly pending: (() => Promise<void>)[] = [];
  private readonly running = new Set<Promise<unknown>>();
  private isStopped = false;

  constructor(store: Store, listing: Listing, options: ImportOptions) {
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
      for (const file of "files" in source ? source.files : [source]) {
        if (this.isStopped) break;
        await this.importFile(file, report, file !== source);
        this.pending.push(async () => this.advance("filesDone"));
      }
    }
    await this.catchUp(0);
  }

  /** Takes no more games, and stores those that are done. */
  stop(): Promise<void> {
    this.isStopped = true;
    return this.merger.flush();
  }

  private async importFile(file: SourceFile, report: ImportReport, isInFolder: boolean): Promise<void> {
    const { name } = file;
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
      const head = await gather(chunks, HEAD_BYTES).catch(fail);
      if (!head) return;
      if (isEvfs(head) || looksLikeReplay(head, name)) {
        const bytes = await gather(chunks, MAX_FILE_BYTES, head).catch(fail);
        if (!bytes) return;
        if (bytes.length > MAX_FILE_BYTES) fail(inFile(name, "over-limit", (say) => say.replayTooLarge));
        else for (const replay of replaysIn({ name, bytes })) await this.importReplay(replay, report, fail);
      } else if (isHistory) {
        await this.catchUp(0);
        await this.importLines(name, joined(head, chunks), report, fail);
      } else report.others++;
    } finally {
      await chunks.return?.();
    }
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
    const study = async () => {
      const { record, warning } = await readReplay(file);
      // So an import that was stopped goes on quickly from where it was.
      const findings = this.merger.has(record.summary.id) ? undefined : await review(record.replay);
      return async () => {
        if (warning)
          addProblem(
            report.warnings,
            failure("bad-input", (_, language) => warning[language]),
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

  private async importLines(
    name: string,
    chunks: AsyncIterable<Uint8Array>,
    report: ImportReport,
    fail: (error: unknown) => void,
  ): Promise<void> {
    const problems: SaperError[] = [];
    let [good, bad, isExport, isBinary] = [0, 0, false, false];
    const lines = readLines(chunks, MAX_FILE_BYTES);
    while (!this.isStopped && (good > 0 || bad < MAX_LEADING_PROBLEMS)) {
      const line = (await lines.next().catch(fail))?.value;
      if (!line) break;
      const entry = line.isTooLong
        ? failure("over-limit", (say) => say.lineTooLong)
        : this.parseLine(line.text);
      if (entry instanceof SaperError) {
        bad++;
        isExport ||= /^\s*\{"version":\d+,/.test(line.text);
        isBinary ||= /[\0\ufffd]/.test(line.text);
        const atLine: Wording = (say, language) => `${say.line(line.number)}: ${messageOf(entry, language)}`;
        if (problems.length < MAX_PROBLEMS_NAMED) problems.push(inFile(name, entry.code, atLine));
      } else if (entry) {
        good++;
        await this.merge(entry, report);
      }
    }
    if (good > 0 || bad === 0 || (isExport && bad <= SHORT_EXPORT_LINES)) {
      report.unread += bad;
      for (const problem of problems) addProblem(report.problems, problem);
    } else if (isBinary) fail(inFile(name, "unsupported", (say) => say.noGames));
    else {
      const ending: Wording = (say) => (bad < MAX_LEADING_PROBLEMS ? say.noOtherLine : say.notReadOn(bad));
      fail(
        failure(
          "unsupported",
          (say, language) => `${messageOf(problems[0], language)} ${ending(say, language)}`,
        ),
      );
    }
  }

  /** A line's game or record, or what is wrong with it; undefined if it is blank. */
  private parseLine(line: string): PortableGame | PortableRecord | SaperError | undefined {
    // Ctrl-Z ends a file that Windows' `copy` has joined.
    const text = line.replace("\x1a", "").trim();
    try {
      if (!/^[[{]/.test(text)) {
        return splitFields(text).length > 0 ? { record: { summary: parseOriginalLine(text) } } : undefined;
      }
      const fields = parseFields(text);
      return "collection" in fields
        ? recordOfFields(fields, this.options.collections ?? [])
        : gameOfFields(fields);
    } catch (error) {
      if (error instanceof SaperError) return error;
      throw error;
    }
  }

  private async merge(entry: PortableGame | PortableRecord, report: ImportReport): Promise<void> {
    if (this.isStopped) return;
    if ("record" in entry) {
      const { record } = entry;
      const summary = this.options.isGuest ? asGuest(record.summary) : record.summary;
      await this.merger.offer({ ...entry, record: { ...record, summary } }, report);
      this.advance("games");
    } else if (!this.options.isGuest) await this.merger.offer(entry, report);
  }

  private advance(count: "filesDone" | "games"): void {
    this.progress[count]++;
    this.options.onProgress?.(this.progress);
  }
}

type Wording = Parameters<typeof failure>[1];

function inFile(name: string, code: SaperError["code"], word: Wording): SaperError {
  return failure(code, (say, language) => `${printable(name)}: ${word(say, language)}`);
}

function emptyReport(name: string): ImportReport {
  const tally = { added: 0, known: 0, restored: 0, corrected: 0, removed: 0, records: 0 };
  return { name, ...tally, unread: 0, failed: 0, others: 0, problems: [], warnings: [] };
}

function addProblem(problems: SaperError[], problem: SaperError): void {
  if (problems.length < MAX_PROBLEMS_NAMED) problems.push(problem);
}

/** The file itself, or each game of a set. The copies keep a whole set from being sent with each. */
function replaysIn(file: ReplayFile): ReplayFile[] {
  if (!isEvfs(file.bytes)) return [file];
  return splitEvfs(file.bytes).map((game, at) => ({ name: `${file.name} (${at + 1})`, bytes: game.slice() }));
}

/** Reads on until it has more than `length` bytes, or all of them. */
async function gather(
  chunks: AsyncIterator<Uint8Array>,
  length: number,
  start?: Uint8Array,
): Promise<Uint8Array> {
  const pieces = start ? [start] : [];
  let total = start?.length ?? 0;
  while (total <= length) {
    const { done, value } = await chunks.next();
    if (done) break;
    pieces.push(value);
    total += value.length;
  }
  const bytes = new Uint8Array(total);
  let at = 0;
  for (const piece of pieces) {
    bytes.set(piece, at);
    at += piece.length;
  }
  return bytes;
}

async function* joined(head: Uint8Array, rest: AsyncIterator<Uint8Array>): AsyncGenerator<Uint8Array> {
  yield head;
  for (let next = await rest.next(); !next.done; next = await rest.next()) yield next.value;
}
