import { FINDINGS } from "./collections.js";
import { exportLine } from "./export-line.js";
import type { GameSummary } from "./record.js";
import type { Store } from "./store.js";

/** These bound the memory of the replays that are held at a time. */
const BATCH_GAMES = 200;
const BATCH_CELLS = 1_000_000;

/** A line for each game, with its replay and findings but no line end. */
export async function* exportLines(store: Store, games?: readonly GameSummary[]): AsyncIterable<string> {
  for (const batch of inBatches(games ?? (await store.list()).games)) {
    const findings = await store.some(
      FINDINGS,
      batch.map(({ id }) => id),
    );
    for (const record of await store.withReplays(batch))
      yield exportLine(record, findings.get(record.summary.id));
  }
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
