import type { GameSummary } from "../record.js";
import { type Collection, encodeRow } from "../storage/collection.js";
import { FINDINGS, POINTERS } from "../storage/collections.js";
import { checkPacked } from "../storage/packed-replay.js";
import type { Store } from "../storage/store.js";
import { EXPORT_VERSION, packedExportLine } from "./export-line.js";

/** These bound the memory of the replays that are held at a time. */
const BATCH_GAMES = 200;
const BATCH_CELLS = 1_000_000;

/** An export, in pieces of whole lines: each game with its replay, pointer and findings, then the other collections. */
export async function* exportText(
  store: Store,
  games: AsyncIterable<readonly GameSummary[]> | Iterable<readonly GameSummary[]>,
  collections: readonly Collection<unknown>[] = [],
  onProgress?: (games: number) => void,
): AsyncGenerator<string> {
  let done = 0;
  for await (const some of games) {
    for (const batch of inBatches(some)) {
      yield await linesOf(store, batch);
      done += batch.length;
      onProgress?.(done);
    }
  }
  for (const collection of collections) {
    const head = { version: EXPORT_VERSION, collection: collection.name, format: collection.version };
    const lineOf = ([key, value]: [string, unknown]) =>
      `${JSON.stringify({ ...head, data: encodeRow(collection, key, value) })}\n`;
    yield Array.from(await store.all(collection), lineOf).join("");
  }
}

async function linesOf(store: Store, games: readonly GameSummary[]): Promise<string> {
  const ids = games.map(({ id }) => id);
  const findings = await store.some(FINDINGS, ids);
  const pointers = await store.some(POINTERS, ids);
  // Unpacking each replay and packing it again would take most of the time.
  const replays = await store.replaysOf(games, (game, stored) => {
    checkPacked(game, stored);
    return stored;
  });
  const lineOf = (game: GameSummary) => {
    const replay = replays.get(game.id);
    const withPointer = replay && { ...replay, pointer: pointers.get(game.id) };
    return `${packedExportLine(game, withPointer, replay?.start, findings.get(game.id))}\n`;
  };
  return games.map(lineOf).join("");
}

/** As many games at a time as `Store.withReplays` should be asked for. */
export function* inBatches(games: readonly GameSummary[]): Generator<GameSummary[]> {
  let batch: GameSummary[] = [];
  let cells = 0;
  for (const game of games) {
    batch.push(game);
    cells += game.width * game.height;
    if (batch.length < BATCH_GAMES && cells < BATCH_CELLS) continue;
    yield batch;
    batch = [];
    cells = 0;
  }
  if (batch.length > 0) yield batch;
}
