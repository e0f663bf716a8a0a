import type { GameSummary } from "../record.js";

/** These bound the memory of the replays that are held at a time. */
const BATCH_GAMES = 200;
const BATCH_CELLS = 1_000_000;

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
