import { SaperError, TranslatedError } from "../base/error.js";
import type { JobInput, JobName, JobOutput, JobReply, JobRequest, OnProgress } from "./jobs.js";

export interface Running<Output> {
  /** Gives undefined if the job was cancelled. */
  readonly result: Promise<Output | undefined>;
  cancel(): void;
}

/** Does the work that may be slow, away from the screen's thread where there is a screen. */
export interface JobRunner {
  run<Name extends JobName>(
    name: Name,
    input: JobInput<Name>,
    onProgress?: OnProgress,
  ): Running<JobOutput<Name>>;
}

/** A worker that answers requests with `answerJob`, in Node or in a browser. */
export interface Thread {
  /** Sends a request. Its replies, and the thread's own death as a failure, go to `listener`. */
  ask(request: JobRequest, listener: (reply: JobReply) => void): void;
  stop(): void;
}

const USUAL_SPARES = 2;
/** Each thread has a heap of its own, so memory sets a limit on the cores that bulk work can use. */
export const MAX_BULK_THREADS = 8;

/** A thread for each running job, so that none waits for another and cancelling one stops only it. */
export class ThreadedJobs implements JobRunner {
  private readonly startThread: () => Thread;
  private readonly spares: Thread[] = [];
  private mostSpares = USUAL_SPARES;

  constructor(startThread: () => Thread) {
    this.startThread = startThread;
  }

  /** Starts a thread before it is needed, so that the first move does not wait for one. */
  warmUp(): void {
    if (this.spares.length === 0) this.spares.push(this.startThread());
  }

  /** For work that keeps this many jobs running: their threads are kept from one job to the next. */
  async withThreads<T>(count: number, work: () => Promise<T>): Promise<T> {
    this.mostSpares += count;
    try {
      return await work();
    } finally {
      this.mostSpares -= count;
      for (const thread of this.spares.splice(this.mostSpares)) thread.stop();
    }
  }

  run<Name extends JobName>(
    name: Name,
    input: JobInput<Name>,
    onProgress?: OnProgress,
  ): Running<JobOutput<Name>> {
    let thread: Thread | undefined = this.spares.pop() ?? this.startThread();
    // A fast player deals the next board while the last game is still being reviewed.
    if (name === "gameReport") this.warmUp();
    const release = (isReusable: boolean) => {
      if (thread && isReusable && this.spares.length < this.mostSpares) this.spares.push(thread);
      else thread?.stop();
      thread = undefined;
    };
    let cancel = () => {};
    const result = new Promise<JobOutput<Name> | undefined>((resolve, reject) => {
      cancel = () => {
        release(false);
        resolve(undefined);
      };
      thread?.ask({ name, input }, (reply) => {
        if (!thread) return;
        if (reply.kind === "progress") return onProgress?.(reply.fraction);
        // A job that refused its input has left its thread sound. Starting a new one for each of thousands of
        // bad files would take minutes.
        release(reply.kind === "done" || reply.code !== undefined);
        if (reply.kind === "done") resolve(reply.output as JobOutput<Name>);
        else reject(errorFrom(reply));
      });
    });
    return { result, cancel };
  }
}

/** Only plain data crosses threads, so the error is made again on this side, with the stack from the other. */
function errorFrom({ message, stack, code, translations }: Extract<JobReply, { kind: "failed" }>): Error {
  let error = new Error(message);
  if (code) error = translations ? new TranslatedError(code, translations) : new SaperError(code, message);
  if (stack) error.stack = stack;
  return error;
}
