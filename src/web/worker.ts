import type { JobRequest } from "../jobs/jobs.js";
import { answerJob } from "../jobs/jobs.js";

self.onmessage = ({ data }: MessageEvent<JobRequest>) => answerJob(data, (reply) => self.postMessage(reply));
