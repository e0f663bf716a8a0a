import { existsSync, realpathSync } from "node:fs";
import { join, resolve } from "node:path";
import type { GameRecord, GameSummary } from "../../history/record.js";
import type { Damage, Listing, Store } from "../../history/store.js";
import type { Findings } from "../../review/verdict.js";
import { dataFolder } from "./folders.js";
import { IdSet } from "./id-set.js";
import { append, JournalReader } from "./journal.js";
import { ReplayIndex } from "./replay-index.js";
import { findingsRow, parseFindingsRow, parseReplayRow, replayRow, summaryRow } from "./stored-rows.js";
import { SummaryScanner } from "./summary-scanner.js";

const GAMES = "games.jsonl";
const REPLAYS = "replays.jsonl";
const FINDINGS = "findings.jsonl";

type DamageListener = (damage: Damage) => void;

/**
 * The history in a folder. Opening it reads nothing. A listing tells of damage to the summaries;
 * `onDamage` hears of damage to replays and findings when they are read.
 */
export function openFileStore(folder = dataFolder(), onDamage: DamageListener = () => {}): Store {
  return new FileStore(folder, onDamage);
}

/** Each stored game once, in the order stored. Passing over them costs half as much as keeping them. */
export function* storedGames(folder: string, onDamage: DamageListener): Generator<GameSummary> {
  const scanner = new SummaryScanner();
  const reader = new JournalReader(join(folder, GAMES));
  const ids = new IdSet();
  for (const [chunk, records] of reader.batches()) {
    for (const record of records) {
      const game = scanner.scan(chunk, record);
      if (ids.add(game.id)) yield game;
    }
  }
  reader.takeDamage().forEach(onDamage);
}

/** Whether replacing this file would destroy a part of the history. */
export function isHistoryFile(path: string, folder = dataFolder()): boolean {
  const real = (file: string) => (existsSync(file) ? realpathSync.native(file) : resolve(file));
  return [GAMES, REPLAYS, FINDINGS].some((name) => real(join(folder, name)) === real(path));
}

class FileStore implements Store {
  private readonly folder: string;
  private readonly onDamage: DamageListener;
  /** As last listed. Stored games never change, so this can lack a game but not be wrong about one. */
  private games: readonly GameSummary[] = [];
  private gamesById?: Map<string, GameSummary>;
  private readonly replays: ReplayIndex;

  constructor(folder: string, onDamage: DamageListener) {
    this.folder = folder;
    this.onDamage = onDamage;
    this.replays = new ReplayIndex(join(folder, REPLAYS), onDamage);
  }

  async add(records: readonly GameRecord[]): Promise<void> {
    const replays = records.flatMap(({ summary, replay, start }) =>
      replay ? [replayRow(summary.id, replay, start)] : [],
    );
    const summaries = records.map(({ summary }) => summaryRow(summary));
    // Replays go first, so that a game that is listed has its moves.
    await append(join(this.folder, REPLAYS), replays);
    await append(join(this.folder, GAMES), summaries);
  }

  annotate(findings: ReadonlyMap<string, Findings>): Promise<void> {
    return append(join(this.folder, FINDINGS), Array.from(findings, findingsRow));
  }

  async list(): Promise<Listing> {
    const damage: Damage[] = [];
    this.games = [...storedGames(this.folder, (found) => damage.push(found))];
    this.gamesById = undefined;
    return { games: this.games, damage };
  }

  async findings(): Promise<Map<string, Findings>> {
    const reader = new JournalReader(join(this.folder, FINDINGS));
    const findings = new Map<string, Findings>();
    for (const [{ text }, records] of reader.batches()) {
      for (const { start, end } of records) findings.set(...parseFindingsRow(text.slice(start, end)));
    }
    reader.takeDamage().forEach(this.onDamage);
    return findings;
  }

  async load(id: string): Promise<GameRecord | undefined> {
    if (!this.listed(id)) await this.list();
    const summary = this.listed(id);
    if (!summary) return undefined;
    const row = this.replays.find(id);
    return row === undefined ? { summary } : parseReplayRow(row, summary);
  }

  private listed(id: string): GameSummary | undefined {
    this.gamesById ??= new Map(this.games.map((game) => [game.id, game]));
    return this.gamesById.get(id);
  }
}
