import type { JobReply } from "../jobs/jobs.js";
import { type Thread, ThreadedJobs } from "../jobs/runner.js";

export function workerJobs(): ThreadedJobs {
  return new ThreadedJobs(startThread);
}

function startThread(): Thread {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  let listener: ((reply: JobReply) => void) | undefined;
  let death: JobReply | undefined;
  worker.onmessage = ({ data }: MessageEvent<JobReply>) => listener?.(data);
  worker.onerror = ({ message }) => {
    death = { kind: "failed", message: message || "The solver did not load. Reload the page." };
    listener?.(death);
  };
  return {
    ask(request, onReply) {
      if (death) return onReply(death);
      listener = onReply;
      worker.postMessage(request);
    },
    stop: () => worker.terminate(),
  };
}
