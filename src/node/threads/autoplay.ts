import { on } from "node:events";
import { join } from "node:path";
import { Worker } from "node:worker_threads";
import type { PlayResult } from "../../autoplay/play-out.js";
import type { Series } from "../../autoplay/series.js";
import { cellCount } from "../../board/size.js";
import { threadFlags } from "../debug.js";

export interface AutoplayedGame extends PlayResult {
  readonly game: number;
  readonly code?: string;
}

/** The games that a thread is asked for at one time. */
export interface Batch {
  readonly series: Series;
  readonly first: number;
  readonly last: number;
  readonly withCodes: boolean;
}

interface Options {
  readonly jobs: number;
  readonly withCodes: boolean;
  /** Ends the run early, with no error. */
  readonly signal: AbortSignal;
}

const CELLS_PER_BATCH = 5000;
/** How many batches a thread may get ahead of the reader. More keeps it busy while another's slow game ends. */
const BATCHES_AHEAD = 16;

/** Plays games on several threads, which take batches in turn, and yields the batches in order. */
export async function* playSeries(
  series: Series,
  games: number,
  { jobs, withCodes, signal }: Options,
): AsyncGenerator<AutoplayedGame[]> {
  const size = Math.ceil(Math.min(CELLS_PER_BATCH / cellCount(series.spec), games / jobs));
  const batches = Math.ceil(games / size);
  const threads = Array.from(
    { length: Math.min(jobs, batches) },
    () => new Worker(join(__dirname, "autoplay-worker.cjs"), { execArgv: threadFlags() }),
  );
  try {
    const replies = threads.map((thread) => on(thread, "message", { signal }));
    for (let read = 0, asked = 0; read < batches; read++) {
      for (; asked < Math.min(read + threads.length * BATCHES_AHEAD, batches); asked++) {
        const last = Math.min((asked + 1) * size, games);
        const batch: Batch = { series, first: asked * size + 1, last, withCodes };
        threads[asked % threads.length].postMessage(batch);
      }
      const reply = await replies[read % threads.length].next();
      if (reply.done) return;
      yield reply.value[0];
    }
  } catch (error) {
    if (!signal.aborted) throw error;
  } finally {
    await Promise.all(threads.map((thread) => thread.terminate()));
  }
}
