import { type GameSummary, isGuest } from "../../history/record.js";
import type { Damage } from "../../history/storage/store.js";
import { CATALOGUES } from "../../i18n/catalogues.js";
import { wholePercent } from "../../i18n/numbers.js";
import { JobSlot } from "../../jobs/slot.js";
import { CHAPTERS, nextLesson } from "../../training/course.js";
import type { Topic } from "../../training/exercise.js";
import { FINISHED_LESSONS } from "../../training/log.js";
import { type TopicProgress, weakness } from "../../training/progress.js";
import { sentences } from "../../wording/caption.js";
import { describeDamage } from "../../wording/history.js";
import type { App } from "../app.js";
import type { ScreenNamed } from "../screens.js";
import { ownMistakes, readStanding, type Standing } from "./exercises.js";
import type { PracticeScreen } from "./practice-model.js";
import { lessonTitle, tenths, topicName } from "./words.js";

/** Finding a mistake that teaches takes a review, so today's line looks only at the last games. */
const GAMES_LOOKED_AT = 20;

/** Something to choose, and the screen that it leads to. */
export interface LearnEntry {
  readonly label: string;
  readonly to: PracticeScreen | ScreenNamed<"play">;
}

export const PROGRESS_COLUMNS = ["answered", "right", "time", "due"] as const;

type ProgressColumn = (typeof PROGRESS_COLUMNS)[number];
type ProgressFigures = Readonly<Record<ProgressColumn, string>>;

/** All that the Learn screen shows. */
export interface Overview {
  readonly today: LearnEntry;
  /** Progress that could not be read or written. */
  readonly problems: readonly string[];
  readonly chapters: readonly {
    readonly title: string;
    readonly lessonsDone: string;
    readonly lessons: readonly (LearnEntry & { readonly isFinished: boolean; readonly isNext: boolean })[];
  }[];
  readonly drills: readonly LearnEntry[];
  /** The headings of the table of progress, which has nothing to show before the first drill. */
  readonly columns: Readonly<Record<"topic" | ProgressColumn, string>>;
  readonly hasProgress: boolean;
  /** How to read the table. */
  readonly progressMeaning: string;
  readonly topics: readonly (LearnEntry & { readonly topic: Topic; readonly figures: ProgressFigures })[];
}

export async function loadOverview(app: App): Promise<Overview> {
  const words = CATALOGUES[app.language].learn;
  const sources = { store: app.store, jobs: new JobSlot(app.services.jobs), now: app.services.clock.date() };
  const problems: string[] = [];
  const tell = (damage: Damage) => problems.push(describeDamage(app.messages, damage));
  await app.progressWrites
    .flush()
    .catch((error: unknown) => problems.push(words.notSaved(app.causeOf(error))));
  const [standing, finished] = await Promise.all([
    readStanding(sources, tell),
    app.store.all(FINISHED_LESSONS, tell),
  ]);
  const next = nextLesson(finished);
  const recent = { ...standing, games: new Map([...standing.games].slice(0, GAMES_LOOKED_AT)) };
  const hasNewMistake = async () => !(await ownMistakes(recent, "", sources, false).next()).done;
  return {
    problems,
    today: await whatToDo(app, standing, finished, hasNewMistake),
    chapters: CHAPTERS.map(({ id, lessons }) => ({
      title: words.chapters[id],
      lessonsDone: words.lessonsDone(
        lessons.filter((lesson) => finished.has(lesson.id)).length,
        lessons.length,
      ),
      lessons: lessons.map((lesson) => ({
        label: lessonTitle(app, lesson),
        to: { name: "lesson", id: lesson.id },
        isFinished: finished.has(lesson.id),
        isNext: lesson === next,
      })),
    })),
    drills: [
      { label: words.mixed, to: { name: "drill" } },
      { label: words.mistakes, to: { name: "drill", mistakes: true } },
    ],
    columns: words.columns,
    hasProgress: standing.progress.some(({ recent }) => recent !== undefined),
    progressMeaning: sentences(
      words.progressMeaning,
      standing.progress.some(({ before }) => before !== undefined) && words.arrowMeaning,
    ),
    topics: standing.progress.map((progress) => ({
      topic: progress.topic,
      label: topicName(app, progress.topic),
      to: { name: "drill", topic: progress.topic },
      figures: figuresOf(app, progress, standing),
    })),
  };
}

/**
 * What is due comes first, then the rest of the course and a first game after it, then mistakes not yet looked at.
 * Someone who has never won may not know the rules, so they get the course before their mistakes.
 */
async function whatToDo(
  app: App,
  { schedule, progress, answers }: Standing,
  finished: ReadonlyMap<string, number>,
  hasNewMistake: () => Promise<boolean>,
): Promise<LearnEntry> {
  const { today } = CATALOGUES[app.language].learn;
  const patterns = schedule.topics.filter(({ inDays }) => inDays <= 0).length;
  const mistakes = schedule.mistakes.filter(({ inDays, isLearned }) => inDays <= 0 && !isLearned).length;
  if (patterns + mistakes > 0) return { label: today.due(patterns, mistakes), to: { name: "drill" } };
  const next = nextLesson(finished);
  const to: PracticeScreen = { name: "lesson", id: next?.id };
  if (next && finished.size > 0) return { label: today.lesson(lessonTitle(app, next)), to };
  const played = await gamesOutsideCourse(app);
  if (!next && played.length === 0) return { label: today.firstGame, to: { name: "play" } };
  const isBeginner = answers.length === 0 && !played.some(({ result }) => result === "won");
  if (next && isBeginner) return { label: today.firstLesson, to };
  if (await hasNewMistake()) return { label: today.newMistakes, to: { name: "drill", mistakes: true } };
  if (answers.length === 0)
    return next ? { label: today.firstLesson, to } : { label: today.mixed, to: { name: "drill" } };
  const { topic } = progress.reduce((weakest, each) => (weakness(each) > weakness(weakest) ? each : weakest));
  return { label: today.weakest(topicName(app, topic)), to: { name: "drill", topic } };
}

async function gamesOutsideCourse({ store }: App): Promise<GameSummary[]> {
  const { games } = await store.list();
  return games.filter((game) => !isGuest(game) && !game.unranked.includes("lesson"));
}

function figuresOf(
  app: App,
  { topic, answered, recent, before }: TopicProgress,
  { schedule }: Standing,
): ProgressFigures {
  const due = schedule.topics.find((each) => each.topic === topic);
  if (!recent || !due) return { answered: "", right: "", time: "", due: "" };
  const tallies = before ? [before, recent] : [recent];
  const shares = tallies.map(({ shareRight }) => wholePercent(shareRight)).join(" → ");
  const times = tallies
    .flatMap(({ medianMs }) => (medianMs === undefined ? [] : tenths(app, medianMs)))
    .join(" → ");
  return {
    answered: `${answered}`,
    right: `${shares}%`,
    time: times ? CATALOGUES[app.language].learn.seconds(times) : "",
    due: CATALOGUES[app.language].learn.dueIn(due.inDays),
  };
}
