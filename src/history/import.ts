import { SaperError } from "../base/error.js";
import { MAX_FILE_BYTES } from "../base/limits.js";
import { printable, readLines } from "../base/text.js";
import { looksLikeReplay, readGameOrBoard } from "../formats/read.js";
import type { Replay } from "../game/replay.js";
import type { Findings } from "../review/verdict.js";
import { recordOfReplay } from "./from-replay.js";
import { Merger } from "./merger.js";
import { parseOriginalLine, splitFields } from "./original-history.js";
import { type PortableGame, parseExportLine } from "./portable.js";
import type { GameSummary } from "./record.js";
import type { Store } from "./store.js";

/** A file of any length: its start, and what follows if that is not all of it. */
export interface Source {
  readonly name: string;
  readonly head: Uint8Array;
  readonly rest?: AsyncIterable<Uint8Array>;
}

const MAX_PROBLEMS_NAMED = 100;
/** A file that starts with this many bad lines is some other file, and may have millions more. */
const MAX_LEADING_PROBLEMS = 1000;

export interface ImportReport {
  readonly added: number;
  /** Games that the history had already. */
  readonly known: number;
  /** Known games whose lost replays were put back. They are not counted in `known`. */
  readonly restored: number;
  /** Lines that could not be read. */
  readonly unread: number;
  /** What was wrong with the first hundred of those, each with its file and line. */
  readonly problems: readonly string[];
}

/** Passed in, so that importing does not bring the solver with it. */
type Reviewer = (replay: Replay) => Promise<Findings>;

interface ImportOptions {
  readonly review?: Reviewer;
  /** Puts lost replays back. It loads each known game, and needs a store that takes a game twice. */
  readonly restores?: boolean;
}

/**
 * Merges in a history.txt, an export or another program's replay. A bad line is reported and the rest
 * are kept; a file that is none of these is a SaperError.
 */
export async function importFile(
  store: Store,
  bytes: Uint8Array,
  fileName: string,
  review?: Reviewer,
): Promise<ImportReport> {
  return new Importer(store, (await store.list()).games, { review }).import({ name: fileName, head: bytes });
}

/** Imports file after file into a store that has been listed once. */
export class Importer {
  private readonly store: Store;
  private readonly merger: Merger;
  private readonly options: ImportOptions;

  constructor(store: Store, games: readonly GameSummary[], options: ImportOptions = {}) {
    this.store = store;
    this.merger = new Merger(
      store,
      games.map(({ id }) => id),
    );
    this.options = options;
  }

  /** A replay must be whole in the head of the source. */
  async import(source: Source, onProgress?: (games: number) => void): Promise<ImportReport> {
    if (looksLikeReplay(source.head, source.name)) return this.importReplay(source);
    try {
      return await this.importLines(source, onProgress);
    } finally {
      await this.merger.flush();
    }
  }

  private async importReplay({ name, head }: Source): Promise<ImportReport> {
    const reading = readGameOrBoard(head, name);
    if (reading.kind !== "game") throw notImportable(name);
    const record = recordOfReplay(reading);
    const fate = await this.merge({ record });
    await this.merger.flush();
    const { review } = this.options;
    if (fate === "added" && review) {
      await this.store.annotate(new Map([[record.summary.id, await review(record.replay)]]));
    }
    return { ...emptyReport(), [fate]: 1 };
  }

  private async merge(game: PortableGame): Promise<"added" | "restored" | "known"> {
    if (await this.merger.offer(game)) return "added";
    return this.options.restores && (await this.merger.restore(game)) ? "restored" : "known";
  }

  private async importLines(source: Source, onProgress?: (games: number) => void): Promise<ImportReport> {
    const report = emptyReport();
    let games = 0;
    let isBinary = false;
    for await (const { number, text: line, isTooLong } of readLines(chunksOf(source), MAX_FILE_BYTES)) {
      if (isTooLong) {
        const cause = "over 32 MiB, the most that one game may be. The rest was not read";
        throw new SaperError("over-limit", `${printable(source.name)}: line ${number}: ${cause}.`);
      }
      const game = parseLine(line);
      if (game instanceof SaperError) {
        isBinary ||= /[\0\ufffd]/.test(line);
        const problem = `${printable(source.name)}: line ${number}: ${game.message}`;
        if (++report.unread <= MAX_PROBLEMS_NAMED) report.problems.push(problem);
        if (games === 0 && report.unread === MAX_LEADING_PROBLEMS) {
          if (isBinary) break;
          const end = `None of its first ${MAX_LEADING_PROBLEMS} lines is a game, so the rest was not read.`;
          throw new SaperError(game.code, `${report.problems[0]} ${end}`);
        }
      } else if (game) {
        report[await this.merge(game)]++;
        games++;
        onProgress?.(games);
      }
    }
    if (isBinary && games === 0) throw notImportable(source.name);
    return report;
  }
}

function emptyReport() {
  return { added: 0, known: 0, restored: 0, unread: 0, problems: [] as string[] };
}

/** A line's game, or what is wrong with it; undefined if it is blank. */
function parseLine(line: string): PortableGame | SaperError | undefined {
  // Ctrl-Z ends a file that Windows' `copy` has joined.
  const text = line.replace("\x1a", "").trim();
  try {
    if (/^[[{]/.test(text)) return parseExportLine(text);
    return splitFields(text).length > 0 ? { record: { summary: parseOriginalLine(text) } } : undefined;
  } catch (error) {
    if (error instanceof SaperError) return error;
    throw error;
  }
}

function notImportable(name: string): SaperError {
  const kinds = "a history.txt, an export, or an AVF, EVF, RMV or RAWVF replay";
  return new SaperError("unsupported", `${printable(name)}: it holds no games. Give ${kinds}.`);
}

async function* chunksOf({ head, rest }: Source): AsyncGenerator<Uint8Array> {
  // A whole export can be longer than any string.
  for (let at = 0; at < head.length; at += 2 ** 20) yield head.subarray(at, at + 2 ** 20);
  if (rest) yield* rest;
}
