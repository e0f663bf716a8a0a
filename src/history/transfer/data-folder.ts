// A copy of Saper's own data folder, as from a backup or another computer. It is opened as a store that can
// only be read, and imported by way of its export, so it gets every check that an export gets.
import { MAX_FILE_BYTES } from "../../base/limits.js";
import { decodeText, readLines } from "../../base/text.js";
import type { Backend, RecordPage, StoredRow } from "../storage/backend.js";
import type { Collection } from "../storage/collection.js";
import { holdsRecords, pageOfEntries, scanRecords } from "../storage/journal-lines.js";
import { type DamageListener, Store } from "../storage/store.js";
import { exportText } from "./export.js";

/** A collection's file lies in the data folder itself, or in its folder `records`. */
const COLLECTION_PATH = /^(.*?[\\/])??(?:records[\\/])?([a-z][a-z-]*)\.jsonl$/s;

interface CopiedFile {
  readonly name: string;
  read(): AsyncIterable<Uint8Array>;
}

/** Whether a file that starts with these bytes is one of a data folder's. */
export function isDataFile(name: string, head: Uint8Array): boolean {
  return /\.jsonl$/i.test(name) && holdsRecords(decodeText(head));
}

/** Sorts the files of data folders by folder, as they are found among other files. */
export class DataFolders {
  private readonly folders = new Map<string, Map<string, CopiedFile>>();

  get isEmpty(): boolean {
    return this.folders.size === 0;
  }

  /** False for a file that has been renamed, so that it cannot be told what it holds. */
  add(file: CopiedFile): boolean {
    const [, folder = "", collection] = COLLECTION_PATH.exec(file.name) ?? [];
    if (!collection) return false;
    const files = this.folders.get(folder) ?? new Map<string, CopiedFile>();
    this.folders.set(folder, files.set(collection, file));
    return true;
  }

  /** Each folder's games and `collections`, as the bytes of an export. */
  async *exports(
    collections: readonly Collection<unknown>[],
    onDamage: DamageListener,
  ): AsyncGenerator<Uint8Array> {
    for (const files of this.folders.values()) {
      const store = new Store(new CopyBackend(files), onDamage);
      for await (const piece of exportText(store, store.scan(), collections)) {
        yield new TextEncoder().encode(piece);
      }
    }
  }
}

/** A copied file can be read only from its start, so each is read once and held. */
class CopyBackend implements Backend {
  private readonly files: ReadonlyMap<string, CopiedFile>;
  private readonly rowsByKey = new Map<string, Map<string, StoredRow[]>>();

  constructor(files: ReadonlyMap<string, CopiedFile>) {
    this.files = files;
  }

  append(): Promise<void> {
    return Promise.reject(new TypeError("A copy that is being imported is never written to."));
  }

  async read(collection: string): Promise<RecordPage> {
    const file = this.files.get(collection);
    if (!file) return { file: collection, rows: [], unreadable: [] };
    const rows: StoredRow[] = [];
    const unreadable: RecordPage["unreadable"][number][] = [];
    for await (const { text, number } of readLines(file.read(), MAX_FILE_BYTES)) {
      const found = scanRecords(text, { offset: 0, line: number }, crc32);
      const page = pageOfEntries(file.name, found.entries, found.unreadable);
      for (const row of page.rows) rows.push(row);
      unreadable.push(...page.unreadable);
    }
    return { file: file.name, rows, unreadable };
  }

  async find(collection: string, keys: readonly string[]): Promise<RecordPage> {
    let byKey = this.rowsByKey.get(collection);
    // The unreadable lines are given only once, so that they are counted once.
    let unreadable: RecordPage["unreadable"] = [];
    if (!byKey) {
      const whole = await this.read(collection);
      unreadable = whole.unreadable;
      byKey = new Map();
      for (const stored of whole.rows) {
        const [key] = stored.row;
        const ofKey = byKey.get(key) ?? [];
        ofKey.push(stored);
        byKey.set(key, ofKey);
      }
      this.rowsByKey.set(collection, byKey);
    }
    const file = this.files.get(collection)?.name ?? collection;
    return { file, rows: keys.flatMap((key) => byKey.get(key) ?? []), unreadable };
  }
}

const CRC_OF_BYTE = Int32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte;
  for (let bit = 0; bit < 8; bit++) crc = crc & 1 ? (crc >>> 1) ^ 0xedb88320 : crc >>> 1;
  return crc;
});

/** Node's own CRC-32 is not there in a browser, where a data folder can be dropped too. Records are ASCII. */
function crc32(text: string): number {
  let crc = -1;
  for (let at = 0; at < text.length; at++) crc = (crc >>> 8) ^ CRC_OF_BYTE[(crc ^ text.charCodeAt(at)) & 255];
  return ~crc >>> 0;
}
