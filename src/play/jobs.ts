import { messageOf, SaperError } from "../base/error.js";
import type { Level } from "../board/levels.js";
import type { Position } from "../board/position.js";
import type { Replay } from "../game/replay.js";
import { dailyBoard } from "../generator/daily.js";
import { deal } from "../generator/deal.js";
import { reviewGame } from "../review/review.js";
import { analyse } from "../solver/analyse.js";
import { advise } from "./advice.js";
import { conclude } from "./conclusion.js";
import type { JobName, JobOutput, JobReply, JobRequest, JobRunner, OnProgress } from "./job-runner.js";

/** All the work that needs the solver. Inputs and outputs are plain data, so that they cross threads. */
export const JOBS = {
  deal,
  daily: ({ level, date }: { level: Level; date: string }) => dailyBoard(level, date).layout,
  advise,
  odds: (position: Position) => analyse(position),
  conclude,
  review: (replay: Replay, onProgress?: OnProgress) => reviewGame(replay, { onProgress }),
};

function runJob({ name, input }: JobRequest, onProgress?: OnProgress): unknown {
  return (JOBS[name] as (input: unknown, onProgress?: OnProgress) => unknown)(input, onProgress);
}

/** A worker's whole life: call this with each request. */
export function answerJob(request: JobRequest, send: (reply: JobReply) => void): void {
  let shown = 0;
  try {
    const output = runJob(request, (fraction) => {
      if (Math.abs(fraction - shown) < 0.01) return;
      shown = fraction;
      send({ kind: "progress", fraction });
    });
    send({ kind: "done", output });
  } catch (error) {
    send({
      kind: "failed",
      message: messageOf(error),
      code: error instanceof SaperError ? error.code : undefined,
    });
  }
}

/** Runs jobs on this thread, for a front end that has nothing to do meanwhile. */
export const inlineJobs: JobRunner = {
  run: <Name extends JobName>(name: Name, input: unknown, onProgress?: OnProgress) => ({
    result: Promise.resolve().then(() => runJob({ name, input }, onProgress) as JobOutput<Name>),
    cancel() {},
  }),
};
