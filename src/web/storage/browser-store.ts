import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { CellIndex } from "../../board/size.js";
import { exportLine } from "../../history/export-line.js";
import { type PackedReplay, packReplay, unpackReplay } from "../../history/packed-replay.js";
import type { GameRecord, GameSummary } from "../../history/record.js";
import type { Listing, Store } from "../../history/store.js";
import type { Findings } from "../../review/verdict.js";

/** The format's version. A browser refuses to open a database for a release older than the one that made it. */
const VERSION = 1;

/** As on disk, moves are kept apart from summaries, so that listing games does not read them. */
interface Tables extends DBSchema {
  games: { key: number; value: GameSummary; indexes: { id: string } };
  replays: { key: string; value: PackedReplay & { readonly start?: CellIndex } };
  findings: { key: string; value: readonly [id: string, findings: Findings] };
}

/** The history of a static site, in IndexedDB. */
export class BrowserStore implements Store {
  add(records: readonly GameRecord[]): Promise<void> {
    return using(async (database) => {
      const change = database.transaction(["games", "replays"], "readwrite");
      const games = change.objectStore("games");
      const write = async () => {
        const known = await Promise.all(records.map(({ summary }) => games.index("id").count(summary.id)));
        const fresh = new Map(
          records.filter((_, at) => !known[at]).map((record) => [record.summary.id, record]),
        );
        const writes = Array.from(fresh, ([id, { summary, replay, start }]) => [
          games.add(summary),
          replay && change.objectStore("replays").put({ ...packReplay(replay), start }, id),
        ]);
        await Promise.all(writes.flat());
      };
      await Promise.all([write(), change.done]);
    });
  }

  annotate(findings: ReadonlyMap<string, Findings>): Promise<void> {
    return using(async (database) => {
      const { store, done } = database.transaction("findings", "readwrite");
      await Promise.all([...Array.from(findings, (entry) => store.put(entry, entry[0])), done]);
    });
  }

  list(): Promise<Listing> {
    return using(async (database) => ({ games: await database.getAll("games"), damage: [] }));
  }

  findings(): Promise<Map<string, Findings>> {
    return using(async (database) => new Map(await database.getAll("findings")));
  }

  load(id: string): Promise<GameRecord | undefined> {
    return using(async (database) => {
      const summary = await database.getFromIndex("games", "id", id);
      return summary && recordOf(summary, await database.get("replays", id));
    });
  }

  /** Every game as a line of an export. Loading them one by one would take minutes. */
  async export(): Promise<string[]> {
    const findings = await this.findings();
    return using(async (database) => {
      const reading = database.transaction(["games", "replays"]);
      const lineOf = async (summary: GameSummary) =>
        exportLine(
          recordOf(summary, await reading.objectStore("replays").get(summary.id)),
          findings.get(summary.id),
        );
      return Promise.all((await reading.objectStore("games").getAll()).map(lineOf));
    });
  }
}

function recordOf(summary: GameSummary, packed: Tables["replays"]["value"] | undefined): GameRecord {
  return { summary, replay: packed && unpackReplay(summary, packed), start: packed?.start };
}

/** A connection for each use: one left open would stand in the way of a later release's upgrade. */
async function using<T>(use: (database: IDBPDatabase<Tables>) => Promise<T>): Promise<T> {
  const database = await openDB<Tables>("saper", VERSION, {
    upgrade(fresh) {
      fresh.createObjectStore("games", { autoIncrement: true }).createIndex("id", "id", { unique: true });
      fresh.createObjectStore("replays");
      fresh.createObjectStore("findings");
    },
  });
  try {
    return await use(database);
  } finally {
    database.close();
  }
}
