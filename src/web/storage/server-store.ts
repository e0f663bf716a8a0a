// The terminal's history, through `saper web`. The other half is node/server/api.ts.
import type { Level } from "../../board/levels.js";
import { exportLine } from "../../history/export-line.js";
import type { GameRecord } from "../../history/record.js";
import type { Listing, Store } from "../../history/store.js";
import type { Findings } from "../../review/verdict.js";

const PATIENCE_MS = 30_000;
const EXPORT_PATIENCE_MS = 600_000;
/** The first move of a daily board waits for its claim. */
const CLAIM_PATIENCE_MS = 2000;
/** Well under what the server takes at once. */
const BATCH_LENGTH = 2 ** 20;

export class ServerStore implements Store {
  private readonly silence: () => string;

  /** `silence` gives the words for a server that does not answer. */
  constructor(silence: () => string) {
    this.silence = silence;
  }

  async add(records: readonly GameRecord[]): Promise<void> {
    for (const lines of inBatches(records.map((record) => exportLine(record)))) {
      await this.ask("games", lines.join("\n"));
    }
  }

  async annotate(findings: ReadonlyMap<string, Findings>): Promise<void> {
    for (const entries of inBatches(Array.from(findings, (entry) => JSON.stringify(entry)))) {
      await this.ask("findings", `[${entries.join()}]`);
    }
  }

  async list(): Promise<Listing> {
    return JSON.parse(await this.ask("games"));
  }

  async findings(): Promise<Map<string, Findings>> {
    return new Map(JSON.parse(await this.ask("findings")));
  }

  async load(id: string): Promise<GameRecord | undefined> {
    const line = await this.ask(`games/${encodeURIComponent(id)}`);
    const { parseExportLine } = await import("../readers.js");
    return line === "null" ? undefined : parseExportLine(line).record;
  }

  /** Every game as a line of an export, in one request. */
  async export(): Promise<string[]> {
    return JSON.parse(await this.ask("export", undefined, EXPORT_PATIENCE_MS));
  }

  async claimDaily(date: string, level: Level): Promise<boolean> {
    return JSON.parse(await this.ask("daily", JSON.stringify({ date, level }), CLAIM_PATIENCE_MS));
  }

  private async ask(path: string, body?: string, patienceMs = PATIENCE_MS): Promise<string> {
    const request = { method: body ? "POST" : "GET", body, signal: AbortSignal.timeout(patienceMs) };
    const response = await fetch(`api/${path}`, request).catch(() => undefined);
    // Another program may have taken the port, and must not be mistaken for a server that kept the game.
    if (!response?.headers.has("Saper-Api")) throw new Error(this.silence());
    const text = await response.text();
    if (!response.ok) throw new Error(JSON.parse(text).error);
    return text;
  }
}

function* inBatches(texts: readonly string[]): Generator<string[]> {
  let batch: string[] = [];
  let length = 0;
  for (const text of texts) {
    if (batch.length > 0 && length + text.length > BATCH_LENGTH) {
      yield batch;
      batch = [];
      length = 0;
    }
    batch.push(text);
    length += text.length;
  }
  if (batch.length > 0) yield batch;
}
