import { join } from "node:path";
import { setImmediate as yieldToOthers } from "node:timers/promises";
import type { Backend, Cursor, RecordPage } from "../../history/storage/backend.js";
import type { Row } from "../../history/storage/collection.js";
import { FILE_START, pageOfEntries } from "../../history/storage/journal-lines.js";
import { type DamageListener, Store } from "../../history/storage/store.js";
import { collectionFile, dataFolder } from "./folders.js";
import { append, readChunk } from "./journal.js";
import { JournalIndex } from "./journal-index.js";

/** The store in a folder, with a file for each collection. Opening it reads nothing. */
export function openFileStore(folder = dataFolder(), onDamage?: DamageListener): Store {
  return new Store(new FileBackend(folder), onDamage);
}

class FileBackend implements Backend {
  private readonly folder: string;
  private readonly indexes = new Map<string, JournalIndex>();

  constructor(folder: string) {
    this.folder = folder;
  }

  append(collection: string, version: number, rows: readonly Row[]): Promise<void> {
    return append(this.pathOf(collection), version, rows);
  }

  async read(collection: string, from: Cursor = FILE_START): Promise<RecordPage> {
    // A long reading must not keep a screen or the server from answering.
    if (from.offset > 0) await yieldToOthers();
    const file = this.pathOf(collection);
    const { entries, unreadable, end, isLast } = readChunk(file, from);
    return { ...pageOfEntries(file, entries, unreadable), next: isLast ? undefined : end };
  }

  async find(collection: string, keys: readonly string[]): Promise<RecordPage> {
    const file = this.pathOf(collection);
    const index = this.indexes.get(file) ?? new JournalIndex(file);
    this.indexes.set(file, index);
    const { entries, unreadable } = await index.find(keys);
    return pageOfEntries(file, entries, unreadable);
  }

  private pathOf(collection: string): string {
    return join(this.folder, collectionFile(collection));
  }
}
