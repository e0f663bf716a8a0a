// The records of a static site, in IndexedDB.
import { type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import { errorsFrom } from "../../base/error.js";
import type { GameSummary } from "../../history/record.js";
import type { Backend, RecordPage, StoredRow } from "../../history/storage/backend.js";
import { encodeRow, type Row } from "../../history/storage/collection.js";
import { FINDINGS, GAMES, POINTERS, REPLAYS } from "../../history/storage/collections.js";
import type { PackedReplay } from "../../history/storage/packed-replay.js";
import { BROWSER_STORAGE_ERRORS } from "../../i18n/languages.js";
import type { Findings } from "../../review/verdict.js";

/** Another tab's connection lasts only as long as one reading or writing. */
const BLOCKED_PATIENCE_MS = 3000;
/** Chromium frees the room of deleted records only once the database has been closed for a few seconds. */
const FREEING_MS = 4000;
/** An opening that has heard nothing for this many such times is taken to be blocked as well. */
const QUEUED_WAITS = 3;

const failure = errorsFrom(BROWSER_STORAGE_ERRORS);

/** Every collection shares one object store, so a new one needs no upgrade. `line` counts up by itself. */
interface Kept extends StoredRow {
  readonly collection: string;
  readonly key: string;
}

type Upgrade = (change: IDBPTransaction<unknown, string[], "versionchange">) => Promise<void>;

/** The step from each version of the database to the next. All of an upgrade happens, or none. Only add to it. */
const UPGRADES: readonly Upgrade[] = [
  async ({ db }) => {
    db.createObjectStore("games", { autoIncrement: true });
    db.createObjectStore("replays");
    db.createObjectStore("findings");
  },
  async (change) => {
    const records = change.db.createObjectStore("records", { keyPath: "line", autoIncrement: true });
    records.createIndex("key", ["collection", "key"]);
    records.createIndex("collection", "collection");
    for (const collection of ["games", "replays", "findings"]) {
      const old = change.objectStore(collection);
      const [keys, values] = await Promise.all([old.getAllKeys(), old.getAll()]);
      const rows = values.map((value, at) => firstReleaseRow(collection, String(keys[at]), value));
      await Promise.all(rows.map((row) => records.add(kept(collection, 1, row))));
      change.db.deleteObjectStore(collection);
    }
  },
];

/** A value that makes no row is kept as text, to be reported when it is read. */
function firstReleaseRow(
  collection: string,
  key: string,
  value: GameSummary & PackedReplay & [string, Findings],
): Row {
  try {
    if (collection === "games") return encodeRow(GAMES, value.id, value);
    return collection === "replays" ? encodeRow(REPLAYS, key, value) : encodeRow(FINDINGS, key, value[1]);
  } catch {
    return [key, JSON.stringify(value)];
  }
}

export const databaseBackend: Backend = {
  async append(collection, version, rows) {
    for (;;) {
      try {
        await using(async (database) => {
          const { store, done } = database.transaction("records", "readwrite");
          await Promise.all([...rows.map((row) => store.add(kept(collection, version, row))), done]);
        });
        return;
      } catch (error) {
        const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
        if (!isFull || collection === POINTERS.name || !(await using(dropOlderPointers))) throw error;
        await new Promise((resolve) => setTimeout(resolve, FREEING_MS));
      }
    }
  },

  read: (collection) =>
    using(async (database) => {
      const rows: Kept[] = await database.getAllFromIndex("records", "collection", collection);
      return pageOf(collection, rows);
    }),

  find: (collection, keys) =>
    using(async (database) => {
      const index = database.transaction("records").store.index("key");
      return pageOf(
        collection,
        (await Promise.all(keys.map((key) => index.getAll([collection, key])))).flat(),
      );
    }),
};

/** Makes room for games by giving up the older half of the pointers. False if none is left to give up. */
async function dropOlderPointers(database: IDBPDatabase): Promise<boolean> {
  const lines = await database.getAllKeysFromIndex("records", "collection", POINTERS.name);
  const older = lines.slice(0, Math.ceil(lines.length / 2));
  const { store, done } = database.transaction("records", "readwrite");
  await Promise.all([...older.map((line) => store.delete(line)), done]);
  return older.length > 0;
}

function pageOf(collection: string, rows: readonly StoredRow[]): RecordPage {
  const isWhole = ({ row }: StoredRow) => Array.isArray(row);
  return {
    file: `IndexedDB (${collection})`,
    rows: rows.filter(isWhole),
    unreadable: rows.filter((row) => !isWhole(row)),
  };
}

function kept(collection: string, version: number, row: Row): Omit<Kept, "line"> {
  // Through JSON, so that a row reads back as it does from a file.
  return { collection, key: row[0], version, row: JSON.parse(JSON.stringify(row)) };
}

/** A connection for each use: one left open would stand in the way of a later release's upgrade. */
async function using<T>(use: (database: IDBPDatabase) => Promise<T>): Promise<T> {
  const database = await open();
  try {
    return await use(database);
  } finally {
    database.close();
  }
}

/** Whether an upgrade waits for another tab to close its connection. Every later opening waits behind it. */
let isBlocked = false;

async function open(): Promise<IDBPDatabase> {
  let isUpgrading = false;
  let waits = 0;
  const opening = openDB("saper", UPGRADES.length, {
    blocked() {
      isBlocked = true;
    },
    async upgrade(_, oldVersion, __, change) {
      isBlocked = false;
      isUpgrading = true;
      // The opening fails too, and that is where it is reported.
      change.done.catch(() => {});
      try {
        for (const upgrade of UPGRADES.slice(oldVersion)) await upgrade(change);
      } catch {
        if (!change.error) change.abort();
      }
    },
  });
  return new Promise((resolve, reject) => {
    const watch = setInterval(() => {
      // An opening that waits behind another tab's blocked upgrade is told nothing, so only the time shows it.
      const isQueued = !isUpgrading && ++waits >= QUEUED_WAITS;
      if (!isBlocked && !isQueued) return;
      clearInterval(watch);
      reject(failure("file", (say) => say.blocked));
      opening.then((database) => database.close(), reject);
    }, BLOCKED_PATIENCE_MS);
    opening
      .then(resolve, (error: Error) =>
        reject(error.name === "VersionError" ? failure("unsupported", (say) => say.outdatedPage) : error),
      )
      .finally(() => clearInterval(watch));
  });
}
