// When each topic and each own mistake should come back. It is worked out afresh from the log of answers,
// so two logs merge by union. A day's answers count as one review of spaced repetition (FSRS).
import { createEmptyCard, fsrs, type Grade, Rating } from "ts-fsrs";
import type { Moment, Topic } from "./exercise.js";
import type { LoggedAnswer } from "./log.js";
import { fluentMs, tally } from "./progress.js";

const DAY_MS = 86_400_000;
/** A mistake that was right on this many days in a row does not come back. */
const DAYS_TO_LEARN = 3;

const scheduler = fsrs({ enable_short_term: false, maximum_interval: 180 });

interface Due {
  /** Days from today: 0 or less is due. */
  readonly inDays: number;
}

export interface Schedule {
  /** Those that have been practised, the most overdue first. */
  readonly topics: readonly (Due & { readonly topic: Topic })[];
  readonly mistakes: readonly (Due & Moment & { readonly isLearned: boolean })[];
}

export function scheduleOf(answers: readonly LoggedAnswer[], now: number): Schedule {
  const inOrder = answers.toSorted((a, b) => a.at - b.at);
  const soonestFirst = (a: Due, b: Due) => a.inDays - b.inDays;
  const topics = groups(inOrder, ({ topic }) => topic).map((ofTopic) => ({
    topic: ofTopic[0].topic,
    inDays: dueDay(days(ofTopic)) - localDay(now),
  }));
  const byMistake = groups(inOrder, ({ mistake }) => mistake && `${mistake.game} ${mistake.move}`);
  const mistakes = byMistake.flatMap((tries) => {
    // A second try on the same day only shows that the answer is remembered.
    const firsts = days(tries).map((day) => day.slice(0, 1));
    const streak = firsts.length - 1 - firsts.findLastIndex(([first]) => !first.isRight);
    const { mistake } = tries[0];
    return mistake
      ? { ...mistake, inDays: dueDay(firsts) - localDay(now), isLearned: streak >= DAYS_TO_LEARN }
      : [];
  });
  return { topics: topics.sort(soonestFirst), mistakes: mistakes.sort(soonestFirst) };
}

function dueDay(answersByDay: readonly LoggedAnswer[][]): number {
  const dateOf = ([{ at }]: LoggedAnswer[]) => new Date(localDay(at) * DAY_MS);
  let card = createEmptyCard(dateOf(answersByDay[0]));
  let interval = 0;
  for (const day of answersByDay) {
    const rating = ratingOf(day);
    card = scheduler.next(card, dateOf(day), rating).card;
    interval = rating === Rating.Again ? 1 : card.scheduled_days;
  }
  return localDay(answersByDay[answersByDay.length - 1][0].at) + interval;
}

/** Speed counts as well as being right. */
function ratingOf(day: readonly LoggedAnswer[]): Grade {
  const { shareRight, medianMs = Number.POSITIVE_INFINITY } = tally(day);
  const fluent = fluentMs(day[0].topic);
  if (shareRight < 2 / 3) return Rating.Again;
  if (shareRight < 0.9 || medianMs > fluent) return Rating.Hard;
  return day.length > 1 && medianMs < fluent / 2 ? Rating.Easy : Rating.Good;
}

function localDay(ms: number): number {
  return Math.floor((ms - new Date(ms).getTimezoneOffset() * 60_000) / DAY_MS);
}

function days(answers: readonly LoggedAnswer[]): LoggedAnswer[][] {
  return groups(answers, ({ at }) => localDay(at));
}

/** Answers with no key are left out. */
function groups(
  answers: readonly LoggedAnswer[],
  keyOf: (answer: LoggedAnswer) => unknown,
): LoggedAnswer[][] {
  const byKey = new Map<unknown, LoggedAnswer[]>();
  for (const answer of answers) {
    const key = keyOf(answer);
    if (key !== undefined && !byKey.get(key)?.push(answer)) byKey.set(key, [answer]);
  }
  return [...byKey.values()];
}
