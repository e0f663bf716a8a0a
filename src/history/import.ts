import { SaperError } from "../base/error.js";
import { printable } from "../base/text.js";
import { looksLikeReplay, readGameOrBoard } from "../formats/read.js";
import type { Replay } from "../game/replay.js";
import type { Findings } from "../review/verdict.js";
import { recordOfReplay } from "./from-replay.js";
import { Merger } from "./merger.js";
import { parseOriginalLine, splitFields } from "./original-history.js";
import { MAX_LINE_LENGTH, type PortableGame, parseExportLine } from "./portable.js";
import type { GameSummary } from "./record.js";
import type { Store } from "./store.js";
import { numberedLines, type Source } from "./text-lines.js";

const MAX_PROBLEMS_NAMED = 100;

export interface ImportReport {
  readonly added: number;
  /** Games that the history had already. */
  readonly known: number;
  /** Lines that could not be read. */
  readonly unread: number;
  /** What was wrong with the first hundred of those, each with its file and line. */
  readonly problems: readonly string[];
}

/** Passed in, so that importing does not bring the solver with it. */
type Reviewer = (replay: Replay) => Promise<Findings>;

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
  return new Importer(store, (await store.list()).games, review).import({ name: fileName, head: bytes });
}

/** Imports file after file into a store that has been listed once. */
export class Importer {
  private readonly store: Store;
  private readonly merger: Merger;
  private readonly review?: Reviewer;

  constructor(store: Store, games: readonly GameSummary[], review?: Reviewer) {
    this.store = store;
    this.merger = new Merger(
      store,
      games.map(({ id }) => id),
    );
    this.review = review;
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
    const isNew = await this.merger.offer({ record });
    await this.merger.flush();
    if (isNew && this.review) {
      await this.store.annotate(new Map([[record.summary.id, await this.review(record.replay)]]));
    }
    return { added: isNew ? 1 : 0, known: isNew ? 0 : 1, unread: 0, problems: [] };
  }

  private async importLines(source: Source, onProgress?: (games: number) => void): Promise<ImportReport> {
    const report = { added: 0, known: 0, unread: 0, problems: [] as string[] };
    let isBinary = false;
    for await (const [number, line] of numberedLines(source, MAX_LINE_LENGTH)) {
      const game = parseLine(line);
      if (game instanceof SaperError) {
        isBinary ||= /[\0\ufffd]/.test(line);
        const problem = `${printable(source.name)}: line ${number}: ${game.message}`;
        if (++report.unread <= MAX_PROBLEMS_NAMED) report.problems.push(problem);
      } else if (game) {
        report[(await this.merger.offer(game)) ? "added" : "known"]++;
        onProgress?.(report.added + report.known);
      }
    }
    if (isBinary && report.added + report.known === 0) throw notImportable(source.name);
    return report;
  }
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
