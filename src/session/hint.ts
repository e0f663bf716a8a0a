import type { Position } from "../board/position.js";
import type { Advice } from "../jobs/advice.js";

/** Advice given a step at a time: whether a safe move exists, then where, then each step of why. */
export interface Hint {
  readonly position: Position;
  readonly advice: Advice;
  /** Counted from 0. */
  readonly step: number;
}

export const WHETHER = 0;
export const WHERE = 1;
export const WHY = 2;

export function stepCount({ advice }: Hint): number {
  return advice.kind === "safe" ? WHY + advice.steps.length : 1;
}

/** After its last step a hint goes back to the first of its reasons. */
export function nextStep(hint: Hint): Hint {
  if (hint.step + 1 < stepCount(hint)) return { ...hint, step: hint.step + 1 };
  return { ...hint, step: Math.min(hint.step, WHY) };
}
