import { median } from "../base/median.js";
import { GRADES } from "../solver/proofs/proof.js";
import { TOPICS, type Topic } from "./exercise.js";
import type { LoggedAnswer } from "./log.js";

/** How many answers make the recent figures, and the earlier ones that they are compared with. */
const WINDOW = 20;
const MIN_COMPARED = 5;
/** By grade: the time within which a pattern is seen and not worked out. A judgement, not a measurement. */
const FLUENT_MS = [4000, 6000, 10_000, 20_000];

export interface AnswerCounts {
  readonly count: number;
  readonly shareRight: number;
  /** Of the right answers, if there are any. */
  readonly medianMs?: number;
}

export interface TopicProgress {
  readonly topic: Topic;
  readonly answered: number;
  readonly recent?: AnswerCounts;
  /** The answers before those, once there are enough to compare. */
  readonly before?: AnswerCounts;
}

export function progressOf(answers: readonly LoggedAnswer[]): TopicProgress[] {
  const inOrder = answers.toSorted((a, b) => a.at - b.at);
  return TOPICS.map((topic) => {
    const own = inOrder.filter((answer) => answer.topic === topic);
    const answered = own.length;
    if (answered < 2 * MIN_COMPARED)
      return { topic, answered, recent: answered > 0 ? tally(own) : undefined };
    const size = Math.min(WINDOW, Math.floor(answered / 2));
    return { topic, answered, recent: tally(own.slice(-size)), before: tally(own.slice(-2 * size, -size)) };
  });
}

export function tally(answers: readonly LoggedAnswer[]): AnswerCounts {
  const times = answers.flatMap(({ isRight, timeMs }) => (isRight ? timeMs : []));
  return {
    count: answers.length,
    shareRight: times.length / answers.length,
    medianMs: times.length > 0 ? median(times) : undefined,
  };
}

export function fluentMs(topic: Topic): number {
  return FLUENT_MS[(topic === "guess" ? FLUENT_MS.length : GRADES[topic]) - 1];
}

/** How much a topic needs practice: near 0 if it is always right and quick, and up to 6. */
export function weakness({ topic, recent }: TopicProgress): number {
  if (!recent) return 0;
  const slowness = Math.min((recent.medianMs ?? Number.POSITIVE_INFINITY) / fluentMs(topic), 2);
  return 4 * (1 - recent.shareRight) + slowness;
}
