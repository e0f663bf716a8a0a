// What is kept of learning. Records are only ever added, each under a key of its own, so that the logs of
// two devices merge by union.

import { WATCHED } from "../history/friends/watched.js";
import { ID_PATTERN, LATEST_TIME_MS } from "../history/record.js";
import type { Collection } from "../history/storage/collection.js";
import { check, isOneOf, isText, isWhole } from "../history/storage/collections.js";
import { firstTimes } from "../history/storage/first-times.js";
import { type Moment, TOPICS, type Topic } from "./exercise.js";
import { RUSH_ANSWERS } from "./rush/runs.js";

/** One answer to one exercise. */
export interface LoggedAnswer {
  /** Milliseconds since 1970. */
  readonly at: number;
  readonly topic: Topic;
  readonly isRight: boolean;
  readonly timeMs: number;
  readonly mistake?: Moment;
}

export const ANSWERS: Collection<LoggedAnswer> = {
  name: "answers",
  version: 1,
  keeps: "first",
  encode: ({ at, topic, isRight, timeMs, mistake }) =>
    mistake ? [at, topic, isRight, timeMs, mistake.game, mistake.move] : [at, topic, isRight, timeMs],
  decode([at, topic, isRight, timeMs, game, move, more]) {
    check(isWhole(at, 0, LATEST_TIME_MS) && isWhole(timeMs, 0, LATEST_TIME_MS));
    check(isOneOf(TOPICS, topic) && typeof isRight === "boolean" && more === undefined);
    const answer = { at, topic: topic as Topic, isRight, timeMs };
    if (game === undefined) return answer;
    check(isText(game) && ID_PATTERN.test(game) && isWhole(move, 0, Number.MAX_SAFE_INTEGER));
    return { ...answer, mistake: { game, move } };
  },
};

/** When each lesson was first finished, by its id. */
export const FINISHED_LESSONS: Collection<number> = firstTimes("lessons");

/** What an export can carry besides games. Without `WATCHED`, a board that was watched would be unseen on another device. */
export const TRAINING_COLLECTIONS: readonly Collection<unknown>[] = [
  ANSWERS,
  FINISHED_LESSONS,
  RUSH_ANSWERS,
  WATCHED,
];
