// What to practise next.
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { randomFrom } from "../generator/seed.js";
import type { Topic } from "./exercise.js";
import { type TopicProgress, weakness } from "./progress.js";
import type { Schedule } from "./schedule.js";
import { shuffled } from "./shuffle.js";

/** Each run of this many holds: what is due, then something new, one "I must guess", and the weakest. */
export const ROUND = 10;
const EACH = 2;
const NEW_A_ROUND = 2;

interface Standing {
  readonly schedule: Schedule;
  readonly progress: readonly TopicProgress[];
  /** The patterns that were missed in games, the most missed first. */
  readonly missed: readonly string[];
}

/** The topics of a mixed drill, without end. `isOnGuessing` makes half of them "I must guess". */
export function* mixedTopics(
  { schedule, progress, missed }: Standing,
  seed: string,
  isOnGuessing: boolean,
): Generator<Topic, never> {
  const random = randomFrom(seed);
  const patterns = progress.filter(({ topic }) => topic !== "guess");
  const rank = (topic: Topic) => (missed.includes(topic) ? missed.indexOf(topic) : missed.length);
  const untried = patterns.flatMap(({ topic, answered }) => (answered > 0 ? [] : topic));
  untried.sort((a, b) => rank(a) - rank(b));
  const due = schedule.topics.flatMap(({ topic, inDays }) => (inDays <= 0 && topic !== "guess" ? topic : []));
  // A topic has more tickets the weaker it is.
  const tickets = patterns.flatMap((each) =>
    each.recent ? Array<Topic>(1 + Math.round(4 * weakness(each))).fill(each.topic) : [],
  );
  for (;;) {
    const room = Math.floor((ROUND - 1) / EACH);
    const chosen = due.splice(0, room);
    const fresh = untried.splice(0, Math.min(room - chosen.length, tickets.length > 0 ? NEW_A_ROUND : room));
    tickets.push(...fresh, ...fresh, ...fresh);
    const round: Topic[] = [...chosen, ...fresh].flatMap((topic) => Array<Topic>(EACH).fill(topic));
    while (round.length < ROUND - 1) round.push(tickets[uniformInt(random, 0, tickets.length - 1)]);
    yield* shuffled<Topic>(
      [...round, ...Array<Topic>(isOnGuessing ? round.length : 1).fill("guess")],
      random,
    );
  }
}
