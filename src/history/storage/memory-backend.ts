import type { Backend, RecordPage, StoredRow } from "./backend.js";

/** Keeps a store's rows only as long as the program runs. */
export function memoryBackend(): Backend {
  const kept: (StoredRow & { readonly collection: string })[] = [];
  const pageOf = (name: string, isWanted: (key: string) => boolean): RecordPage => ({
    file: name,
    rows: kept.filter(({ collection, row }) => collection === name && isWanted(row[0])),
    unreadable: [],
  });
  return {
    async append(collection, version, rows) {
      // Through JSON, so that a row reads back as it does from a file.
      for (const row of JSON.parse(JSON.stringify(rows)))
        kept.push({ collection, version, line: kept.length + 1, row });
    },
    read: async (collection) => pageOf(collection, () => true),
    find: async (collection, keys) => pageOf(collection, (key) => keys.includes(key)),
  };
}
