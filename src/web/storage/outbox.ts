import type { GameRecord } from "../../history/record.js";
import type { Listing, Store } from "../../history/storage/store.js";
import { exportLine } from "../../history/transfer/export.js";
import type { Findings } from "../../review/verdict.js";
import type { Saves, Services } from "../../session/services.js";
import { LocalTexts } from "./local-texts.js";

type FinishedGames = Services["store"];

/**
 * The way from a finished game to the history. The game is written down at once and crossed out when the
 * store has it, so neither a closing page nor a stopped server loses it.
 */
export class Outbox implements FinishedGames {
  /** What the store threw when it last turned a waiting game away. */
  failure: unknown;
  private readonly texts = new LocalTexts("unsent");
  private readonly store: Store;
  private readonly saves: Saves;
  private readonly changed: () => void;
  private sending = Promise.resolve();

  constructor(store: Store, saves: Saves, changed: () => void) {
    this.store = store;
    this.saves = saves;
    this.changed = changed;
  }

  get waiting(): number {
    return this.texts.names().length;
  }

  async add(records: readonly GameRecord[]): Promise<void> {
    try {
      for (const record of records) this.texts.put(record.summary.id, exportLine(record));
    } catch {
      return this.store.add(records);
    }
    for (const { summary } of records) void this.saves.remove(summary.id);
    await this.send();
  }

  async annotate(findings: ReadonlyMap<string, Findings>): Promise<void> {
    await this.sending;
    for (const [id, found] of findings) {
      const line = this.texts.get(id);
      if (line) this.texts.put(id, JSON.stringify({ ...JSON.parse(line), findings: found }));
      else await this.store.annotate(new Map([[id, found]]));
    }
  }

  list(): Promise<Listing> {
    return this.store.list();
  }

  /** Offers the store every waiting game. It never fails: `failure` says how it went. */
  send(): Promise<void> {
    this.sending = this.sending.then(async () => {
      const before = this.failure;
      let failure: unknown;
      for (const id of this.texts.names()) {
        await this.sendOne(id).catch((error: unknown) => {
          failure = error;
        });
      }
      this.failure = failure;
      if (failure !== before) this.changed();
    });
    return this.sending;
  }

  private async sendOne(id: string): Promise<void> {
    const { parseExportLine } = await import("../readers.js");
    const line = this.texts.get(id);
    // Another tab may have sent it meanwhile.
    if (line === undefined) return;
    const { record, findings } = parseExportLine(line);
    await this.store.add([record]);
    if (findings) await this.store.annotate(new Map([[id, findings]]));
    this.texts.remove(id);
  }
}
