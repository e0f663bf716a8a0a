import { messageOf } from "../base/error.js";
import type { Score } from "../game/replay.js";
import { placeOf } from "../history/ranking.js";
import { isRanked } from "../history/record.js";
import type { Conclusion } from "./conclusion.js";
import type { PlayedGame, Services } from "./services.js";

/** A game that is over. The optional parts arrive a moment later. */
export interface Outcome {
  readonly record: PlayedGame;
  readonly score: Score;
  standing?: { readonly place: number; readonly of: number };
  conclusion?: Conclusion;
}

/** Writes games down, one write after another. A failure is remembered and never stops the game. */
export class Keeper {
  /** Why the last write failed, if it did. */
  failure: string | undefined;
  private readonly services: Services;
  private readonly changed: () => void;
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

  /** Moves a game from the saves to the history, and fills in the rest of its outcome. */
  async file(outcome: Outcome): Promise<void> {
    const { store, saves, jobs } = this.services;
    const { summary, replay, start } = outcome.record;
    const isStored = await this.write(async () => {
      try {
        await store.add([outcome.record]);
      } catch (error) {
        // Resuming a finished game files it again, so the save is a second chance.
        await saves?.put(outcome.record).catch(() => {});
        throw error;
      }
      await saves?.remove(summary.id);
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

  /** With nothing else waiting, a write starts at once: a closing page gives no second turn. */
  private write(action: () => Promise<void> | undefined): Promise<boolean> {
    const attempt = async () => {
      const before = this.failure;
      try {
        await action();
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
