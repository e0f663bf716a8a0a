// What stands around the board during a Rush: the score, the clock, and how the last answer went.
import { type CellIndex, NO_CELL } from "../../board/size.js";
import type { Catalogues } from "../../i18n/en/all.js";
import { GRADES } from "../../solver/proofs/proof.js";
import { BONUS_EVERY, RUSH_MS } from "../../training/rush/rules.js";
import type { RushAttempt } from "./attempt.js";

/** The clock is shown as running out for this long. */
const HURRY_MS = 20_000;

type RushWords = Catalogues["rush"];

export interface RushGauges {
  readonly score: number;
  /** As `2:41`. */
  readonly clock: string;
  /** The share of three minutes that is left, at most 1. */
  readonly timeShare: number;
  readonly isHurried: boolean;
  readonly inARow: number;
  /** Two or more in a row have been right. */
  readonly isOnARoll: boolean;
  /** The steps to the next bonus, and whether each is lit. There are none once all the time has been won. */
  readonly steps: readonly boolean[];
  /** Goes under the steps. It says what they are for, until there is a run of right answers to count. */
  readonly stepsLabel: string;
  readonly grade: number;
}

/** How the last answer went, to be shown for a moment while the next board is already there. */
export interface RushFeedback {
  /** Counts the answers, so that a front end can tell a new one. */
  readonly number: number;
  readonly cell: CellIndex;
  readonly isRight: boolean;
  /** As `+3 s`, if it changed the clock. */
  readonly change?: string;
  readonly ageMs: number;
  /** All of that in words. */
  readonly text: string;
}

export function gaugesOf(words: RushWords, { tally, leftMs, exercise }: RushAttempt): RushGauges {
  const { right, inARow, nextBonusMs } = tally;
  const seconds = Math.ceil(leftMs / 1000);
  const isOnARoll = inARow > 1;
  const hasBonusLeft = nextBonusMs > 0;
  // The answer that wins a bonus leaves all the steps lit.
  const litSteps = inARow === 0 ? 0 : ((inARow - 1) % BONUS_EVERY) + 1;
  const promise = hasBonusLeft ? words.bonus(nextBonusMs / 1000, BONUS_EVERY) : "";
  return {
    score: right,
    clock: `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`,
    timeShare: Math.min(leftMs / RUSH_MS, 1),
    isHurried: leftMs <= HURRY_MS,
    inARow,
    isOnARoll,
    steps: hasBonusLeft ? Array.from({ length: BONUS_EVERY }, (_, step) => step < litSteps) : [],
    stepsLabel: isOnARoll ? words.inARow(inARow) : promise,
    grade: exercise ? GRADES[exercise.topic] : 1,
  };
}

export function feedbackOf(words: RushWords, attempt: RushAttempt): RushFeedback | undefined {
  const last = attempt.run?.answers.at(-1);
  if (!last || last.cell === NO_CELL) return undefined;
  const { lastChangeMs } = attempt.tally;
  const seconds = `${lastChangeMs > 0 ? "+" : ""}${lastChangeMs / 1000}`;
  const change = lastChangeMs === 0 ? undefined : words.seconds(seconds);
  const verdict = last.isRight ? words.right : words.wrong;
  const { cell, isRight, elapsedMs } = last;
  const text = change ? `${verdict} ${change}` : verdict;
  return { number: attempt.index, cell, isRight, change, ageMs: attempt.elapsedMs - elapsedMs, text };
}
