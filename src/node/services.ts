import type { JobRunner } from "../jobs/runner.js";
import type { Saves, Services } from "../session/services.js";
import { systemClock } from "../session/stopwatch.js";
import { claimDaily } from "./storage/daily-claims.js";
import { openFileStore } from "./storage/file-store.js";

export function nodeServices(jobs: JobRunner, saves?: Saves): Services {
  return { clock: systemClock, jobs, store: openFileStore(), saves, claimDaily };
}
