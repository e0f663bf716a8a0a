import { setImmediate } from "node:timers/promises";
import { runJob } from "../../src/jobs/jobs.js";

/**
 * A job runner whose jobs stay in flight until the test ends them, in any order. Give it to `fakeApp` or
 * `fakeServices` as `jobs`. Each method resolves once the models have done all that follows from it.
 */
export function heldJobs() {
  const inFlight = [];

  function run(name, input, onProgress) {
    // A real thread gets a copy, so later changes to the input must not reach the job.
    const job = { name, input: structuredClone(input), onProgress };
    const result = new Promise((resolve, reject) => Object.assign(job, { resolve, reject }));
    inFlight.push(job);
    function cancel() {
      if (inFlight.includes(job)) inFlight.splice(inFlight.indexOf(job), 1);
      job.resolve(undefined);
    }
    return { result, cancel };
  }

  /** `which` is a job's name, for the oldest of that name, or its place in `names`. */
  async function end(which, outputOf) {
    await setImmediate();
    const at = typeof which === "number" ? which : inFlight.findIndex(({ name }) => name === which);
    if (!inFlight[at]) throw new Error(`no job ${which} is in flight`);
    const [job] = inFlight.splice(at, 1);
    try {
      job.resolve(outputOf(job));
    } catch (error) {
      job.reject(error);
    }
    await setImmediate();
  }

  const finish = (which = 0) => end(which, (job) => runJob(job, job.onProgress));

  return {
    run,
    finish,
    /** The names of the jobs in flight, the oldest first. */
    get names() {
      return inFlight.map(({ name }) => name);
    },
    fail: (which = 0, error = new Error("the thread died")) =>
      end(which, () => {
        throw error;
      }),
    /** Finishes the jobs in flight, and those that follow from them. */
    async finishAll() {
      await setImmediate();
      while (inFlight.length > 0) await finish();
    },
  };
}
