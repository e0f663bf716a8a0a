import type { Collection } from "../../history/storage/collection.js";
import type { Store } from "../../history/storage/store.js";

/** What could not be written, as while the server is down or the disk is full. */
const unwritten = new WeakMap<Store, Set<() => Promise<void>>>();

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

export async function writeWaitingProgress(store: Store): Promise<void> {
  const waiting = unwritten.get(store) ?? new Set();
  for (const write of [...waiting]) {
    if (!waiting.delete(write)) continue;
    await write().catch((error: unknown) => {
      waiting.add(write);
      throw error;
    });
  }
}
