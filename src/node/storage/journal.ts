// A file of records, one to a line, that only ever grows.
import { closeSync, promises as fs, openSync, readSync } from "node:fs";
import { dirname } from "node:path";
import type { Damage } from "../../history/store.js";
import { errorCode, fileError } from "../files/file-error.js";
import { type Chunk, DATA_OFFSET, isFromNewerFormat, isSealed, seal, viewOf } from "./journal-line.js";

const CHUNK_BYTES = 2 ** 14;

/** Adds records in one write, which the system keeps whole however many processes append at once. */
export async function append(path: string, rows: readonly (readonly unknown[])[]): Promise<void> {
  if (rows.length === 0) return;
  // Without its first newline, a record would join the torn end that a killed writer left.
  const bytes = Buffer.from(rows.map((row) => `\n${seal(row)}\n`).join(""), "latin1");
  try {
    await fs.mkdir(dirname(path), { recursive: true });
    const file = await fs.open(path, "a");
    try {
      const { bytesWritten } = await file.write(bytes);
      if (bytesWritten < bytes.length) throw new Error("the disk took only a part of it. Free some space");
      await file.sync();
    } finally {
      await file.close();
    }
  } catch (error) {
    throw fileError("write", path, error);
  }
}

/** Where a record's data lies, in a chunk or in the file. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** Reads a journal a chunk at a time. Each reading goes on from where the one before stopped. */
export class JournalReader {
  private readonly path: string;
  private offset = 0;
  private line = 1;
  private unused: Record<Damage["kind"], number[]> = { damaged: [], newer: [] };
  private lastUnusedLine = 0;

  constructor(path: string) {
    this.path = path;
  }

  /**
   * The whole records of each chunk, whose bytes last only until the next. A last line with no end
   * comes again in the next reading: it may be growing.
   */
  *batches(): Generator<[Chunk, Span[]]> {
    for (let buffer = Buffer.allocUnsafe(CHUNK_BYTES); ; ) {
      const chunk = readChunk(this.path, this.offset, buffer);
      const isLast = chunk.text.length < buffer.length;
      yield [chunk, this.recordsIn(chunk, isLast)];
      if (isLast) return;
      if (this.offset === chunk.offset) buffer = Buffer.allocUnsafe(buffer.length * 2);
    }
  }

  /** The lines that could not be used, since this was last asked. */
  takeDamage(): Damage[] {
    const damage = (["damaged", "newer"] as const).map((kind) => ({
      file: this.path,
      kind,
      lines: this.unused[kind],
    }));
    this.unused = { damaged: [], newer: [] };
    return damage.filter(({ lines }) => lines.length > 0);
  }

  private recordsIn(chunk: Chunk, isLast: boolean): Span[] {
    const { text } = chunk;
    const records: Span[] = [];
    let start = 0;
    for (let end = text.indexOf("\n"); end >= 0; end = text.indexOf("\n", start)) {
      if (end > start && !this.take(chunk, start, end, records)) this.salvage(chunk, start, end, records);
      start = end + 1;
      this.line++;
    }
    this.offset += start;
    if (isLast) this.salvage(chunk, start, text.length, records);
    return records;
  }

  private take(chunk: Chunk, start: number, end: number, records: Span[]): boolean {
    if (!isSealed(chunk, start, end)) return false;
    records.push({ start: start + DATA_OFFSET, end: end - 1 });
    return true;
  }

  /** Takes the whole records out of a line that is not just one, and notes it if anything else is there. */
  private salvage(chunk: Chunk, start: number, end: number, records: Span[]): void {
    const line = chunk.text.slice(start, end);
    const rest = line.replace(/\{[^{}]*\}/g, (candidate: string, at: number) =>
      this.take(chunk, start + at, start + at + candidate.length, records) ? "" : candidate,
    );
    if (rest.trim() === "" || this.line === this.lastUnusedLine) return;
    this.lastUnusedLine = this.line;
    this.unused[isFromNewerFormat(line) ? "newer" : "damaged"].push(this.line);
  }
}

/** The data at a place in the file, if a whole record is still there. */
export function readRecord(path: string, { start, end }: Span): string | undefined {
  const chunk = readChunk(path, start - DATA_OFFSET, Buffer.allocUnsafe(DATA_OFFSET + end - start + 1));
  return isSealed(chunk, 0, chunk.text.length) ? chunk.text.slice(DATA_OFFSET, -1) : undefined;
}

/** A file that is not there yet is empty. */
function readChunk(path: string, offset: number, buffer: Buffer): Chunk {
  let filled = 0;
  try {
    const file = openSync(path, "r");
    try {
      filled = readSync(file, buffer, 0, buffer.length, offset);
    } finally {
      closeSync(file);
    }
  } catch (error) {
    if (errorCode(error) !== "ENOENT") throw fileError("read", path, error);
  }
  return { offset, bytes: buffer, view: viewOf(buffer), text: buffer.toString("latin1", 0, filled) };
}
