import { clamp } from "../base/clamp.js";
import { GRADES, type Pattern } from "../solver/proofs/proof.js";
import { fitPace, type PaceSample } from "./pace.js";

/** The part of a pause beyond this is a break, not thought. */
const MAX_PAUSE_MS = 30_000;
const FEWEST_PLAIN_STEPS = 8;
const MAX_SLOW_MOMENTS = 3;
/** A slow moment takes this much longer than expected, and at least this many usual pauses longer. */
const SLOW_MS = 500;
const SLOW_PAUSES = 2;

export interface TimedStep extends PaceSample {
  /** Its place among the replay's moves. */
  readonly index: number;
  /** The hardest step that proves it. Null for a guess, and for taking a flag off. */
  readonly pattern: Pattern | null;
  /** Whether a click that changed nothing came during its pause. */
  readonly followsIdleClick: boolean;
}

export interface PatternTime {
  readonly pattern: Pattern;
  readonly count: number;
  /** For all its occurrences, beyond moving. A player who saw it coming can make it negative. */
  readonly extraMs: number;
}

/** A safe move that took much longer than its distance explains. */
export interface SlowMoment {
  readonly index: number;
  readonly pattern: Pattern;
  readonly extraMs: number;
}

/** Where a game's time went. With the patterns that cost time, the parts add up to the whole. */
export interface TimeSpent {
  /** False if the game has too few plain moves, or no real times, so that only `movingMs` is filled in. */
  readonly isMeasured: boolean;
  /** Getting to each cell, and reading single clues. */
  readonly movingMs: number;
  /** Those that take more than one clue, costliest first. */
  readonly patterns: readonly PatternTime[];
  readonly guessesMs: number;
  readonly wastedMs: number;
  /** The far ends of very long pauses, and any time after the last move that changed the board. */
  readonly breaksMs: number;
  /** The slowest few, in the order of play. */
  readonly slowMoments: readonly SlowMoment[];
}

type MeasuredStep = TimedStep & { readonly extraMs: number };

/** `steps` are the moves after the first opening that changed the board. `wasted` holds moves' places. */
export function timeSpent(
  steps: readonly TimedStep[],
  wasted: ReadonlySet<number>,
  totalMs: number,
): TimeSpent {
  const capped = steps.map((step) => ({ ...step, pauseMs: Math.min(step.pauseMs, MAX_PAUSE_MS) }));
  const plain = capped.filter(isPlain);
  const usualMs = sum(plain, "pauseMs") / plain.length;
  if (plain.length < FEWEST_PLAIN_STEPS || usualMs === 0) {
    const none = { patterns: [], guessesMs: 0, wastedMs: 0, breaksMs: 0, slowMoments: [] };
    return { isMeasured: false, movingMs: totalMs, ...none };
  }
  const expectedMs = fitPace(plain);
  const measured = capped.map((step) => ({ ...step, extraMs: step.pauseMs - expectedMs(step) }));
  const { patterns, moments } = chargePatterns(measured);

  const guesses = measured.filter(({ pattern }) => pattern === null);
  const unusedFlags = measured.filter(({ index }) => wasted.has(index));
  const wastedMs = sum(unusedFlags, "pauseMs") - sum(unusedFlags, "extraMs") + idleClicksMs(measured);
  const playedMs = sum(capped, "pauseMs");
  // A noisy fit must not explain more time than there was.
  let leftMs = patterns.reduce((left, { extraMs }) => left - Math.max(extraMs, 0), playedMs);
  const take = (ms: number) => {
    const taken = Math.round(clamp(ms, 0, leftMs));
    leftMs -= taken;
    return taken;
  };
  return {
    isMeasured: true,
    patterns,
    guessesMs: take(sum(guesses, "extraMs")),
    wastedMs: take(wastedMs),
    movingMs: take(leftMs),
    breaksMs: totalMs - playedMs,
    slowMoments: moments
      .filter(({ extraMs }) => extraMs >= Math.max(SLOW_MS, SLOW_PAUSES * usualMs))
      .sort((a, b) => b.extraMs - a.extraMs)
      .slice(0, MAX_SLOW_MOMENTS)
      .sort((a, b) => a.index - b.index),
  };
}

/**
 * A player who flags sees a pattern, flags its mines and then opens its safe cells, so the thought comes
 * before the first flag. Such flags count with the opening that follows them, as one occurrence.
 */
function chargePatterns(steps: readonly MeasuredStep[]) {
  const byPattern = new Map<Pattern, PatternTime>();
  const charge = (pattern: Pattern, addedMs: number) => {
    const { count = 0, extraMs = 0 } = byPattern.get(pattern) ?? {};
    byPattern.set(pattern, { pattern, count: count + 1, extraMs: extraMs + Math.round(addedMs) });
  };
  const moments: SlowMoment[] = [];
  let flags: MeasuredStep[] = [];
  for (const step of steps) {
    if (step.action === "flag") {
      flags.push(step);
      continue;
    }
    const hard = [...flags, step].filter(isHard);
    const pattern = hard.at(-1)?.pattern;
    if (pattern) charge(pattern, sum(hard, "extraMs"));
    if (step.pattern) {
      const leadingUp = isHard(step) ? flags : flags.filter(isPlain);
      const extraMs = Math.round(sum(leadingUp, "extraMs") + step.extraMs);
      moments.push({ index: step.index, pattern: step.pattern, extraMs });
    }
    flags = [];
  }
  return { patterns: [...byPattern.values()].sort((a, b) => b.extraMs - a.extraMs), moments };
}

/** A click that changes nothing is often made on the way, so it costs only what it adds to a plain move. */
function idleClicksMs(steps: readonly MeasuredStep[]): number {
  const plain = steps.filter(isPlain);
  const delayed = plain.filter((step) => step.followsIdleClick);
  const direct = plain.filter((step) => !step.followsIdleClick);
  const directMs = sum(direct, "extraMs") / Math.max(direct.length, 1);
  return Math.max(sum(delayed, "extraMs") - directMs * delayed.length, 0);
}

function isPlain({ pattern }: TimedStep): boolean {
  return pattern !== null && GRADES[pattern] === 1;
}

function isHard({ pattern }: TimedStep): boolean {
  return pattern !== null && GRADES[pattern] > 1;
}

function sum<Field extends string>(items: readonly Record<Field, number>[], field: Field): number {
  return items.reduce((total, item) => total + item[field], 0);
}
