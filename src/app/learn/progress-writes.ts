import type { Collection } from "../../history/storage/collection.js";
import type { Store } from "../../history/storage/store.js";

/** What could not be written, as while the server is down or the disk is full. */
const unwritten = new WeakMap<Store, Set<() => Promise<void>>>();

/** The last write that was begun. A screen that reads the progress waits for it. */
const underWay = new WeakMap<Store, Promise<void>>();

/** Stores a record of progress. If that fails it throws, and the record waits for the next write. */
export function writeProgress<T>(
  store: Store,
  collection: Collection<T>,
  key: string,
  value: T,
): Promise<void> {
  const waiting = unwritten.get(store) ?? new Set();
  unwritten.set(
    store,
    waiting.add(() => store.put(collection, [[key, value]])),
  );
  return writeWaitingProgress(store);
}

/** Resolves once all progress so far is stored. */
export function writeWaitingProgress(store: Store): Promise<void> {
  const write = () => writeEach(store);
  const written = underWay.get(store)?.then(write, write) ?? write();
  underWay.set(store, written);
  return written;
}

async function writeEach(store: Store): Promise<void> {
  const waiting = unwritten.get(store) ?? new Set();
  for (const write of [...waiting]) {
    if (!waiting.delete(write)) continue;
    await write().catch((error: unknown) => {
      waiting.add(write);
      throw error;
    });
  }
}
