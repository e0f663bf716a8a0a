// The terminal's store, through `saper web`. The other half is node/server/api.ts.
import { errorsFrom, TranslatedError } from "../../base/error.js";
import type { Level } from "../../board/levels.js";
import type { Backend } from "../../history/storage/backend.js";
import { Store } from "../../history/storage/store.js";
import { BROWSER_STORAGE_ERRORS } from "../../i18n/languages.js";

const PATIENCE_MS = 60_000;
/** The first move of a daily board waits for its claim. */
const CLAIM_PATIENCE_MS = 2000;
/** Well under what the server takes at once. */
const BATCH_LENGTH = 2 ** 20;

const failure = errorsFrom(BROWSER_STORAGE_ERRORS);

export class ServerStore extends Store {
  constructor() {
    super(backend);
  }

  claimDaily(date: string, level: Level): Promise<boolean> {
    return ask("daily", JSON.stringify({ date, level }), CLAIM_PATIENCE_MS);
  }
}

const backend: Backend = {
  async append(collection, version, rows) {
    for (const batch of inBatches(rows.map((row) => JSON.stringify(row)))) {
      await ask(`records/${collection}`, `{"version":${version},"rows":[${batch.join()}]}`);
    }
  },
  read: (collection, from) =>
    ask(`records/${collection}${from ? `?offset=${from.offset}&line=${from.line}` : ""}`),
  find: (collection, keys) => ask(`records/${collection}/find`, JSON.stringify(keys)),
};

async function ask<T>(path: string, body?: string, patienceMs = PATIENCE_MS): Promise<T> {
  const request = { method: body ? "POST" : "GET", body, signal: AbortSignal.timeout(patienceMs) };
  const response = await fetch(`api/${path}`, request).catch(() => undefined);
  // Another program may have taken the port, and must not be mistaken for a server that kept the game.
  const answer = response?.headers.has("Saper-Api")
    ? await response.json().catch(() => undefined)
    : undefined;
  if (answer === undefined) throw failure("file", (say) => say.serverGone);
  if (response?.ok) return answer;
  throw answer.translations ? new TranslatedError("file", answer.translations) : new Error(answer.error);
}

function* inBatches(texts: readonly string[]): Generator<string[]> {
  let batch: string[] = [];
  let length = 0;
  for (const text of texts) {
    if (batch.length > 0 && length + text.length > BATCH_LENGTH) {
      yield batch;
      batch = [];
      length = 0;
    }
    batch.push(text);
    length += text.length;
  }
  if (batch.length > 0) yield batch;
}
