import { once } from "node:events";
import { join } from "node:path";
import { Worker } from "node:worker_threads";
import { type WinRate, winRateOf } from "../../autoplay/score.js";
import type { Series } from "../../autoplay/series.js";

/** What every thread is given. The counters are shared, so the score is up to date even if a thread is stopped. */
export interface Assignment {
  readonly series: Series;
  readonly games: number;
  readonly taken: Int32Array;
  readonly wins: Int32Array;
  readonly losses: Int32Array;
}

interface Options {
  readonly jobs: number;
  /** Ends the run early, with the score so far. */
  readonly signal: AbortSignal;
  onProgress(score: WinRate): void;
}

const PROGRESS_MS = 100;

export async function playSeries(
  series: Series,
  games: number,
  { jobs, signal, onProgress }: Options,
): Promise<WinRate> {
  const counter = () => new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
  const workerData: Assignment = { series, games, taken: counter(), wins: counter(), losses: counter() };
  const score = () => winRateOf(Atomics.load(workerData.wins, 0), Atomics.load(workerData.losses, 0));
  const threads = Array.from(
    { length: Math.min(jobs, games) },
    () => new Worker(join(__dirname, "autoplay-worker.cjs"), { workerData }),
  );
  const stop = () => Promise.all(threads.map((thread) => thread.terminate()));
  signal.addEventListener("abort", stop);
  const timer = setInterval(() => onProgress(score()), PROGRESS_MS);
  try {
    await Promise.all(threads.map((thread) => once(thread, "exit")));
    return score();
  } finally {
    clearInterval(timer);
    await stop();
  }
}
