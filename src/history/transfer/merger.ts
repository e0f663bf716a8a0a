import { ASSUMED_MODE } from "../../board/modes.js";
import { cellCount } from "../../board/size.js";
import { type Findings, hasClicks, hasTimeParts } from "../../review/verdict.js";
import { type GameRecord, type GameSummary, isGuest } from "../record.js";
import { CORRECTIONS, FINDINGS, POINTERS } from "../storage/collections.js";
import type { Listing, Store } from "../storage/store.js";
import type { PortableGame, PortableRecord } from "./portable.js";

/** Each write waits for the disk, so games go in batches. These bound a batch's memory, and what a reload or a kill loses. */
const BATCH_ENTRIES = 2000;
const BATCH_CELLS_AND_MOVES = 300_000;
const BATCH_MS = 200;

const SHOWN_BY_REPLAY = ["width", "height", "mines", "result", "timeMs", "bbbv"] as const;

/** What became of the games and records that were offered. Only what has been stored is counted. */
export interface MergeCounts {
  added: number;
  /** Those of `added` that are someone else's. */
  addedGuests: number;
  // A game that the history had already is counted once, under the first of the next eight that fits.
  /** Their lost replays were put back. */
  restored: number;
  madeGuests: number;
  madeOwn: number;
  /** Their files say more than was stored: another mode, or that they were not played fairly. */
  corrected: number;
  /** They were removed, and stay so. */
  removed: number;
  /** They have gained their pointer. */
  pointers: number;
  /** This same import has added them already. */
  repeated: number;
  known: number;
  /** New records of other collections. */
  records: number;
}

type Waiting<T> = T & { readonly tally: MergeCounts };

/** Adds to a store the games and records that it does not have, and mends those that it has. */
export class Merger {
  private readonly store: Store;
  private readonly known: Map<string, GameSummary>;
  private readonly removedIds: Set<string>;
  private readonly addedIds = new Set<string>();
  private games: Waiting<PortableGame>[] = [];
  private records: Waiting<PortableRecord>[] = [];
  private size = 0;
  private dueAt = Date.now() + BATCH_MS;
  private writing: Promise<unknown> = Promise.resolve();

  constructor(store: Store, { games, removed }: Listing) {
    this.store = store;
    this.known = new Map();
    for (const list of [games, removed]) for (const game of list) this.known.set(game.id, game);
    this.removedIds = new Set(removed.map(({ id }) => id));
  }

  has(id: string): boolean {
    return this.known.has(id);
  }

  /** It is stored and counted by the next `flush` at the latest. */
  async offer(entry: PortableGame | PortableRecord, tally: MergeCounts): Promise<void> {
    if ("record" in entry) {
      const { summary, replay } = entry.record;
      this.games.push({ ...entry, tally });
      if (replay) this.size += cellCount(summary) + replay.moves.length + (replay.pointer?.length ?? 0);
    } else this.records.push({ ...entry, tally });
    const isFull =
      this.games.length + this.records.length >= BATCH_ENTRIES || this.size >= BATCH_CELLS_AND_MOVES;
    if (isFull || Date.now() > this.dueAt) await this.flush();
  }

  /** Resolves when all that has been offered is stored. */
  flush(): Promise<void> {
    const { games, records } = this;
    this.games = [];
    this.records = [];
    this.size = 0;
    const written = this.writing.then(async () => {
      await this.mend(await this.addNew(games));
      await this.addRecords(records);
      // Counted from the end of the write, or a slow disk would get one game at a time.
      this.dueAt = Date.now() + BATCH_MS;
    });
    this.writing = written.catch(() => {});
    return written;
  }

  /** Gives the games that were not new. */
  private async addNew(offered: readonly Waiting<PortableGame>[]): Promise<Waiting<PortableGame>[]> {
    const fresh = new Map<string, Waiting<PortableGame>>();
    const others: Waiting<PortableGame>[] = [];
    for (const game of offered) {
      const { id } = game.record.summary;
      if (this.known.has(id) || fresh.has(id)) others.push(game);
      else fresh.set(id, game);
    }
    const games = [...fresh.values()];
    // Findings go first: if the import is cut off in between, importing again makes it whole.
    await this.store.put(FINDINGS, findingsById(games));
    await this.store.add(games.map(({ record }) => record));
    for (const { record, tally } of games) {
      this.known.set(record.summary.id, record.summary);
      this.addedIds.add(record.summary.id);
      tally.added++;
      if (isGuest(record.summary)) tally.addedGuests++;
    }
    return others;
  }

  private async mend(offered: readonly Waiting<PortableGame>[]): Promise<void> {
    const { store } = this;
    // An id can be anything in an export, so a game mends another only if they are alike.
    const storedOf = ({ summary }: GameRecord) => this.known.get(summary.id) ?? summary;
    const isAlike = ({ record }: PortableGame) =>
      SHOWN_BY_REPLAY.every((key) => storedOf(record)[key] === record.summary[key]);
    const alike = offered.filter(isAlike);

    const stored = await store.withReplays(
      alike.flatMap(({ record }) => (record.replay ? storedOf(record) : [])),
    );
    const lostIds = new Set(stored.flatMap(({ summary, replay }) => (replay ? [] : summary.id)));
    // Deleting the id lets only the first copy of a game restore it.
    const restored = new Set(
      alike.filter(({ record }) => record.replay && lostIds.delete(record.summary.id)),
    );
    await store.add(Array.from(restored, ({ record }) => ({ ...record, summary: storedOf(record) })));

    const findings = findingsById(alike);
    const kept = await store.some(FINDINGS, [...findings.keys()]);
    const isBetter = ([id, found]: [string, Findings]) => {
      const old = kept.get(id);
      return !old || (hasClicks(found) && !hasClicks(old)) || (hasTimeParts(found) && !hasTimeParts(old));
    };
    await store.put(FINDINGS, [...findings].filter(isBetter));

    const withPointers = await this.addMissingPointers(alike);

    const corrections = new Map<string, GameSummary>();
    const returned: string[] = [];
    for (const game of offered) {
      const { id } = game.record.summary;
      const old = storedOf(game.record);
      const corrected = isAlike(game) && correctionOf(old, game, this.removedIds.has(id));
      if (corrected) {
        corrections.set(id, corrected);
        this.known.set(id, corrected);
        if (isGuest(corrected) !== isGuest(old) && this.removedIds.delete(id)) returned.push(id);
      }
      const { tally } = game;
      if (restored.has(game)) tally.restored++;
      else if (corrected && isGuest(corrected) && !isGuest(old)) tally.madeGuests++;
      else if (corrected && !isGuest(corrected) && isGuest(old)) tally.madeOwn++;
      else if (corrected) tally.corrected++;
      else if (this.removedIds.has(id)) tally.removed++;
      else if (withPointers.has(game)) tally.pointers++;
      else if (this.addedIds.has(id)) tally.repeated++;
      else tally.known++;
    }
    await store.put(CORRECTIONS, corrections);
    await store.setRemoved(returned, false);
  }

  /** Gives the games that brought a pointer which the store lacked. */
  private async addMissingPointers(games: readonly PortableGame[]): Promise<Set<PortableGame>> {
    const offering = new Map(
      games.flatMap((game) => (game.record.replay?.pointer ? [[game.record.summary.id, game]] : [])),
    );
    for (const id of (await this.store.some(POINTERS, [...offering.keys()])).keys()) offering.delete(id);
    const isStored = await this.store.addPointers(Array.from(offering.values(), ({ record }) => record));
    return new Set(isStored ? offering.values() : []);
  }

  /** Other collections merge by union. */
  private async addRecords(offered: readonly Waiting<PortableRecord>[]): Promise<void> {
    for (const collection of new Set(offered.map((record) => record.collection))) {
      const ofKind = new Map(
        offered.flatMap((each) => (each.collection === collection ? [[each.key, each]] : [])),
      );
      for (const key of (await this.store.some(collection, [...ofKind.keys()])).keys()) ofKind.delete(key);
      await this.store.put(
        collection,
        Array.from(ofKind, ([key, { value }]) => [key, value]),
      );
      for (const { tally } of ofKind.values()) tally.records++;
    }
  }
}

function findingsById(games: readonly PortableGame[]): Map<string, Findings> {
  return new Map(games.flatMap(({ record, findings }) => (findings ? [[record.summary.id, findings]] : [])));
}

/**
 * Earlier releases kept less of what a replay file says about its rules, so importing it again adds that.
 * Importing again also changes whose game it is. But a friend's export may hold the player's games, so one that
 * came from no replay file, or that the export marks as a guest's, is given away only if it was removed first.
 */
function correctionOf(
  old: GameSummary,
  { record: { summary: offered }, isDisowned }: PortableGame,
  isRemoved: boolean,
): GameSummary | undefined {
  const isReplayFile = old.unranked.includes("imported");
  const reasons = new Set([...old.unranked, ...(isReplayFile ? offered.unranked : [])]);
  const mayBecomeGuest = isRemoved || (isDisowned && isReplayFile);
  if (isGuest(offered) && (isGuest(old) || mayBecomeGuest)) reasons.add("guest");
  else reasons.delete("guest");
  // A game by other rules was once taken for a no-guess one.
  const wasMisread = offered.unranked.includes("other-rules") && !old.unranked.includes("other-rules");
  const mode = isReplayFile && (old.mode === ASSUMED_MODE || wasMisread) ? offered.mode : old.mode;
  const isSame = mode === old.mode && [...reasons].join() === [...new Set(old.unranked)].join();
  return isSame ? undefined : { ...old, mode, unranked: [...reasons] };
}
