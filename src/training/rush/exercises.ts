// The exercises of a Rush. A seed gives everyone the same ones, in the same order.
import type { Pattern } from "../../solver/proofs/proof.js";
import { coveredCells, type Exercise } from "../exercise.js";
import { makeExercise } from "../make-exercise.js";
import { patternAt, RUSH_BOARD } from "./rules.js";

/** An exercise is good enough if a blind tap is right no more often than this. */
const MAX_LUCK = 0.25;
/** Some patterns nearly always prove many cells, so after this many exercises the best is taken. */
const MAX_CANDIDATES = 4;

export interface RushExerciseRequest {
  readonly seed: string;
  /** Its place in the run, from 0. */
  readonly index: number;
}

export function rushExercise({ seed, index }: RushExerciseRequest): Exercise & { readonly topic: Pattern } {
  const topic = patternAt(seed, index);
  const make = (attempt: number) =>
    makeExercise({ topic, seed: `rush/${seed}/${index}/${attempt}`, size: RUSH_BOARD });
  let best = make(0);
  for (let attempt = 1; attempt < MAX_CANDIDATES && luckOf(best) > MAX_LUCK; attempt++) {
    const candidate = make(attempt);
    if (luckOf(candidate) < luckOf(best)) best = candidate;
  }
  return { ...best, topic };
}

/** The chance that a covered cell without a flag, picked at random, is a right answer. */
function luckOf({ position, flags, safe }: Exercise): number {
  return safe.length / (coveredCells(position).length - flags.length);
}
