// The exercises of a Rush. A seed gives everyone the same ones, in the same order.
import { randomFrom } from "../../generator/seed.js";
import { GRADES, type Pattern } from "../../solver/proofs/proof.js";
import { coveredCells, type Exercise, PATTERNS } from "../exercise.js";
import { makeExercise } from "../make-exercise.js";
import { shuffled } from "../shuffle.js";
import { RUSH_BOARD } from "./rules.js";

/** Where each grade from 1 to 4 begins, counting exercises from 0. */
const GRADE_STARTS = [0, 4, 15, 28];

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

/** The patterns of a grade come in rounds, each in a fresh order, so that all come equally often. */
function patternAt(seed: string, index: number): Pattern {
  const grade = GRADE_STARTS.findLastIndex((start) => start <= index) + 1;
  // The answer to `full` is a flag, and every answer in a Rush is a safe cell.
  const patterns = PATTERNS.filter((pattern) => GRADES[pattern] === grade && pattern !== "full");
  const place = index - GRADE_STARTS[grade - 1];
  const round = Math.floor(place / patterns.length);
  return shuffled(patterns, randomFrom(`rush/${seed}/grade ${grade}/${round}`))[place % patterns.length];
}

/** The chance that a covered cell without a flag, picked at random, is a right answer. */
function luckOf({ position, flags, safe }: Exercise): number {
  return safe.length / (coveredCells(position).length - flags.length);
}
