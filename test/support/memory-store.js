import { Store } from "../../src/history/storage/store.js";

/** A real `Store` that keeps its rows in memory. */
export function memoryStore() {
  const kept = [];
  const pageOf = (name, isWanted) => ({
    file: name,
    rows: kept.filter((stored) => stored.name === name && isWanted(stored.row[0])),
    unreadable: [],
  });
  return new Store({
    async append(name, version, rows) {
      for (const row of JSON.parse(JSON.stringify(rows)))
        kept.push({ name, version, line: kept.length + 1, row });
    },
    read: async (name) => pageOf(name, () => true),
    find: async (name, keys) => pageOf(name, (key) => keys.includes(key)),
  });
}
