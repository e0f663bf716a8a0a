import type { JobInput, JobName, JobOutput } from "./jobs.js";
import type { JobRunner, Running } from "./runner.js";

/** A job's output, or undefined if the job was cancelled or replaced. */
type OutputIfWanted<Name extends JobName> = Promise<JobOutput<Name> | undefined>;

/**
 * Runs the jobs that a model needs for one purpose, such as its hint or its odds.
 *
 * A job that was cancelled or replaced gives undefined, even if it goes on to finish or to fail.
 * So a model may use any output that it gets, without asking whether it has come too late.
 */
export class JobSlot {
  /** How far the latest job has come, from 0 to 1, if it is one that tells. */
  progress = 0;
  private readonly jobs: JobRunner;
  private readonly onProgress: () => void;
  private readonly inFlight = new Set<Running<unknown>>();
  /** Stands for the latest request. A job that finds another here has been replaced or cancelled. */
  private request: object | undefined;
  /** How many jobs of the latest request have not ended yet. */
  private unfinished = 0;

  constructor(jobs: JobRunner, onProgress: () => void = () => {}) {
    this.jobs = jobs;
    this.onProgress = onProgress;
  }

  /** Whether an output that is still wanted is on its way. */
  get isBusy(): boolean {
    return this.unfinished > 0;
  }

  /** Cancels whatever is running here, and starts this job in its place. */
  run<Name extends JobName>(name: Name, input: JobInput<Name>): OutputIfWanted<Name> {
    this.cancel();
    return this.runBeside(name, input);
  }

  /**
   * Replaces whatever is running here, but lets it finish first. This is for jobs that are asked for at every
   * key or click: cancelling a job ends its thread, and starting a new thread costs more than the wait.
   */
  runNext<Name extends JobName>(name: Name, input: JobInput<Name>): OutputIfWanted<Name> {
    const earlier = [...this.inFlight].map((job) => job.result);
    this.forgetRequest();
    return this.start(name, input, earlier);
  }

  /** Starts this job and leaves the others running, for work that is spread over several threads. */
  runBeside<Name extends JobName>(name: Name, input: JobInput<Name>): OutputIfWanted<Name> {
    return this.start(name, input, []);
  }

  cancel(): void {
    this.forgetRequest();
    for (const job of this.inFlight) job.cancel();
    this.inFlight.clear();
  }

  private forgetRequest(): void {
    this.request = undefined;
    this.unfinished = 0;
    this.progress = 0;
  }

  private async start<Name extends JobName>(
    name: Name,
    input: JobInput<Name>,
    earlier: readonly Promise<unknown>[],
  ): OutputIfWanted<Name> {
    this.request ??= {};
    const { request } = this;
    const isWanted = () => this.request === request;
    this.unfinished++;
    let job: Running<JobOutput<Name>> | undefined;
    try {
      if (earlier.length > 0) await Promise.allSettled(earlier);
      if (!isWanted()) return undefined;
      job = this.jobs.run(name, input, (fraction) => {
        if (!isWanted()) return;
        this.progress = fraction;
        this.onProgress();
      });
      this.inFlight.add(job);
      const output = await job.result;
      return isWanted() ? output : undefined;
    } catch (error) {
      if (isWanted()) throw error;
      return undefined;
    } finally {
      if (job) this.inFlight.delete(job);
      if (isWanted()) this.unfinished--;
    }
  }
}
