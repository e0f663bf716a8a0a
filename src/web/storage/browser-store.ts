import type { Backend } from "../../history/storage/backend.js";
import { memoryBackend } from "../../history/storage/memory-backend.js";
import { Store } from "../../history/storage/store.js";
import { IS_EMBEDDED } from "../embed/is-embedded.js";

/** The store of a static site. A frame's store lasts only as long as the frame. */
export class BrowserStore extends Store {
  constructor() {
    super(IS_EMBEDDED ? memoryBackend() : backend);
  }
}

/** The first board is drawn without the history, so the database is loaded when it is first used. */
const database = async () => (await import("./database.js")).databaseBackend;

const backend: Backend = {
  append: async (collection, version, rows) => (await database()).append(collection, version, rows),
  read: async (collection) => (await database()).read(collection),
  find: async (collection, keys) => (await database()).find(collection, keys),
};
