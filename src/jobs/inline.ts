import { type JobName, type JobOutput, type OnProgress, runJob } from "./jobs.js";
import type { JobRunner } from "./runner.js";

/** Runs jobs on this thread, for a front end that has nothing to do meanwhile. */
export const inlineJobs: JobRunner = {
  run: <Name extends JobName>(name: Name, input: unknown, onProgress?: OnProgress) => ({
    result: Promise.resolve().then(() => runJob({ name, input }, onProgress) as JobOutput<Name>),
    cancel() {},
  }),
};
