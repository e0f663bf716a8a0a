import type { Moment, Topic } from "../../training/exercise.js";

/** What to practise. With nothing chosen, it is a mix of what is due and what is weakest. */
export interface DrillChoice {
  readonly topic?: Topic;
  /** Only the player's own mistakes. */
  readonly mistakes?: boolean;
  /** This mistake first, and then its pattern. */
  readonly moment?: Moment;
  /** How many exercises make a round. */
  readonly count?: number;
  readonly seed?: string;
}
