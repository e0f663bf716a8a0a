// A file that only ever grows, with a record on each line: {"v":1,"crc":"1c291ca3","data":["key",…]}
import { closeSync, promises as fs, openSync, readSync } from "node:fs";
import { dirname } from "node:path";
import { crc32 } from "node:zlib";
import type { Cursor, RecordPage } from "../../history/storage/backend.js";
import type { Row } from "../../history/storage/collection.js";
import { errorCode, fileError } from "../files/file-error.js";

const CHUNK_BYTES = 2 ** 16;
const RECORD = /\{"v":([1-9]\d*),"crc":"([0-9a-f]{8})","data":(\["[^{}\n]*\])\}/g;
/** A later format may change all but this of its lines. */
const ANY_FORMAT = /^\{"v":(\d+),.*\}\r?$/s;

export const FILE_START: Cursor = { offset: 0, line: 1 };

/** A record whose checksum holds, and where it lies. */
export interface JournalEntry extends Cursor {
  readonly length: number;
  readonly version: number;
  /** The row, as JSON. */
  readonly data: string;
}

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
  return `{"v":${version},"crc":"${hex(crc32(data), 8)}","data":${data}}`;
}

/** The next whole lines. Every whole record is read, even one in the middle of a damaged line. */
export function readChunk(path: string, from: Cursor): Chunk {
  const { text, isLast } = readLines(path, from.offset);
  const { entries, unreadable, lastLine } = scan(text, from);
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
      entries.push(...scan(text.slice(offset - start, offset - start + length), { offset, line }).entries);
    }
  });
  return entries;
}

/** The whole records of a stretch of the file, and the lines that hold anything else. */
function scan(text: string, { offset, line }: Cursor) {
  const entries: JournalEntry[] = [];
  const unreadable: RecordPage["unreadable"][number][] = [];
  const passOver = (between: string) => {
    for (const [at, piece] of between.split("\n").entries()) {
      if (at > 0) line++;
      if (piece.trim() === "" || unreadable.at(-1)?.line === line) continue;
      unreadable.push({ line, version: Number(ANY_FORMAT.exec(piece)?.[1]) || undefined });
    }
  };
  let end = 0;
  for (let match = RECORD.exec(text); match; match = RECORD.exec(text)) {
    const { index, 0: record, 1: version, 2: checksum, 3: data } = match;
    if (crc32(data) !== Number.parseInt(checksum, 16)) continue;
    if (index === end + 2 && text.startsWith("\n\n", end)) line += 2;
    else if (index > end) passOver(text.slice(end, index));
    entries.push({ offset: offset + index, line, length: record.length, version: Number(version), data });
    end = index + record.length;
  }
  if (end < text.length) passOver(text.slice(end));
  return { entries, unreadable, lastLine: line };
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
