// Which exercises a drill gives, and in what order.
import { isGuest } from "../../history/record.js";
import type { DamageListener, Store } from "../../history/storage/store.js";
import type { JobSlot } from "../../jobs/slot.js";
import type { Findings } from "../../review/verdict.js";
import {
  type Exercise,
  MAX_MISTAKES_A_GAME,
  type Moment,
  PATTERNS,
  type Topic,
} from "../../training/exercise.js";
import { ANSWERS, type LoggedAnswer } from "../../training/log.js";
import type { MistakeExercises, WhyNoExercise } from "../../training/mistakes.js";
import { mixedTopics } from "../../training/plan.js";
import { progressOf, type TopicProgress } from "../../training/progress.js";
import { type Schedule, scheduleOf } from "../../training/schedule.js";
import type { DrillChoice } from "../screens.js";

/** In a mixed drill, one exercise in this many is an own mistake, while there are any. */
const MISTAKE_EVERY = 3;
/** What was missed in this many of the last games comes first among the patterns not yet practised. */
const RECENT_GAMES = 100;

export interface Sources {
  readonly store: Store;
  readonly jobs: JobSlot;
  /** Milliseconds since 1970. */
  readonly now: number;
}

/** All that is stored of a player's learning, and what follows from it. */
export interface Standing {
  readonly answers: readonly LoggedAnswer[];
  readonly schedule: Schedule;
  readonly progress: readonly TopicProgress[];
  /** The player's own games, the newest first, with what their reviews found. */
  readonly games: ReadonlyMap<string, Findings | undefined>;
}

export async function readStanding({ store, now }: Sources, onDamage?: DamageListener): Promise<Standing> {
  const [logged, listing, findings] = await Promise.all([
    store.all(ANSWERS, onDamage),
    store.list(),
    store.findings(),
  ]);
  const answers = [...logged.values()];
  // A game with no 3BV has only its time, and no moves.
  const own = listing.games
    .filter((game) => !isGuest(game) && game.bbbv !== undefined)
    .sort((a, b) => b.startedAt - a.startedAt);
  const games = new Map(own.map(({ id }) => [id, findings.get(id)]));
  const { topics, mistakes } = scheduleOf(answers, now);
  const schedule = { topics, mistakes: mistakes.filter(({ game }) => games.has(game)) };
  return { answers, schedule, progress: progressOf(answers), games };
}

/** Why a drill cannot start from the move that it was asked for. `gone` is a game that is not stored. */
export type WhyNotOwnPosition = WhyNoExercise | "gone";

interface PlanOptions {
  /** How many of the drill's exercises were given before a reload or a failure. It goes on after those. */
  readonly given?: number;
  /** Of the exercise that was on show before a reload. The plan is made anew, and may begin with another. */
  readonly firstTopic?: Topic;
  onNoOwnPosition?(why: WhyNotOwnPosition): void;
}

/** A drill's exercises. They end only when the player's own mistakes run out, or the jobs are cancelled. */
export async function* exercisesFor(
  choice: DrillChoice,
  seed: string,
  sources: Sources,
  { given = 0, firstTopic, onNoOwnPosition }: PlanOptions = {},
): AsyncGenerator<Exercise> {
  let { topic } = choice;
  let place = given;
  if (choice.moment && given === 0) {
    // It is not turned, so that the player knows it again.
    const found = await findMistakes(choice.moment, undefined, sources);
    if (!found) onNoOwnPosition?.("gone");
    else if (found.whyNone) onNoOwnPosition?.(found.whyNone);
    for (const exercise of found?.exercises ?? []) {
      topic ??= exercise.topic;
      place++;
      yield exercise;
    }
  }
  if (choice.mistakes) {
    for await (const exercise of ownMistakes(await readStanding(sources), seed, sources, true)) {
      if (topic === undefined || topic === exercise.topic) yield exercise;
    }
    return;
  }

  let nextTopic: () => Topic;
  let mistakes: AsyncGenerator<Exercise, undefined> | undefined;
  if (topic && topic !== "guess") {
    const pattern = topic;
    nextTopic = () => pattern;
  } else {
    const standing = choice.isShared ? newcomer(sources.now) : await readStanding(sources);
    const topics = mixedTopics({ ...standing, missed: mostMissed(standing) }, seed, topic === "guess");
    nextTopic = () => topics.next().value;
    if (!topic) mistakes = ownMistakes(standing, seed, sources, false);
    // A shared plan always starts from its beginning. The player's own already leaves out what they have done.
    if (choice.isShared) for (let skipped = 0; skipped < given; skipped++) nextTopic();
  }
  for (; ; place++) {
    const kept = place === given ? firstTopic : undefined;
    const mistake = !kept && place % MISTAKE_EVERY === 0 ? (await mistakes?.next())?.value : undefined;
    // The plan moves on past a kept exercise too.
    const make = (planned: Topic) =>
      sources.jobs.run("exercise", { topic: kept ?? planned, seed: `${seed}/${place + 1}` });
    const exercise = mistake ?? (await make(nextTopic()));
    if (!exercise) return;
    yield exercise;
  }
}

/** Someone who has learned nothing yet. A shared drill is planned for them, so that it is the same for everyone. */
function newcomer(now: number): Standing {
  return { answers: [], schedule: scheduleOf([], now), progress: progressOf([]), games: new Map() };
}

/** Those that are due, then those not yet practised from the newest game back, and then, if asked, the rest. */
export async function* ownMistakes(
  { schedule, games }: Standing,
  seed: string,
  sources: Sources,
  includesEarly: boolean,
): AsyncGenerator<Exercise, undefined> {
  const unlearned = schedule.mistakes.filter(({ isLearned }) => !isLearned);
  for (const moment of unlearned.filter(({ inDays }) => inDays <= 0)) yield* await cut(moment, seed, sources);
  for (const [game, findings] of games) {
    const tried = schedule.mistakes.flatMap((each) => (each.game === game ? each.move : []));
    if (findings && tried.length >= Math.min(findings.missed.length, MAX_MISTAKES_A_GAME)) continue;
    const exercises = await cut({ game }, seed, sources);
    yield* exercises.filter(({ mistake }) => mistake && !tried.includes(mistake.move));
  }
  if (!includesEarly) return;
  for (const moment of unlearned.filter(({ inDays }) => inDays > 0)) yield* await cut(moment, seed, sources);
}

/** A whole game, or one move of it. */
type Stretch = Pick<Moment, "game"> & Partial<Moment>;

async function cut(stretch: Stretch, seed: string, sources: Sources): Promise<Exercise[]> {
  return (await findMistakes(stretch, seed, sources))?.exercises ?? [];
}

/** Undefined if the game's moves are not stored, or the job is cancelled. */
async function findMistakes(
  { game, move }: Stretch,
  seed: string | undefined,
  { store, jobs }: Sources,
): Promise<MistakeExercises | undefined> {
  const replay = (await store.load(game))?.replay;
  return replay && jobs.run("mistakes", { game, move, replay, seed });
}

function mostMissed({ games }: Standing): Topic[] {
  const missed = [...games.values()].slice(0, RECENT_GAMES).flatMap((findings) => findings?.missed ?? []);
  const times = (topic: Topic) => missed.filter((each) => each === topic).length;
  return PATTERNS.filter((topic) => times(topic) > 0).sort((a, b) => times(b) - times(a));
}
