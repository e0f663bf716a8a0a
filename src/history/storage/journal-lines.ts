// The text of a collection's file, with a record on each line: {"v":1,"crc":"1c291ca3","data":["key",…]}
import type { Cursor, RecordPage, StoredRow } from "./backend.js";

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

/** Whether a file that starts with this text is one of a data folder's. */
export function holdsRecords(start: string): boolean {
  return start.search(RECORD) >= 0;
}

/** The whole records of a stretch of a file, and the lines that hold anything else. */
export function scanRecords(text: string, { offset, line }: Cursor, crc32: (data: string) => number) {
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
    // Most records have just an empty line between them, which is quicker to count than to pass over.
    if (index === end + 2 && text.startsWith("\n\n", end)) line += 2;
    else if (index > end) passOver(text.slice(end, index));
    entries.push({ offset: offset + index, line, length: record.length, version: Number(version), data });
    end = index + record.length;
  }
  if (end < text.length) passOver(text.slice(end));
  return { entries, unreadable, lastLine: line };
}

/** The entries' rows. An entry that is not JSON joins the lines that were skipped. */
export function pageOfEntries(
  file: string,
  entries: readonly JournalEntry[],
  skipped: RecordPage["unreadable"],
): RecordPage {
  const rows: StoredRow[] = [];
  const unreadable = [...skipped];
  for (const { version, line, data } of entries) {
    try {
      rows.push({ version, line, row: JSON.parse(data) });
    } catch {
      unreadable.push({ line, version });
    }
  }
  return { file, rows, unreadable };
}
