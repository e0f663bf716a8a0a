import type { Damage } from "../../history/store.js";
import { JournalReader, readRecord, type Span } from "./journal.js";
import { idOfRow } from "./stored-rows.js";

/** Finds replays in their file. It is scanned once, and only where each replay lies is kept. */
export class ReplayIndex {
  private readonly path: string;
  private readonly onDamage: (damage: Damage) => void;
  private readonly spans = new Map<string, Span>();
  private reader: JournalReader;

  constructor(path: string, onDamage: (damage: Damage) => void) {
    this.path = path;
    this.onDamage = onDamage;
    this.reader = new JournalReader(path);
  }

  /** The game's row, if it has a whole one. */
  find(id: string): string | undefined {
    if (!this.spans.has(id)) this.scanOn();
    const row = this.read(id);
    if (row !== undefined || !this.spans.has(id)) return row;
    // Someone has edited the file since it was scanned.
    this.spans.clear();
    this.reader = new JournalReader(this.path);
    this.scanOn();
    return this.read(id);
  }

  private read(id: string): string | undefined {
    const span = this.spans.get(id);
    const row = span && readRecord(this.path, span);
    return row && idOfRow(row) === id ? row : undefined;
  }

  private scanOn(): void {
    for (const [{ text, offset }, records] of this.reader.batches()) {
      for (const { start, end } of records) {
        const id = idOfRow(text.slice(start, end));
        if (!this.spans.has(id)) this.spans.set(id, { start: offset + start, end: offset + end });
      }
    }
    this.reader.takeDamage().forEach(this.onDamage);
  }
}
