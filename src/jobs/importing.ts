import type { ImportJobs } from "../history/transfer/import.js";
import type { JobRunner } from "./runner.js";
import { JobSlot } from "./slot.js";

/** The slow part of one import, as jobs. */
export function importJobs(jobs: JobRunner): ImportJobs {
  const slot = new JobSlot(jobs);
  return {
    readReplay: (file) => slot.runBeside("readReplay", file),
    review: async (replay) => (await slot.runBeside("findings", [replay]))?.[0],
    cancelJobs: () => slot.cancel(),
  };
}
