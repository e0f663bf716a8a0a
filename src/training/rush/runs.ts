// What is kept of Rush. Each answer is a record of its own, written as it is given, so a kill loses
// nothing and two devices merge by union. A run, its score and its clock follow from its answers.

import { type CellIndex, NO_CELL } from "../../board/size.js";
import { LATEST_TIME_MS } from "../../history/record.js";
import type { Collection } from "../../history/storage/collection.js";
import { check, isOneOf, isText, isWhole } from "../../history/storage/collections.js";
import type { Pattern } from "../../solver/proofs/proof.js";
import { MAX_CROP_SIDE } from "../crop.js";
import { PATTERNS } from "../exercise.js";

export const MAX_SEED_LENGTH = 100;

export interface RushAnswer {
  readonly pattern: Pattern;
  /** The cell that was opened, or `NO_CELL` if the player ended the run here. */
  readonly cell: CellIndex;
  readonly isRight: boolean;
  /** The time since the run's first answer. */
  readonly elapsedMs: number;
}

export interface RushRun {
  readonly id: string;
  /** When the first answer was given, in milliseconds since 1970. */
  readonly startedAt: number;
  readonly seed: string;
  /** The seed came from a link, a flag or the date, so its exercises could have been seen before. */
  readonly isSeedGiven: boolean;
  readonly answers: readonly RushAnswer[];
}

/** An answer as it is stored, with all that is known of its run at the start. */
export type RushRecord = RushAnswer & Omit<RushRun, "id" | "answers">;

/** A record's key is its run's id and its place in the run, from 0. */
const KEY = /^([\w-]{1,64})\.(0|[1-9]\d{0,5})$/;

export const RUSH_ANSWERS: Collection<RushRecord> = {
  name: "rush",
  version: 1,
  keeps: "first",
  encode: ({ startedAt, seed, isSeedGiven, elapsedMs, pattern, cell, isRight }) => [
    startedAt,
    seed,
    isSeedGiven,
    elapsedMs,
    pattern,
    cell,
    isRight,
  ],
  decode([startedAt, seed, isSeedGiven, elapsedMs, pattern, cell, isRight, more], key) {
    check(KEY.test(key) && more === undefined);
    check(isWhole(startedAt, 0, LATEST_TIME_MS) && isWhole(elapsedMs, 0, LATEST_TIME_MS));
    check(isText(seed) && seed.length <= MAX_SEED_LENGTH && typeof isSeedGiven === "boolean");
    check(isOneOf(PATTERNS, pattern) && isWhole(cell, NO_CELL, MAX_CROP_SIDE ** 2));
    check(typeof isRight === "boolean");
    return { startedAt, seed, isSeedGiven, elapsedMs, pattern: pattern as Pattern, cell, isRight };
  },
};

/** A run's latest answer, ready to be stored. */
export function lastRecordOf({ id, answers, ...start }: RushRun): [key: string, record: RushRecord] {
  const index = answers.length - 1;
  return [`${id}.${index}`, { ...start, ...answers[index] }];
}

/** The runs that these records make, the oldest first. A run stops short at an answer that is missing. */
export function runsOf(records: ReadonlyMap<string, RushRecord>): RushRun[] {
  const runs: RushRun[] = [];
  for (const [key, { startedAt, seed, isSeedGiven }] of records) {
    const [id, index] = key.split(".");
    if (index !== "0") continue;
    const answers: RushAnswer[] = [];
    for (let record = records.get(key); record; record = records.get(`${id}.${answers.length}`)) {
      const { pattern, cell, isRight, elapsedMs } = record;
      answers.push({ pattern, cell, isRight, elapsedMs });
    }
    runs.push({ id, startedAt, seed, isSeedGiven, answers });
  }
  return runs.sort((a, b) => a.startedAt - b.startedAt);
}
