import type { Collection } from "../../history/storage/collection.js";
import type { Store } from "../../history/storage/store.js";

/** Where a record is written down until the store has it, so that it outlasts a reload. */
export interface UnsentProgress {
  put<T>(collection: Collection<T>, key: string, value: T): void;
  remove<T>(collection: Collection<T>, key: string): void;
}

/** Stores the records of lessons, drills and Rush, and keeps those that fail for the next write. */
export class ProgressWrites {
  private readonly store: Store;
  private readonly unsent: UnsentProgress | undefined;
  /** What has not been written yet, as while the server is down or the disk is full. */
  private readonly unwritten: (() => Promise<void>)[] = [];
  /** The last round of writing that was begun. */
  private underWay: Promise<void> | undefined;

  constructor(store: Store, unsent?: UnsentProgress) {
    this.store = store;
    this.unsent = unsent;
  }

  /** Stores a record. If that fails it throws, and the record waits for the next write. */
  put<T>(collection: Collection<T>, key: string, value: T): Promise<void> {
    this.unsent?.put(collection, key, value);
    this.unwritten.push(async () => {
      await this.store.put(collection, [[key, value]]);
      this.unsent?.remove(collection, key);
    });
    return this.flush();
  }

  /** Resolves once all progress so far is stored. A screen that reads the progress waits for this first. */
  flush(): Promise<void> {
    const write = () => this.writeEach();
    this.underWay = this.underWay?.then(write, write) ?? write();
    return this.underWay;
  }

  private async writeEach(): Promise<void> {
    for (const write of [...this.unwritten]) {
      this.unwritten.shift();
      try {
        await write();
      } catch (error) {
        // It goes to the back, so that a record which can never be stored does not hold up the others.
        this.unwritten.push(write);
        throw error;
      }
    }
  }
}
