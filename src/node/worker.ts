import { parentPort } from "node:worker_threads";
import type { JobRequest } from "../play/job-runner.js";
import { answerJob } from "../play/jobs.js";

parentPort?.on("message", (request: JobRequest) =>
  answerJob(request, (reply) => parentPort?.postMessage(reply)),
);
