import type { Moment, Topic } from "./exercise.js";

/** One answer to one exercise. */
export interface LoggedAnswer {
  /** Milliseconds since 1970. */
  readonly at: number;
  readonly topic: Topic;
  readonly isRight: boolean;
  readonly timeMs: number;
  readonly mistake?: Moment;
}
