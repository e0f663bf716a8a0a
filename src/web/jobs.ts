import { errorsFrom } from "../base/error.js";
import { GAME_ERRORS } from "../i18n/languages.js";
import type { JobReply } from "../jobs/jobs.js";
import { type Thread, ThreadedJobs } from "../jobs/runner.js";

export function workerJobs(): ThreadedJobs {
  return new ThreadedJobs(startThread);
}

/** The browser gives no message when it could not fetch the worker's script. */
function notLoaded(): JobReply {
  const { message, code, translations } = errorsFrom(GAME_ERRORS)("file", (say) => say.solverMissing);
  return { kind: "failed", message, code, translations };
}

function startThread(): Thread {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  let listener: ((reply: JobReply) => void) | undefined;
  let death: JobReply | undefined;
  worker.onmessage = ({ data }: MessageEvent<JobReply>) => listener?.(data);
  worker.onerror = ({ message }) => {
    death = message ? { kind: "failed", message } : notLoaded();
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
