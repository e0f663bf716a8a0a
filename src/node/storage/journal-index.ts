import { setImmediate as yieldToOthers } from "node:timers/promises";
import type { Cursor, RecordPage } from "../../history/storage/backend.js";
import { FILE_START, type JournalEntry } from "../../history/storage/journal-lines.js";
import { readChunk, readEntries } from "./journal.js";

interface Place extends Cursor {
  readonly length: number;
  /** The same key's record before this one. */
  readonly earlier?: Place;
}

/** Finds records by key. The file is scanned once, and only where each record lies is kept. */
export class JournalIndex {
  private readonly path: string;
  private readonly places = new Map<string, Place>();
  private scanned = FILE_START;
  private lastKey = "";
  private lastReportedLine = 0;

  constructor(path: string) {
    this.path = path;
  }

  /** Each unreadable line is given once, when the scan passes it. */
  async find(
    keys: readonly string[],
  ): Promise<{ entries: JournalEntry[]; unreadable: RecordPage["unreadable"] }> {
    const isAsScanned = this.read([this.lastKey]) !== undefined;
    const unreadable = isAsScanned ? await this.scanOn() : [];
    const entries = isAsScanned && this.read(keys);
    if (entries) return { entries, unreadable };
    // Someone has edited the file since it was scanned.
    this.places.clear();
    this.scanned = FILE_START;
    this.lastReportedLine = 0;
    return { unreadable: await this.scanOn(), entries: this.read(keys) ?? [] };
  }

  /** Undefined if a record is no longer where it was. */
  private read(keys: readonly string[]): JournalEntry[] | undefined {
    const wanted: (Place & { key: string })[] = [];
    for (const key of new Set(keys)) {
      for (let place = this.places.get(key); place; place = place.earlier) {
        wanted.push({ offset: place.offset, line: place.line, length: place.length, key });
      }
    }
    const entries = readEntries(
      this.path,
      wanted.sort((a, b) => a.offset - b.offset),
    );
    return wanted.every(({ key }, at) => entries[at] && keyOf(entries[at]) === key) ? entries : undefined;
  }

  private async scanOn(): Promise<RecordPage["unreadable"]> {
    const unreadable: RecordPage["unreadable"][number][] = [];
    for (;;) {
      const chunk = readChunk(this.path, this.scanned);
      for (const entry of chunk.entries) {
        const { offset, line, length } = entry;
        const key = keyOf(entry);
        this.lastKey = key;
        const earlier = this.places.get(key);
        if (earlier?.offset !== offset) this.places.set(key, { offset, line, length, earlier });
      }
      for (const skipped of chunk.unreadable) {
        if (skipped.line > this.lastReportedLine) unreadable.push(skipped);
        this.lastReportedLine = skipped.line;
      }
      this.scanned = chunk.end;
      if (chunk.isLast) return unreadable;
      await yieldToOthers();
    }
  }
}

/** Parsed, since a slice would keep its whole chunk in memory. */
function keyOf({ data }: JournalEntry): string {
  return JSON.parse(data.slice(1, data.indexOf('"', 2) + 1));
}
