import { expect, it } from "vitest";
import { answerJob } from "../../src/jobs/jobs.js";
import { ThreadedJobs } from "../../src/jobs/runner.js";
import { positionOf } from "../support/boards.js";

/** Threads that answer only when the test lets them. */
function rig() {
  const threads = [];
  const jobs = new ThreadedJobs(() => {
    const thread = {
      ask: (request, listener) => Object.assign(thread, { answer: () => answerJob(request, listener) }),
      stop: () => Object.assign(thread, { isStopped: true }),
    };
    threads.push(thread);
    return thread;
  });
  return { threads, jobs };
}

it("cancels one job and leaves another running, whose thread is then used again", async () => {
  const { threads, jobs } = rig();
  const [first, second] = [1, 2].map(() => jobs.run("odds", positionOf(["1##"], 1)));
  first.cancel();
  for (const thread of threads) thread.answer();
  expect(await first.result).toBeUndefined();
  expect((await second.result).safe).toEqual([2]);
  jobs.run("odds", positionOf(["1##"], 1));
  expect(threads.map((thread) => thread.isStopped)).toEqual([true, undefined]);
});

it("brings a job's error back with its code, and uses its thread again", async () => {
  const { threads, jobs } = rig();
  const { result } = jobs.run("odds", positionOf(["3#"], 1));
  threads[0].answer();
  await expect(result).rejects.toMatchObject({ code: "impossible-position" });
  jobs.run("odds", positionOf(["1##"], 1));
  expect(threads).toHaveLength(1);
});
