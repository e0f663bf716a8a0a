import type { JobRequest } from "../play/job-runner.js";
import { answerJob } from "../play/jobs.js";

self.onmessage = ({ data }: MessageEvent<JobRequest>) => answerJob(data, (reply) => self.postMessage(reply));
