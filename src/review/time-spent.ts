import { clamp } from "../base/clamp.js";
import { median } from "../base/median.js";
import type { CellIndex } from "../board/size.js";
import { GRADES, type Pattern } from "../solver/proofs/proof.js";
import { fitPace, fitStraightPace, type Pace, type PaceSample } from "./pace.js";
import {
  type Habit,
  LONGEST_NEAR_MOVE,
  LONGEST_SHORT_STEP,
  TIME_PARTS,
  type TimePartName,
} from "./time-parts.js";

/** The part of a pause beyond this is a break, not thought. */
const MAX_PAUSE_MS = 30_000;
const FEWEST_PLAIN_STEPS = 8;
const MAX_SLOW_MOMENTS = 3;
/** A slow moment takes this much longer than expected, and at least this many usual pauses longer. */
const SLOW_MS = 500;
const SLOW_PAUSES = 2;
/** An easy move that took this many times the median had thought in it, and does not show the usual pace. */
const THOUGHTFUL_PAUSES = 6;

/** A move after the first opening that changed the board. */
export interface TimedStep extends PaceSample {
  /** Its place among the replay's moves. */
  readonly index: number;
  /** The hardest step that proves it. Null for a guess, and for taking a flag off. */
  readonly pattern: Pattern | null;
  readonly isGuess: boolean;
  /** For each click that changed nothing during its pause, the time since the click before. */
  readonly idleGapsMs: readonly number[];
  /** For a jump, the nearest easy move that it passed over, if there was one. */
  readonly leftBehind?: { readonly cell: CellIndex; readonly distance: number };
}

/** Some moves of one kind. */
export interface MoveTimes {
  readonly count: number;
  readonly ms: number;
  /** The place among the replay's moves of the one that took the longest. */
  readonly longest?: number;
}

export interface PatternTime {
  readonly pattern: Pattern;
  readonly count: number;
  /** For all its occurrences, beyond moving. A player who saw it coming can make it negative. */
  readonly extraMs: number;
}

/** A right move, which may be a flag, that took much longer than its distance explains. */
export interface SlowMoment {
  readonly index: number;
  readonly pattern: Pattern;
  readonly extraMs: number;
}

/** Where a game's time went. */
export interface TimeSpent {
  /** Their times add up to the game's. */
  readonly parts: Readonly<Record<TimePartName, MoveTimes>>;
  /** False if the game has too few easy moves to show its pace, or no real times. The rest is then empty. */
  readonly isMeasured: boolean;
  /** The time that each habit lost. That of slow jumps is negative for a player whose jumps are quick. */
  readonly habits: Readonly<Record<Habit, MoveTimes>>;
  /** The easy move that the costliest needless jump passed over. */
  readonly leftBehind?: CellIndex;
  /** Those that take more than one number, costliest first. */
  readonly patterns: readonly PatternTime[];
  /** The slowest few, in the order of play. */
  readonly slowMoments: readonly SlowMoment[];
}

interface TimedMove {
  readonly index: number;
  readonly ms: number;
}

/** `lastIdleClicks` is how many clicks changed nothing after the last of the steps. */
export function timeSpent(
  allSteps: readonly TimedStep[],
  lastIdleClicks: number,
  totalMs: number,
): TimeSpent {
  const steps = allSteps.map((step) => ({ ...step, pauseMs: Math.min(step.pauseMs, MAX_PAUSE_MS) }));
  const plain = steps.filter(isPlain);
  const meanPauseMs = plain.reduce((sum, { pauseMs }) => sum + pauseMs, 0) / plain.length;
  const isMeasured = plain.length >= FEWEST_PLAIN_STEPS && meanPauseMs > 0;
  const medianPauseMs = steps.length > 0 ? median(steps.map(({ pauseMs }) => pauseMs)) : 0;
  const usualPace = isMeasured ? fitUsualPace(plain) : () => medianPauseMs;

  // A click that changes nothing is often made on the way, so it costs only what it added to the move after
  // it. Time beyond a usual click's is thought, which belongs to that move.
  const idleMsOf = (step: TimedStep) => {
    const mostMs = step.idleGapsMs.reduce((sum, gapMs) => sum + Math.min(gapMs, medianPauseMs), 0);
    return Math.round(clamp(step.pauseMs - usualPace(step), 0, mostMs));
  };
  const delayed = steps.filter(({ idleGapsMs }) => idleGapsMs.length > 0);
  const idleClicks = {
    ...summed(delayed.map((step) => ({ index: step.index - 1, ms: idleMsOf(step) }))),
    count: delayed.reduce((count, { idleGapsMs }) => count + idleGapsMs.length, lastIdleClicks),
  };
  const withoutIdle = steps.map((step) => ({ ...step, pauseMs: step.pauseMs - idleMsOf(step) }));
  const breaksMs = steps.reduce((leftMs, { pauseMs }) => leftMs - pauseMs, totalMs);
  const longPauses = allSteps.filter(({ pauseMs }) => pauseMs > MAX_PAUSE_MS).length;
  const breaks = { count: Math.max(longPauses, Math.sign(breaksMs)), ms: breaksMs };
  const parts = { ...movesByPart(withoutIdle), "idle-clicks": idleClicks, breaks };

  if (!isMeasured) {
    const habits = { "idle-clicks": summed([]), "needless-jumps": summed([]), "slow-jumps": summed([]) };
    return { parts, isMeasured, habits, patterns: [], slowMoments: [] };
  }
  const habits = { "idle-clicks": idleClicks, ...jumpHabits(withoutIdle, usualPace) };
  return {
    parts,
    isMeasured,
    habits,
    leftBehind: steps.find(({ index }) => index === habits["needless-jumps"].longest)?.leftBehind?.cell,
    patterns: chargePatterns(steps, fitPace(plain)),
    slowMoments: slowestMoments(steps, usualPace),
  };
}

/** The pace of the easy moves that had no long thought in them, so that one such thought does not bend it. */
function fitUsualPace(plain: readonly TimedStep[]): Pace {
  const longestMs = THOUGHTFUL_PAUSES * median(plain.map(({ pauseMs }) => pauseMs));
  // A jump may take that long for its distance alone, so it is allowed more.
  const usual = plain.filter(
    ({ pauseMs, distance }) => pauseMs <= longestMs * Math.max(distance / LONGEST_NEAR_MOVE, 1),
  );
  const direct = usual.filter(({ idleGapsMs }) => idleGapsMs.length === 0);
  return fitPace(direct.length >= FEWEST_PLAIN_STEPS ? direct : usual);
}

function partOf(step: TimedStep): TimePartName {
  if (step.isGuess) return "guesses";
  if (isHard(step)) return "patterns";
  if (step.distance <= LONGEST_SHORT_STEP) return "short-steps";
  return step.distance <= LONGEST_NEAR_MOVE ? "longer-moves" : "jumps";
}

function movesByPart(steps: readonly TimedStep[]): Record<TimePartName, MoveTimes> {
  const timesOf = (part: TimePartName) =>
    summed(
      steps.filter((step) => partOf(step) === part).map(({ index, pauseMs }) => ({ index, ms: pauseMs })),
    );
  return Object.fromEntries(TIME_PARTS.map((part) => [part, timesOf(part)])) as Record<
    TimePartName,
    MoveTimes
  >;
}

/**
 * A needless jump costs what it took beyond the easy move that it left behind. Any other jump is slow by what
 * it took beyond the pace of the player's near moves, kept up over its whole distance. A hand speeds up on a
 * long way, so only time spent searching makes that positive.
 */
function jumpHabits(steps: readonly TimedStep[], usualPace: Pace) {
  const near = steps.filter((step) => isPlain(step) && step.distance <= LONGEST_NEAR_MOVE);
  const nearPace = near.length >= FEWEST_PLAIN_STEPS ? fitStraightPace(near) : undefined;
  const needless: TimedMove[] = [];
  const others: TimedMove[] = [];
  for (const step of steps) {
    if (partOf(step) !== "jumps") continue;
    const { index, pauseMs, leftBehind } = step;
    if (leftBehind) {
      needless.push({ index, ms: pauseMs - usualPace({ ...step, distance: leftBehind.distance }) });
    } else if (nearPace) others.push({ index, ms: pauseMs - nearPace(step) });
  }
  return { "needless-jumps": summed(needless), "slow-jumps": summed(others) };
}

/**
 * A player who flags sees a pattern, flags its mines and then opens its safe cells, so the thought comes
 * before the first flag. Such flags count with the opening that follows them, as one occurrence.
 */
function chargePatterns(steps: readonly TimedStep[], meanPace: Pace): PatternTime[] {
  const byPattern = new Map<Pattern, PatternTime>();
  let hardSinceOpening: TimedStep[] = [];
  for (const step of steps) {
    if (isHard(step)) hardSinceOpening.push(step);
    if (step.action === "flag") continue;
    const pattern = hardSinceOpening.at(-1)?.pattern;
    if (pattern) {
      const addedMs = hardSinceOpening.reduce((sum, hard) => sum + hard.pauseMs - meanPace(hard), 0);
      const { count = 0, extraMs = 0 } = byPattern.get(pattern) ?? {};
      byPattern.set(pattern, { pattern, count: count + 1, extraMs: extraMs + Math.round(addedMs) });
    }
    hardSinceOpening = [];
  }
  return [...byPattern.values()].sort((a, b) => b.extraMs - a.extraMs);
}

/** Each is the move that ended a pause, and never claims more time than that pause had. */
function slowestMoments(steps: readonly TimedStep[], usualPace: Pace): SlowMoment[] {
  const plain = steps.filter(isPlain);
  const usualMs = plain.reduce((sum, step) => sum + usualPace(step), 0) / plain.length;
  return steps
    .flatMap(({ pattern, ...step }) =>
      pattern ? { index: step.index, pattern, extraMs: Math.round(step.pauseMs - usualPace(step)) } : [],
    )
    .filter(({ extraMs }) => extraMs >= Math.max(SLOW_MS, SLOW_PAUSES * usualMs))
    .sort((a, b) => b.extraMs - a.extraMs)
    .slice(0, MAX_SLOW_MOMENTS)
    .sort((a, b) => a.index - b.index);
}

function summed(moves: readonly TimedMove[]): MoveTimes {
  let ms = 0;
  let longest: TimedMove | undefined;
  for (const move of moves) {
    ms += move.ms;
    if (!longest || move.ms > longest.ms) longest = move;
  }
  return { count: moves.length, ms: Math.round(ms), longest: longest?.index };
}

/** Whether single numbers prove it. */
function isPlain({ pattern }: TimedStep): boolean {
  return pattern !== null && GRADES[pattern] === 1;
}

function isHard({ pattern }: TimedStep): boolean {
  return pattern !== null && GRADES[pattern] > 1;
}
