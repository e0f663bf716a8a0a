/** What a stored record is made of. An undefined field comes back as null. */
export type Field = string | number | boolean | null | undefined | readonly Field[];

/** A record as the disk, the server, IndexedDB and an export all hold it. */
export type Row = readonly [key: string, ...fields: Field[]];

/** A kind of record. Declaring one is all that it takes to keep it in a `Store`. */
export interface Collection<T> {
  /** Small letters and hyphens. It names the file, so it must never change. */
  readonly name: string;
  /** Stored with each record. Raise it when the fields change; a record with a higher one is reported. */
  readonly version: number;
  /** Which record counts where a key was stored twice. */
  readonly keeps: "first" | "last";
  encode(value: T): readonly Field[];
  /**
   * Reads the fields of this or an earlier version. It throws at a value that it does not know, and the
   * record is reported. It gives undefined for a record that is out of date and can be made again.
   */
  decode(fields: readonly unknown[], key: string, version: number): T | undefined;
}

export const COLLECTION_NAME = /^[a-z][a-z-]{0,31}$/;
const KEY_PATTERN = /^[\w.:-]{1,128}$/;

export function encodeRow<T>(collection: Collection<T>, key: string, value: T): Row {
  if (!KEY_PATTERN.test(key)) throw new TypeError(`${JSON.stringify(key)} cannot be a record's key.`);
  return [key, ...collection.encode(value)];
}

/** Whether data from outside has the shape of a row. */
export function isRow(data: unknown): data is Row {
  const isField = (field: unknown, depth = 0): boolean =>
    Array.isArray(field)
      ? depth < 8 && field.every((inner) => isField(inner, depth + 1))
      : field === null || typeof field !== "object";
  return Array.isArray(data) && typeof data[0] === "string" && KEY_PATTERN.test(data[0]) && isField(data);
}
