import { MODE_RULES } from "../board/modes.js";
import { type GameSummary, isRanked } from "../history/record.js";
import type { FinishedGame } from "./game-record.js";
import type { PlayedGame, Services } from "./services.js";

/** Writes games down, one write after another. A failure is remembered and never stops the game. */
export class GameRecorder {
  /** What the last write threw, if it failed. */
  failure: unknown;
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

  /** Moves a game from the saves to the history, and fills in the rest of its outcome. */
  async file(outcome: FinishedGame): Promise<void> {
    const isStored = await this.write(() => {
      this.unfiled.push(outcome.record);
      // The end is saved first, so that no kill can take a loss back. Resuming a finished game files it.
      return this.services.saves?.put(outcome.record).catch(() => {});
    });
    await this.complete(outcome, isStored);
  }

  /** Fills in the parts of an outcome that take time, and stores what the review finds. */
  async complete(outcome: FinishedGame, isStored = true): Promise<void> {
    await Promise.all([this.review(outcome, isStored), isStored && this.place(outcome)]);
  }

  /** If the history cannot be read now, the win has no place yet. */
  async place(outcome: FinishedGame): Promise<void> {
    const { summary } = outcome.record;
    outcome.standing = isRanked(summary) ? await this.standingOf(summary).catch(() => undefined) : undefined;
    this.changed();
  }

  private async standingOf(summary: GameSummary): Promise<FinishedGame["standing"]> {
    // The first board is drawn without the history's queries.
    const { placeOf } = await import("../history/queries/ranking.js");
    return placeOf((await this.services.store.list()).games, summary);
  }

  private async review(outcome: FinishedGame, isStored: boolean): Promise<void> {
    const { store, jobs } = this.services;
    const { summary, replay, start } = outcome.record;
    const { isFair } = MODE_RULES[summary.mode];
    outcome.report = await jobs.run("gameReport", { replay, start, isFair }).result;
    this.changed();
    const findings = outcome.report?.findings;
    if (isStored && findings) await this.write(() => store.annotate(new Map([[summary.id, findings]])));
    if (!MODE_RULES[summary.mode].isNoGuess || start === undefined || summary.result === "abandoned") return;
    outcome.grade = await jobs.run("grade", { layout: replay.layout, start }).result;
  }

  private async fileTheUnfiled(): Promise<void> {
    const { store, saves } = this.services;
    if (this.unfiled.length === 0) return;
    await store.add([...this.unfiled]);
    // A save that stays behind does no harm: the history lists a game once, however often it is filed.
    for (const { summary } of this.unfiled.splice(0)) await saves?.remove(summary.id).catch(() => {});
  }

  /** With nothing else waiting, a write starts at once: a closing page runs no further callbacks. */
  private write(action: () => Promise<void> | undefined): Promise<boolean> {
    const attempt = async () => {
      const before = this.failure;
      try {
        await action();
        await this.fileTheUnfiled();
        this.failure = undefined;
      } catch (error) {
        this.failure = error;
      }
      this.pendingWrites--;
      if (Boolean(this.failure) !== Boolean(before)) this.changed();
      return this.failure === undefined;
    };
    const isIdle = this.pendingWrites === 0;
    this.pendingWrites++;
    const done = isIdle ? attempt() : this.writes.then(attempt);
    this.writes = done;
    return done;
  }
}
