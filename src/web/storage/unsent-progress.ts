import type { ProgressWrites, UnsentProgress } from "../../app/learn/progress-writes.js";
import type { Collection } from "../../history/storage/collection.js";
import { LocalTexts } from "./local-texts.js";

const texts = new LocalTexts("unsent-progress");

/**
 * Each record is written down at once and crossed out when the store has it, as a finished game is. So a stopped
 * server loses no lesson, and a reload cannot take back a wrong answer in a Rush.
 */
export const unsentProgress: UnsentProgress = {
  put({ name, version, encode }, key, value) {
    texts.putIfPossible(`${name}/${key}`, JSON.stringify({ version, fields: encode(value) }));
  },
  remove({ name }, key) {
    texts.remove(`${name}/${key}`);
  },
};

/** Offers the store what earlier pages left. If it is still out of reach, the records go on waiting. */
export async function resendProgress(writes: ProgressWrites): Promise<void> {
  const names = texts.names();
  if (names.length === 0) return;
  const { TRAINING_COLLECTIONS } = await import("../../training/log.js");
  for (const name of names) {
    const [collectionName, key] = name.split("/");
    const collection = TRAINING_COLLECTIONS.find((each) => each.name === collectionName);
    const value = collection && read(collection, key);
    if (collection && value !== undefined) writes.put(collection, key, value).catch(() => {});
  }
}

/** What this release cannot read is left for one that can. */
function read<T>(collection: Collection<T>, key: string): T | undefined {
  try {
    const { version, fields } = JSON.parse(texts.get(`${collection.name}/${key}`) ?? "");
    return version <= collection.version ? collection.decode(fields, key, version) : undefined;
  } catch {
    return undefined;
  }
}
