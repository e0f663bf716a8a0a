import type { Row } from "./collection.js";

/** Where a `Store` keeps its rows: files, IndexedDB or the server. It only appends, and knows no collection. */
export interface Backend {
  /** The rows are safe when it resolves. */
  append(collection: string, version: number, rows: readonly Row[]): Promise<void>;
  /** Some of the rows, in the order stored: from the start, or from the `next` of the page before. */
  read(collection: string, from?: Cursor): Promise<RecordPage>;
  /** Every row that has one of these keys. Those of one key come in the order stored. */
  find(collection: string, keys: readonly string[]): Promise<RecordPage>;
}

export interface Cursor {
  readonly offset: number;
  readonly line: number;
}

export interface StoredRow {
  readonly version: number;
  readonly line: number;
  readonly row: Row;
}

export interface RecordPage {
  /** What to call the place in a message. */
  readonly file: string;
  readonly rows: readonly StoredRow[];
  /** Lines that hold something else, with the version that they state, if they do. */
  readonly unreadable: readonly { readonly line: number; readonly version?: number }[];
  readonly next?: Cursor;
}
