// A file that only ever grows, with a record on each line, as history/storage/journal-lines.ts reads them.
import { closeSync, promises as fs, openSync, readSync } from "node:fs";
import { dirname } from "node:path";
import type { Cursor, RecordPage } from "../../history/storage/backend.js";
import type { Row } from "../../history/storage/collection.js";
import { type JournalEntry, scanRecords } from "../../history/storage/journal-lines.js";
import { errorCode, fileError } from "../files/file-error.js";

const CHUNK_BYTES = 2 ** 16;

/** It is loaded when a record is first read or written, so that the game's first frame does not wait for it. */
const zlib = () => process.getBuiltinModule("node:zlib");

export interface Chunk {
  readonly entries: JournalEntry[];
  readonly unreadable: RecordPage["unreadable"];
  /** Just after the last line end. A last line with no end comes again from there: it may be growing. */
  readonly end: Cursor;
  readonly isLast: boolean;
}

/** Adds records in one write, which the system keeps whole however many processes append at once. */
export async function append(path: string, version: number, rows: readonly Row[]): Promise<void> {
  // Without its first newline, a record would join the torn end that a killed writer left.
  const bytes = Buffer.from(rows.map((row) => `\n${makeRecord(version, row)}\n`).join(""), "latin1");
  try {
    await fs.mkdir(dirname(path), { recursive: true });
    const file = await fs.open(path, "a");
    try {
      const { bytesWritten } = await file.write(bytes);
      if (bytesWritten < bytes.length) throw Object.assign(new Error(), { code: "PARTIAL" });
      await file.sync();
    } finally {
      await file.close();
    }
  } catch (error) {
    throw fileError("write", path, error);
  }
}

/** The data is written in ASCII and without braces, so that a record can be picked out of any garbage. */
function makeRecord(version: number, row: Row): string {
  const hex = (number: number, digits: number) => number.toString(16).padStart(digits, "0");
  const data = JSON.stringify(row).replace(
    /[{}\u007f-\uffff]/g,
    (unit) => `\\u${hex(unit.charCodeAt(0), 4)}`,
  );
  return `{"v":${version},"crc":"${hex(zlib().crc32(data), 8)}","data":${data}}`;
}

/** The next whole lines. Every whole record is read, even one in the middle of a damaged line. */
export function readChunk(path: string, from: Cursor): Chunk {
  const { text, isLast } = readLines(path, from.offset);
  const { entries, unreadable, lastLine } = scanRecords(text, from, zlib().crc32);
  return {
    entries,
    unreadable,
    end: { offset: from.offset + text.lastIndexOf("\n") + 1, line: lastLine },
    isLast,
  };
}

/** The entries that were at these places, which are in order, as far as whole ones are still there. */
export function readEntries(
  path: string,
  places: readonly Omit<JournalEntry, "version" | "data">[],
): JournalEntry[] {
  const { crc32 } = zlib();
  const entries: JournalEntry[] = [];
  withReader(path, (read) => {
    let start = 0;
    let text = "";
    for (const [at, { offset, line, length }] of places.entries()) {
      if (offset + length > start + text.length) {
        // Records that are wanted together mostly lie together, and one read then serves many.
        const isNextNear = places[at + 1]?.offset - offset < CHUNK_BYTES;
        start = offset;
        text = read(offset, Math.max(length, isNextNear ? CHUNK_BYTES : 0));
      }
      entries.push(
        ...scanRecords(text.slice(offset - start, offset - start + length), { offset, line }, crc32).entries,
      );
    }
  });
  return entries;
}

/** At least one whole line, or all that is left of the file. */
function readLines(path: string, offset: number): { text: string; isLast: boolean } {
  const lines = withReader(path, (read) => {
    for (let length = CHUNK_BYTES; ; length *= 2) {
      const text = read(offset, length);
      if (text.length < length) return { text, isLast: true };
      const end = text.lastIndexOf("\n") + 1;
      if (end > 0) return { text: text.slice(0, end), isLast: false };
    }
  });
  return lines ?? { text: "", isLast: true };
}

/** `read` gives a character for each byte. A file that is not there yet gives undefined. */
function withReader<T>(
  path: string,
  use: (read: (offset: number, length: number) => string) => T,
): T | undefined {
  let file: number | undefined;
  try {
    const opened = openSync(path, "r");
    file = opened;
    return use((offset, length) => {
      const buffer = Buffer.allocUnsafe(length);
      return buffer.toString("latin1", 0, readSync(opened, buffer, 0, length, offset));
    });
  } catch (error) {
    if (errorCode(error) === "ENOENT") return undefined;
    throw fileError("read", path, error);
  } finally {
    if (file !== undefined) closeSync(file);
  }
}
