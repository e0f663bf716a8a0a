import { memoryBackend } from "../../src/history/storage/memory-backend.js";
import { Store } from "../../src/history/storage/store.js";

/** A real `Store` that keeps its rows in memory. */
export function memoryStore() {
  return new Store(memoryBackend());
}
