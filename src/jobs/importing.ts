import type { ImportOptions } from "../history/transfer/import.js";
import type { JobRunner } from "./runner.js";

/** The slow part of an import, as jobs. */
export function importJobs(jobs: JobRunner): Pick<ImportOptions, "readReplay" | "review"> {
  // Nothing cancels these, so each has its result.
  const done = <T>(result: T | undefined) => result as T;
  return {
    readReplay: (file) => jobs.run("readReplay", file).result.then(done),
    review: (replay) => jobs.run("findings", [replay]).result.then((all) => done(all)[0]),
  };
}
