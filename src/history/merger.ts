import { cellCount } from "../board/size.js";
import type { Findings } from "../review/verdict.js";
import type { PortableGame } from "./portable.js";
import type { GameRecord } from "./record.js";
import type { Store } from "./store.js";

/** Each write waits for the disk, so games go in batches. These bound a batch's memory. */
const BATCH_GAMES = 2000;
const BATCH_CELLS_AND_MOVES = 1_000_000;

const SHOWN_BY_REPLAY = ["width", "height", "mines", "result", "timeMs", "bbbv"] as const;

/** Adds to a store the games that it does not have. */
export class Merger {
  private readonly store: Store;
  private readonly knownIds: Set<string>;
  private readonly uncheckedIds: Set<string>;
  private waiting: GameRecord[] = [];
  private waitingFindings = new Map<string, Findings>();
  private waitingSize = 0;

  constructor(store: Store, knownIds: Iterable<string>) {
    this.store = store;
    this.knownIds = new Set(knownIds);
    this.uncheckedIds = new Set(this.knownIds);
  }

  /** Takes the game if it is new, and says whether it was. It is stored by the next `flush` at the latest. */
  async offer({ record, findings }: PortableGame): Promise<boolean> {
    const { summary } = record;
    if (this.knownIds.has(summary.id)) return false;
    this.knownIds.add(summary.id);
    await this.queue(record, findings);
    return true;
  }

  /** Stores a known game again if the store has lost its replay, and says whether it had. */
  async restore({ record, findings }: PortableGame): Promise<boolean> {
    const { summary, replay } = record;
    if (!replay || !this.uncheckedIds.delete(summary.id)) return false;
    const stored = await this.store.load(summary.id);
    if (!stored || stored.replay || SHOWN_BY_REPLAY.some((key) => stored.summary[key] !== summary[key]))
      return false;
    await this.queue(record, findings);
    return true;
  }

  private async queue(record: GameRecord, findings?: Findings): Promise<void> {
    const { summary, replay } = record;
    this.waiting.push(record);
    if (findings) this.waitingFindings.set(summary.id, findings);
    if (replay) this.waitingSize += cellCount(summary) + replay.moves.length;
    if (this.waiting.length >= BATCH_GAMES || this.waitingSize >= BATCH_CELLS_AND_MOVES) await this.flush();
  }

  async flush(): Promise<void> {
    const { waiting, waitingFindings } = this;
    this.waiting = [];
    this.waitingFindings = new Map();
    this.waitingSize = 0;
    try {
      // Findings go first: if the import is cut off in between, importing again makes it whole.
      if (waitingFindings.size > 0) await this.store.annotate(waitingFindings);
      if (waiting.length > 0) await this.store.add(waiting);
    } catch (error) {
      for (const { summary } of waiting) this.knownIds.delete(summary.id);
      throw error;
    }
  }
}
