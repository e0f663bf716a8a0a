/** Far more than a position from play needs, and about a second's work. */
export const DEFAULT_STEPS = 60_000_000;

/** Work that may still be done. It is counted in steps, so that an answer is the same on any machine. */
export class Budget {
  left: number;

  constructor(steps: number) {
    this.left = steps;
  }

  /** Takes the steps if they are there. */
  spend(steps: number): boolean {
    if (steps > this.left) return false;
    this.left -= steps;
    return true;
  }

  /**
   * Runs `work` with at most `steps` of this budget, so that a search that fails does not use up all of it.
   */
  lend<T>(steps: number, work: (part: Budget) => T): T {
    const kept = Math.max(this.left - steps, 0);
    this.left -= kept;
    const result = work(this);
    this.left += kept;
    return result;
  }
}

/** Why there is no answer: no layout fits, or the budget ran out first. */
export type Failure = "impossible" | "over-budget";
