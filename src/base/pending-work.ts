/** Work that goes on in the background, and that can be waited for as a whole. */
export class PendingWork {
  private readonly unfinished = new Set<Promise<void>>();
  private readonly onEnded: () => void;

  /** `onEnded` is called after each piece of work, whether or not it has failed. */
  constructor(onEnded: () => void) {
    this.onEnded = onEnded;
  }

  /** The promise that it gives never rejects, since a failure goes to `onFailure`. */
  add(work: Promise<unknown>, onFailure: (error: unknown) => void): Promise<void> {
    const ended: Promise<void> = work.catch(onFailure).then(() => {
      this.unfinished.delete(ended);
      this.onEnded();
    });
    this.unfinished.add(ended);
    return ended;
  }

  /** Resolves when all has ended, including work that is added meanwhile. */
  async settled(): Promise<void> {
    while (this.unfinished.size > 0) await Promise.all(this.unfinished);
  }
}
