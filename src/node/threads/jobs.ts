import { availableParallelism } from "node:os";
import { join } from "node:path";
import { type ResourceLimits, Worker } from "node:worker_threads";
import { messageOf } from "../../base/error.js";
import type { JobReply } from "../../jobs/jobs.js";
import { MAX_BULK_THREADS, type Thread, ThreadedJobs } from "../../jobs/runner.js";
import { threadFlags } from "../debug.js";

export function threadedJobs(): ThreadedJobs {
  return new ThreadedJobs(startThread);
}

/** How many threads to use for work on many games. */
export function threadCount(): number {
  return Math.min(availableParallelism(), MAX_BULK_THREADS);
}

/** For work on many games. Left to itself, each thread would let 60 MB of garbage gather. */
export function bulkJobs(): ThreadedJobs {
  return new ThreadedJobs(() => startThread({ maxYoungGenerationSizeMb: 3, maxOldGenerationSizeMb: 700 }));
}

function startThread(resourceLimits?: ResourceLimits): Thread {
  // The build puts the worker's bundle beside the command's.
  const worker = new Worker(join(__dirname, "worker.cjs"), { resourceLimits, execArgv: threadFlags() });
  let listener: ((reply: JobReply) => void) | undefined;
  let death: JobReply | undefined;
  worker.on("message", (reply: JobReply) => {
    // An idle thread must not keep the process alive.
    if (reply.kind !== "progress") worker.unref();
    listener?.(reply);
  });
  worker.on("error", (error) => {
    death = { kind: "failed", message: messageOf(error), stack: error.stack };
    listener?.(death);
  });
  worker.unref();
  return {
    ask(request, onReply) {
      if (death) return onReply(death);
      listener = onReply;
      worker.ref();
      worker.postMessage(request);
    },
    stop: () => void worker.terminate(),
  };
}
