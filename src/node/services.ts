import type { JobRunner } from "../play/job-runner.js";
import type { Saves, Services } from "../play/services.js";
import { systemClock } from "../play/stopwatch.js";
import { claimDaily } from "./daily-claims.js";
import { openFileStore } from "./file-store.js";

export function nodeServices(jobs: JobRunner, saves?: Saves): Services {
  return { clock: systemClock, jobs, store: openFileStore(), saves, claimDaily };
}
