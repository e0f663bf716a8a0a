import type { JobOutput } from "../../jobs/jobs.js";
import type { JobRunner } from "../../jobs/runner.js";
import { JobSlot } from "../../jobs/slot.js";
import { EXERCISES_AHEAD } from "../../training/rush/rules.js";

export type RushExercise = JobOutput<"rushExercise">;

/** Makes one seed's exercises before the player gets to them. They are made one at a time, on one thread. */
export class ExerciseSupply {
  readonly seed: string;
  private readonly making: JobSlot;
  private readonly made = new Map<number, RushExercise>();
  private readonly asked = new Map<number, Promise<RushExercise | undefined>>();
  private queue: Promise<unknown> = Promise.resolve();
  private isStopped = false;

  constructor(jobs: JobRunner, seed: string) {
    this.making = new JobSlot(jobs);
    this.seed = seed;
  }

  /** Undefined if it has not been made yet. */
  peek(index: number): RushExercise | undefined {
    return this.made.get(index);
  }

  /** Whether it has been made or is on its way. One that has failed is neither. */
  isAskedFor(index: number): boolean {
    return this.asked.has(index);
  }

  /** Gives this exercise, and goes on to make those that follow it. */
  prepareFrom(index: number): Promise<RushExercise | undefined> {
    const wanted = this.get(index);
    for (let later = 1; later <= EXERCISES_AHEAD; later++) void this.get(index + later);
    return wanted;
  }

  get(index: number): Promise<RushExercise | undefined> {
    const earlier = this.asked.get(index);
    if (earlier) return earlier;
    const onItsWay = this.queue.then(async () => {
      if (this.isStopped) return undefined;
      const exercise = await this.making.run("rushExercise", { seed: this.seed, index });
      if (exercise) this.made.set(index, exercise);
      return exercise;
    });
    this.asked.set(index, onItsWay);
    // One that failed is tried again when the player gets to it, and only then is a failure told.
    this.queue = onItsWay.catch(() => this.asked.delete(index));
    return onItsWay;
  }

  /** For when the run is left. The exercises that are not made yet never will be, and give undefined. */
  stop(): void {
    this.isStopped = true;
    this.making.cancel();
  }
}
