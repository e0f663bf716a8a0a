import type { JobRunner } from "../../jobs/runner.js";
import { nodeServices } from "../../node/services.js";
import { FileSaves } from "../../node/storage/saves.js";
import type { Services } from "../../session/services.js";
import { Session } from "../../session/session.js";

/** How long leaving waits for the review of a game that has just ended. */
const REVIEW_WAIT_MS = 1000;

/** The game in progress, and what games need from the machine. */
export class Games {
  /** Node's threads are loaded just after the first frame, which does not need them. */
  private readonly threads = import("../../node/threads/jobs.js").then(({ threadedJobs }) => threadedJobs());
  readonly jobs: JobRunner = {
    run: (name, input, onProgress) => {
      const job = this.threads.then((threads) => threads.run(name, input, onProgress));
      return {
        result: job.then(({ result }) => result),
        cancel: () => void job.then(({ cancel }) => cancel()),
      };
    },
  };
  private readonly saves = new FileSaves();
  readonly services: Services = nodeServices(this.jobs, this.saves);
  private session: Session | undefined;
  /** Earlier games, which may still be on their way to the history. */
  private earlier: Promise<unknown> = Promise.resolve();
  private earlierReviews: Promise<unknown> = Promise.resolve();

  /** The game that has begun and is not over, if there is one. */
  get inProgress(): Session | undefined {
    return this.session?.phase === "playing" || this.session?.phase === "paused" ? this.session : undefined;
  }

  get canContinue(): boolean {
    return this.inProgress !== undefined || this.saves.hasWaiting;
  }

  get saveFailure(): string | undefined {
    return this.session?.saveFailure;
  }

  warmUp(): void {
    void this.threads.then((threads) => threads.warmUp());
  }

  /** Leaves the game in progress saved for Continue, so that the next one does not give it up. */
  putAside(): void {
    const aside = this.inProgress;
    if (!aside) return;
    this.session = undefined;
    // What cannot be saved for later still belongs in the history.
    const kept = aside.suspend().then(() => (aside.saveFailure ? aside.abandon() : this.saves.release()));
    this.earlier = Promise.all([this.earlier, kept.then(() => aside.settled())]);
  }

  replace(session: Session): void {
    this.session?.abandon();
    this.earlier = this.written();
    this.earlierReviews = this.reviewed();
    this.session = session;
  }

  async takeSaved(): Promise<Session | undefined> {
    const saved = await this.saves.take();
    return saved && Session.resume(saved, this.services);
  }

  /** Saves the game in progress, before it returns if nothing else is being written. Resolves when all is written. */
  written(): Promise<unknown> {
    return Promise.all([this.earlier, this.session?.save()]).then(() => {});
  }

  async close(): Promise<void> {
    this.session?.setPaused(true);
    this.session?.cancel();
    await this.written();
    await new Promise((resolve) => {
      setTimeout(resolve, REVIEW_WAIT_MS).unref();
      this.reviewed().then(resolve);
    });
    this.saves.release();
  }

  private reviewed(): Promise<unknown> {
    return Promise.all([this.earlierReviews, this.session?.settled()]).then(() => {});
  }
}
