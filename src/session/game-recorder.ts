import { messageOf } from "../base/error.js";
import { placeOf } from "../history/ranking.js";
import { isRanked } from "../history/record.js";
import type { FinishedGame } from "./game-record.js";
import type { PlayedGame, Services } from "./services.js";

/** Writes games down, one write after another. A failure is remembered and never stops the game. */
export class GameRecorder {
  /** Why the last write failed, if it did. */
  failure: string | undefined;
  private readonly services: Services;
  private readonly changed: () => void;
  /** Finished games that the history has not taken yet. Every write offers them again. */
  private readonly unfiled: PlayedGame[] = [];
  private writes: Promise<unknown> = Promise.resolve();
  private pendingWrites = 0;

  constructor(services: Services, changed: () => void) {
    this.services = services;
    this.changed = changed;
  }

  /** Resolves when all that was asked for so far is on disk, or has failed. */
  async written(): Promise<void> {
    await this.writes;
  }

  async save(game: PlayedGame): Promise<void> {
    await this.write(() => this.services.saves?.put(game));
  }

  async discard(id: string): Promise<void> {
    await this.write(() => this.services.saves?.remove(id));
  }

  /** Moves a game from the saves to the history, and fills in the rest of its outcome. */
  async file(outcome: FinishedGame): Promise<void> {
    const { store, saves, jobs } = this.services;
    const { summary, replay, start } = outcome.record;
    const isStored = await this.write(() => {
      this.unfiled.push(outcome.record);
      // The end is saved first, so that no kill can take a loss back. Resuming a finished game files it.
      return saves?.put(outcome.record).catch(() => {});
    });
    const place = async () => {
      if (!isStored || !isRanked(summary)) return;
      outcome.standing = placeOf((await store.list()).games, summary);
      this.changed();
    };
    const review = async () => {
      outcome.conclusion = await jobs.run("conclude", { replay, start }).result;
      this.changed();
      const findings = outcome.conclusion?.findings;
      if (isStored && findings) await this.write(() => store.annotate(new Map([[summary.id, findings]])));
    };
    await Promise.all([review(), place()]);
  }

  private async fileTheUnfiled(): Promise<void> {
    const { store, saves } = this.services;
    if (this.unfiled.length === 0) return;
    await store.add([...this.unfiled]);
    // A save that stays behind does no harm: the history lists a game once, however often it is filed.
    for (const { summary } of this.unfiled.splice(0)) await saves?.remove(summary.id).catch(() => {});
  }

  /** With nothing else waiting, a write starts at once: a closing page gives no second turn. */
  private write(action: () => Promise<void> | undefined): Promise<boolean> {
    const attempt = async () => {
      const before = this.failure;
      try {
        await action();
        await this.fileTheUnfiled();
        this.failure = undefined;
      } catch (error) {
        this.failure = messageOf(error);
      }
      this.pendingWrites--;
      if (this.failure !== before) this.changed();
      return this.failure === undefined;
    };
    const done = this.pendingWrites++ === 0 ? attempt() : this.writes.then(attempt);
    this.writes = done;
    return done;
  }
}
