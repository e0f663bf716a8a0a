import { join } from "node:path";
import type { GameRecord, GameSummary } from "../history/record.js";
import type { Damage, Listing, Store } from "../history/store.js";
import type { Findings } from "../review/verdict.js";
import { dataFolder } from "./folders.js";
import { append, BEGINNING, readText, scan } from "./journal.js";
import {
  findingsRow,
  idOfRow,
  parseFindingsRow,
  parseReplayRow,
  parseSummaryRow,
  replayRow,
  summaryRow,
} from "./stored-rows.js";

/**
 * The history in a folder. Opening it reads nothing. A listing tells of damage to the summaries;
 * `onDamage` hears of damage to replays and findings when they are read.
 */
export function openFileStore(folder = dataFolder(), onDamage: (damage: Damage) => void = () => {}): Store {
  return new FileStore(folder, onDamage);
}

class FileStore implements Store {
  private readonly gamesFile: string;
  private readonly replaysFile: string;
  private readonly findingsFile: string;
  private readonly onDamage: (damage: Damage) => void;
  /** As last listed. Stored games never change, so it can lack a game but not be wrong about one. */
  private summaries = new Map<string, GameSummary>();
  private readonly replayPlaces = new Map<string, { offset: number; length: number }>();
  private replaysScannedTo = BEGINNING;
  private lastReportedLine = 0;

  constructor(folder: string, onDamage: (damage: Damage) => void) {
    this.gamesFile = join(folder, "games.jsonl");
    this.replaysFile = join(folder, "replays.jsonl");
    this.findingsFile = join(folder, "findings.jsonl");
    this.onDamage = onDamage;
  }

  async add(records: readonly GameRecord[]): Promise<void> {
    const replays = records.flatMap(({ summary, replay, start }) =>
      replay ? [replayRow(summary.id, replay, start)] : [],
    );
    const summaries = records.map(({ summary }) => summaryRow(summary));
    // Replays go first, so that a game that is listed has its moves.
    await append(this.replaysFile, replays);
    await append(this.gamesFile, summaries);
  }

  annotate(findings: ReadonlyMap<string, Findings>): Promise<void> {
    return append(this.findingsFile, Array.from(findings, findingsRow));
  }

  async list(): Promise<Listing> {
    const summaries = new Map<string, GameSummary>();
    const { damage } = scan(this.gamesFile, (data) => {
      const game = parseSummaryRow(data);
      if (!summaries.has(game.id)) summaries.set(game.id, game);
    });
    this.summaries = summaries;
    return { games: [...summaries.values()], damage };
  }

  async findings(): Promise<Map<string, Findings>> {
    const findings = new Map<string, Findings>();
    const { damage } = scan(this.findingsFile, (data) => findings.set(...parseFindingsRow(data)));
    for (const found of damage) this.onDamage(found);
    return findings;
  }

  async load(id: string): Promise<GameRecord | undefined> {
    if (!this.summaries.has(id)) await this.list();
    const summary = this.summaries.get(id);
    if (!summary) return undefined;
    if (!this.replayPlaces.has(id)) this.indexNewReplays();
    const place = this.replayPlaces.get(id);
    if (!place) return { summary };
    return parseReplayRow(readText(this.replaysFile, place.offset, place.length), summary);
  }

  private indexNewReplays(): void {
    const remember = (data: string, offset: number) => {
      const id = idOfRow(data);
      if (!this.replayPlaces.has(id)) this.replayPlaces.set(id, { offset, length: data.length });
    };
    const { damage, end } = scan(this.replaysFile, remember, this.replaysScannedTo);
    // A last line with no end is scanned again each time, as its writer may not have finished.
    const news = damage.filter(({ lines }) => lines.some((line) => line > this.lastReportedLine));
    for (const found of news) this.onDamage(found);
    if (news.length > 0) this.lastReportedLine = end.line;
    this.replaysScannedTo = end;
  }
}
