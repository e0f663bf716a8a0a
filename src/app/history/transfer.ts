import { exportText } from "../../history/transfer/export.js";
import { Importer, type Source } from "../../history/transfer/import.js";
import { CATALOGUES } from "../../i18n/catalogues.js";
import { importJobs } from "../../jobs/importing.js";
import { TRAINING_COLLECTIONS } from "../../training/log.js";
import { describeImport } from "../../wording/import.js";
import type { App } from "../app.js";

const PROBLEMS_SHOWN = 3;
const REDRAW_MS = 100;

/** Games on their way into or out of the history. One transfer runs at a time, and the next waits. */
export class HistoryTransfer {
  /** Whether the next import is of someone else's games. It holds only while its switch is in sight. */
  isGuest = false;
  /** The work under way. */
  progress: { readonly text: string; readonly fraction?: number; stop?(): void } | undefined;
  private readonly app: App;
  private queue: Promise<unknown> = Promise.resolve();
  private redrawAt = 0;

  constructor(app: App) {
    this.app = app;
  }

  /** Gives what to tell the player. */
  import(sources: readonly Source[], threads: number, isGuest = this.isGuest): Promise<string[]> {
    const { app } = this;
    this.isGuest = false;
    return this.inTurn(async () => {
      const words = CATALOGUES[app.language].importWords;
      this.report({ text: words.importing(0) });
      let isStopped = false;
      const stop = () => {
        isStopped = true;
        // The import ends with the same failure, if there is one.
        importer.stop().catch(() => {});
      };
      const importer = new Importer(app.store, await app.store.list(), {
        ...importJobs(app.services.jobs),
        threads,
        isGuest,
        collections: TRAINING_COLLECTIONS,
        onProgress: ({ games, files, filesDone }) =>
          this.report({
            text: words.importing(games),
            fraction: files > 1 ? filesDone / files : undefined,
            stop,
          }),
      });
      const lines = (await importer.import(sources)).flatMap((report) => [
        describeImport(app.language, report) ?? [],
        [...report.problems, ...report.warnings]
          .slice(0, PROBLEMS_SHOWN)
          .map((error) => app.describeFailure(error)),
      ]);
      return [...lines.flat(), ...(isStopped ? [words.stopped] : [])];
    });
  }

  /** Whether an export would hold answers or finished lessons, which a player may have without any game. */
  async hasTraining(): Promise<boolean> {
    const records = await Promise.all(
      TRAINING_COLLECTIONS.map((collection) => this.app.store.all(collection)),
    );
    return records.some(({ size }) => size > 0);
  }

  /** Hands every game and the training to `write`, piece by piece, and gives the number of games. */
  export(write: (piece: string) => void): Promise<number> {
    const { app } = this;
    return this.inTurn(async () => {
      const { exporting } = CATALOGUES[app.language].importWords;
      this.report({ text: exporting(0) });
      const { games } = await app.store.list();
      const onProgress = (done: number) =>
        this.report({ text: exporting(done), fraction: done / games.length });
      for await (const piece of exportText(app.store, [games], TRAINING_COLLECTIONS, onProgress))
        write(piece);
      return games.length;
    });
  }

  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    const done = this.queue.then(work).finally(() => {
      this.progress = undefined;
      this.redrawAt = 0;
      this.app.onChange();
    });
    this.queue = done.catch(() => {});
    return done;
  }

  private report(progress: HistoryTransfer["progress"]): void {
    this.progress = progress;
    const now = this.app.services.clock.now();
    if (now < this.redrawAt) return;
    this.redrawAt = now + REDRAW_MS;
    this.app.onChange();
  }
}
