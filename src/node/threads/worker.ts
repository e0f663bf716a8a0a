import { parentPort } from "node:worker_threads";
import type { JobRequest } from "../../jobs/jobs.js";
import { answerJob } from "../../jobs/jobs.js";

parentPort?.on("message", (request: JobRequest) =>
  answerJob(request, (reply) => parentPort?.postMessage(reply)),
);
