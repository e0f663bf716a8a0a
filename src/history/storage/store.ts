import { type Level, levelOf } from "../../board/levels.js";
import type { Findings } from "../../review/verdict.js";
import { type GameRecord, type GameSummary, isGuest } from "../record.js";
import type { Backend, Cursor, RecordPage } from "./backend.js";
import { type Collection, encodeRow } from "./collection.js";
import {
  CORRECTIONS,
  FINDINGS,
  GAMES,
  POINTERS,
  REMOVED,
  REPLAYS,
  type StoredReplay,
} from "./collections.js";
import { packPointer, packReplay, unpackGame, unpackPointer } from "./packed-replay.js";

/** Stored lines that could not be used. They are left as they are. */
export interface Damage {
  readonly file: string;
  /** A line fails its checksum, is in a newer format, or holds a value that this release does not know. */
  readonly kind: "damaged" | "newer" | "unknown";
  readonly lines: readonly number[];
}

export type DamageListener = (damage: Damage) => void;

type Readable<T> = Omit<Collection<T>, "encode">;

export interface Listing {
  /** Each game once, in the order stored. */
  readonly games: readonly GameSummary[];
  /** These are not among `games`. */
  readonly removed: readonly GameSummary[];
  readonly damage: readonly Damage[];
}

/** All that is kept for good: the games, and any other collection. Nothing stored is ever changed. */
export class Store {
  /** Hears of the lines that a reading had to skip. A listing carries its own. */
  onDamage: DamageListener;
  readonly backend: Backend;
  /** As last listed, so that loading one of them need not read the summaries again. */
  private listed: readonly GameSummary[] = [];

  constructor(backend: Backend, onDamage: DamageListener = () => {}) {
    this.backend = backend;
    this.onDamage = onDamage;
  }

  /** Stores records by key, without reading the others. */
  async put<T>(
    collection: Collection<T>,
    records: Iterable<readonly [key: string, value: T]>,
  ): Promise<void> {
    const rows = Array.from(records, ([key, value]) => encodeRow(collection, key, value));
    if (rows.length > 0) await this.backend.append(collection.name, collection.version, rows);
  }

  /** Every record by its key, in the order that the keys were first stored. */
  async all<T>(collection: Collection<T>, onDamage = this.onDamage): Promise<Map<string, T>> {
    const reading = new PageDecoder(collection);
    const records = new Map<string, T>();
    for await (const page of this.pages(collection.name)) reading.collect(page, records);
    reading.report(onDamage);
    return records;
  }

  /** The records that have these keys. */
  async some<T>(collection: Readable<T>, keys: readonly string[]): Promise<Map<string, T>> {
    const reading = new PageDecoder(collection);
    const records = new Map<string, T>();
    if (keys.length > 0) reading.collect(await this.backend.find(collection.name, keys), records);
    reading.report(this.onDamage);
    return records;
  }

  /** A game whose id is already there is listed only once. */
  async add(records: readonly GameRecord[]): Promise<void> {
    const replays = records.flatMap(({ summary, replay, start }) =>
      replay ? [[summary.id, { ...packReplay(replay), start }] as const] : [],
    );
    // Replays go first, so that a game that is listed has its moves.
    await this.put(REPLAYS, replays);
    await this.put(
      GAMES,
      records.map(({ summary }) => [summary.id, summary]),
    );
    await this.addPointers(records);
  }

  /** Stores the pointers of these games, as they are. A failure loses no game, so it only gives false. */
  addPointers(records: readonly GameRecord[]): Promise<boolean> {
    const pointers = records.flatMap(({ summary, replay }) =>
      replay?.pointer ? [[summary.id, packPointer(replay.pointer)] as const] : [],
    );
    return this.put(POINTERS, pointers).then(
      () => true,
      () => false,
    );
  }

  /** The record with its pointer, if that is stored and whole. */
  async withPointer(record: GameRecord): Promise<GameRecord> {
    const { summary, replay } = record;
    if (!replay) return record;
    const decode = (fields: readonly unknown[], id: string, version: number) =>
      unpackPointer(POINTERS.decode(fields, id, version) ?? "");
    const pointer = (await this.some({ ...POINTERS, decode }, [summary.id])).get(summary.id);
    return pointer ? { ...record, replay: { ...replay, pointer } } : record;
  }

  async list(): Promise<Listing> {
    const damage: Damage[] = [];
    const pieces: GameSummary[][] = [];
    const removed: GameSummary[] = [];
    for await (const games of this.scan((found) => damage.push(found), removed)) pieces.push(games);
    this.listed = pieces.flat();
    return { games: this.listed, removed, damage };
  }

  /** The games of a listing, some at a time, for work that need not hold them all. */
  async *scan(onDamage = this.onDamage, removed: GameSummary[] = []): AsyncGenerator<GameSummary[]> {
    const corrections = await this.all(CORRECTIONS, onDamage);
    const removals = await this.all(REMOVED, onDamage);
    const reading = new PageDecoder(GAMES);
    const ids = new Set<string>();
    for await (const page of this.pages(GAMES.name)) {
      const games: GameSummary[] = [];
      reading.decode(page, (id, game) => {
        if (ids.has(id)) return;
        ids.add(id);
        const list = removals.get(id) ? removed : games;
        list.push(corrections.get(id) ?? game);
      });
      yield games;
    }
    reading.report(onDamage);
  }

  /** One game with its replay and its pointer. A removed game is loaded too. */
  async load(id: string): Promise<GameRecord | undefined> {
    const summary =
      this.listed.find((game) => game.id === id) ??
      (await this.some(CORRECTIONS, [id])).get(id) ??
      (await this.some(GAMES, [id])).get(id);
    return summary && this.withPointer((await this.withReplays([summary]))[0]);
  }

  /** Each game with its replay, if that is stored and whole. Ask for a few hundred at a time. */
  async withReplays(games: readonly GameSummary[]): Promise<GameRecord[]> {
    const records = await this.replaysOf(games, (summary, packed) => ({
      summary,
      replay: unpackGame(summary, packed),
      start: packed.start,
    }));
    return games.map((summary) => records.get(summary.id) ?? { summary });
  }

  /** What `read` makes of each game's stored replay, by id. A replay at which it throws is reported. */
  replaysOf<T>(
    games: readonly GameSummary[],
    read: (game: GameSummary, stored: StoredReplay) => T,
  ): Promise<Map<string, T>> {
    const byId = new Map(games.map((game) => [game.id, game]));
    const decode = (fields: readonly unknown[], id: string, version: number) => {
      const [game, stored] = [byId.get(id), REPLAYS.decode(fields, id, version)];
      return game && stored && read(game, stored);
    };
    return this.some({ ...REPLAYS, decode }, [...byId.keys()]);
  }

  /** Whether the history shows a try at this daily board, made here or anywhere else. */
  async hasDaily(date: string, level: Level): Promise<boolean> {
    const { games, removed } = await this.list();
    const isTry = (game: GameSummary) => game.daily === date && levelOf(game) === level && !isGuest(game);
    return games.some(isTry) || removed.some(isTry);
  }

  async isRemoved(id: string): Promise<boolean> {
    return (await this.some(REMOVED, [id])).get(id) === true;
  }

  /** Takes games out of every listing, or brings them back. */
  setRemoved(ids: readonly string[], isRemoved: boolean): Promise<void> {
    return this.put(
      REMOVED,
      ids.map((id) => [id, isRemoved]),
    );
  }

  annotate(findings: ReadonlyMap<string, Findings>): Promise<void> {
    return this.put(FINDINGS, findings);
  }

  findings(): Promise<Map<string, Findings>> {
    return this.all(FINDINGS);
  }

  private async *pages(collection: string): AsyncGenerator<RecordPage> {
    let from: Cursor | undefined;
    do {
      const page = await this.backend.read(collection, from);
      yield page;
      from = page.next;
    } while (from);
  }
}

/** Decodes the pages of one collection, and notes the lines that it has to skip. */
class PageDecoder<T> {
  private readonly collection: Readable<T>;
  private readonly skipped: { kind: Damage["kind"]; line: number }[] = [];
  private file = "";

  constructor(collection: Readable<T>) {
    this.collection = collection;
  }

  collect(page: RecordPage, records: Map<string, T>): void {
    this.decode(page, (key, value) => {
      if (this.collection.keeps === "last" || !records.has(key)) records.set(key, value);
    });
  }

  decode({ file, rows, unreadable }: RecordPage, take: (key: string, value: T) => void): void {
    const { collection, skipped } = this;
    this.file = file;
    for (const { line, version = 0 } of unreadable) {
      skipped.push({ kind: version > collection.version ? "newer" : "damaged", line });
    }
    for (const { version, line, row } of rows) {
      let value: T | undefined;
      try {
        if (version > collection.version) skipped.push({ kind: "newer", line });
        else value = collection.decode(row.slice(1), row[0], version);
      } catch {
        skipped.push({ kind: "unknown", line });
      }
      if (value !== undefined) take(row[0], value);
    }
  }

  report(onDamage: DamageListener): void {
    for (const kind of ["damaged", "newer", "unknown"] as const) {
      const lines = this.skipped.flatMap((skip) => (skip.kind === kind ? skip.line : []));
      if (lines.length > 0) onDamage({ file: this.file, kind, lines: lines.sort((a, b) => a - b) });
    }
  }
}
