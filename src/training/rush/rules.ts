// What a Rush asks, how it is scored and timed, which runs are personal bests, and what is worth a second look.
import { NO_CELL, type Size } from "../../board/size.js";
import { utcDate } from "../../generator/daily-start.js";
import { randomFrom } from "../../generator/seed.js";
import { startOfWeek } from "../../history/queries/daily.js";
import { GRADES, type Pattern } from "../../solver/proofs/proof.js";
import { PATTERNS } from "../exercise.js";
import { fluentMs } from "../progress.js";
import { shuffled } from "../shuffle.js";
import type { RushAnswer, RushRun } from "./runs.js";

/** Every board of a run has this size, so that no cell moves between one exercise and the next. */
export const RUSH_BOARD: Size = { width: 7, height: 6 };

/** A few exercises take many times longer to make than most, so several are kept ready. */
export const EXERCISES_AHEAD = 8;

/** Where each grade from 1 to 4 begins, counting exercises from 0. */
const GRADE_STARTS = [0, 4, 15, 28];

export const RUSH_MS = 180_000;
export const PENALTY_MS = 10_000;
/** Each time that this many more are right in a row, the clock gains. */
export const BONUS_EVERY = 5;
/** What it gains the first time, the second, and from then on. */
const BONUSES_MS = [3000, 4000, 5000];
/** Without a limit, a quick enough player would never run out of time. */
const MAX_BONUS_MS = 60_000;

/** The patterns of a grade come in rounds, each in a fresh order, so that all come equally often. */
export function patternAt(seed: string, index: number): Pattern {
  const grade = GRADE_STARTS.findLastIndex((start) => start <= index) + 1;
  // The answer to `full` is a flag, and every answer in a Rush is a safe cell.
  const patterns = PATTERNS.filter((pattern) => GRADES[pattern] === grade && pattern !== "full");
  const place = index - GRADE_STARTS[grade - 1];
  const round = Math.floor(place / patterns.length);
  return shuffled(patterns, randomFrom(`rush/${seed}/grade ${grade}/${round}`))[place % patterns.length];
}

export interface RushTally {
  readonly right: number;
  readonly wrong: number;
  /** Right answers since the last wrong one. */
  readonly inARow: number;
  readonly mostInARow: number;
  /** When the run ends, as time since its first answer. */
  readonly endsAtMs: number;
  /** What the last answer added to the clock, or took from it. */
  readonly lastChangeMs: number;
  /** What the next bonus will add. It is 0 once all the time that can be won has been. */
  readonly nextBonusMs: number;
}

export function tallyOf(answers: readonly RushAnswer[]): RushTally {
  const tally = {
    right: 0,
    wrong: 0,
    inARow: 0,
    mostInARow: 0,
    endsAtMs: RUSH_MS,
    lastChangeMs: 0,
    nextBonusMs: bonusAfter(0),
  };
  let gainedMs = 0;
  for (const { cell, isRight, elapsedMs } of answers) {
    if (cell === NO_CELL) return { ...tally, endsAtMs: elapsedMs, lastChangeMs: 0 };
    if (isRight) {
      tally.right++;
      tally.inARow++;
      tally.mostInARow = Math.max(tally.mostInARow, tally.inARow);
      tally.lastChangeMs = tally.inARow % BONUS_EVERY === 0 ? tally.nextBonusMs : 0;
      gainedMs += tally.lastChangeMs;
    } else {
      tally.wrong++;
      tally.inARow = 0;
      tally.lastChangeMs = -PENALTY_MS;
    }
    tally.endsAtMs += tally.lastChangeMs;
    tally.nextBonusMs = Math.min(bonusAfter(tally.inARow), MAX_BONUS_MS - gainedMs);
  }
  return tally;
}

/** The bonus that comes next, when this many in a row have been right. */
function bonusAfter(inARow: number): number {
  const alreadyWon = Math.floor(inARow / BONUS_EVERY);
  return BONUSES_MS[Math.min(alreadyWon, BONUSES_MS.length - 1)];
}

/** The runs that can be personal bests: those on a fresh seed, and the first try at a day's, on that day. */
export function countedRuns(oldestFirst: readonly RushRun[]): RushRun[] {
  const seen = new Set<string>();
  return oldestFirst.filter(({ seed, isSeedGiven, startedAt }) => {
    const isFirstTry = !seen.has(seed);
    seen.add(seed);
    return !isSeedGiven || (isFirstTry && seed === utcDate(startedAt));
  });
}

/** From the longest to the shortest. Days are in UTC, as the daily boards' are, and weeks begin on Monday. */
export const BEST_PERIODS = ["allTime", "week", "day"] as const;

export type BestPeriod = (typeof BEST_PERIODS)[number];

/** The highest score of these runs in each period that holds `date`, where there is one. */
export function bestScores(runs: readonly RushRun[], date: string): Partial<Record<BestPeriod, number>> {
  const bests: Partial<Record<BestPeriod, number>> = {};
  for (const { startedAt, answers } of runs) {
    const day = utcDate(startedAt);
    const isIn = { allTime: true, week: startOfWeek(day) === startOfWeek(date), day: day === date };
    const score = tallyOf(answers).right;
    for (const period of BEST_PERIODS) if (isIn[period]) bests[period] = Math.max(bests[period] ?? 0, score);
  }
  return bests;
}

/** An answer that was wrong or slow, or the board that the player was stuck on at the end, which has no cell. */
export interface Stumble extends RushAnswer {
  /** Its place in the run, from 0. */
  readonly index: number;
  readonly timeMs: number;
}

/** For a run that is over. */
export function stumblesOf({ seed, answers }: RushRun): Stumble[] {
  const given = answers.filter(({ cell }) => cell !== NO_CELL);
  const unanswered = {
    pattern: patternAt(seed, given.length),
    cell: NO_CELL,
    isRight: false,
    elapsedMs: tallyOf(answers).endsAtMs,
  };
  const timed = [...given, unanswered].map((answer, index) => {
    const timeMs = answer.elapsedMs - (given[index - 1]?.elapsedMs ?? 0);
    return { ...answer, index, timeMs };
  });
  return timed.filter((each) => isMiss(each) || each.timeMs > fluentMs(each.pattern));
}

export function isMiss({ cell, isRight }: RushAnswer): boolean {
  return cell !== NO_CELL && !isRight;
}

/** The pattern whose stumbles took the most off the clock. */
export function weakestPattern(stumbles: readonly Stumble[]): Pattern | undefined {
  const costs = new Map<Pattern, number>();
  for (const stumble of stumbles) {
    const { pattern, timeMs } = stumble;
    const cost = isMiss(stumble) ? timeMs + PENALTY_MS : timeMs - fluentMs(pattern);
    costs.set(pattern, (costs.get(pattern) ?? 0) + cost);
  }
  return [...costs].sort((a, b) => b[1] - a[1]).at(0)?.[0];
}
