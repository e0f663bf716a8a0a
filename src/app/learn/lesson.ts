import type { CellIndex } from "../../board/size.js";
import { markedPosition } from "../../game/view.js";
import { freshSeed } from "../../generator/seed.js";
import { exportLine } from "../../history/transfer/export.js";
import { JobSlot } from "../../jobs/slot.js";
import { CHAPTERS, type CourseLesson, LESSONS, lessonOfGame, nextLesson } from "../../training/course.js";
import type { Exercise, Topic } from "../../training/exercise.js";
import { FINISHED_LESSONS, type LoggedAnswer } from "../../training/log.js";
import type { App } from "../app.js";
import type { Screen } from "../screens.js";
import type { ScreenModel } from "../visit.js";
import { ExerciseTask } from "./exercise-task.js";
import { GameTask } from "./game-task.js";
import { PracticeModel } from "./practice.js";
import { type TaughtDeed, TaughtTask } from "./taught-task.js";
import { lessonTitle } from "./words.js";

/** How far a lesson has come. It has one of `deeds` and `game` while it is at its own board, and neither after that. */
export interface LessonSnapshot {
  readonly toSolve: readonly Topic[];
  /** Makes the first exercise of `toSolve`, so that a reload brings back the same board. */
  readonly seed?: string;
  readonly deeds?: readonly TaughtDeed[];
  /** A line of an export, or empty before the first opening. */
  readonly game?: string;
  /** Those placed on the game's board before its first opening. */
  readonly flags?: readonly CellIndex[];
}

/** The course, a lesson at a time: its own board, and then its exercises until each has been got right. */
export class LessonModel extends PracticeModel implements ScreenModel {
  /** Absent until it is known where the player left off. */
  lesson: CourseLesson | undefined;
  private toSolve: Topic[] = [];
  /** Of the first exercise in `toSolve`. */
  private seed = "";
  private readonly making: JobSlot;
  /** The next exercise, which is made while the player is busy with the board before it. */
  private upcoming: Promise<Exercise | undefined> | undefined;

  /** Without an id, or with one that no lesson has, it opens where the player left off. */
  constructor(app: App, id: string | undefined, leave: () => void, earlier?: LessonSnapshot) {
    super(app, leave);
    this.making = new JobSlot(app.services.jobs);
    const chosen = LESSONS.find((lesson) => lesson.id === id);
    if (chosen) this.begin(chosen, earlier);
    else this.wait(() => this.beginNext());
  }

  get title(): string[] {
    const { lesson, words } = this;
    if (!lesson) return [words.course];
    return [lessonTitle(this.app, lesson), words.lessonOf(LESSONS.indexOf(lesson) + 1, LESSONS.length)];
  }

  get place(): Screen {
    return { name: "lesson", id: this.lesson?.id };
  }

  get isUnderWay(): boolean {
    const task = this.current?.task;
    if (task instanceof GameTask) return !task.isOver && task.session.record !== undefined;
    const isUntouched = task instanceof TaughtTask && task.deeds.length === 0;
    const isFinished = this.toSolve.length === 0 && (task?.isOver ?? true);
    return !isUntouched && !isFinished;
  }

  get snapshot(): LessonSnapshot | undefined {
    const { lesson, toSolve, seed } = this;
    const task = this.current?.task;
    if (!lesson) return undefined;
    if (task instanceof GameTask) {
      const game = task.snapshot;
      return { toSolve, game, flags: game ? [] : markedPosition(task.board).flags };
    }
    return task instanceof TaughtTask ? { toSolve, deeds: task.deeds } : { toSolve, seed };
  }

  onCovered(): void {
    this.game?.pause();
  }

  onUncovered(): void {
    this.game?.session.setPaused(false);
  }

  onWindowHidden(isHidden: boolean): void {
    if (isHidden) this.onCovered();
    else this.onUncovered();
  }

  async onClosed(): Promise<void> {
    this.making.cancel();
    await this.game?.saveForLater();
  }

  override async settled(): Promise<void> {
    await this.game?.session.settled();
    await super.settled();
  }

  protected get closingWords(): string | undefined {
    const task = this.current?.task;
    const isAsking = task instanceof ExerciseTask && !task.isOver;
    return isAsking ? this.words.exercisesLeft(this.toSolve.length) : undefined;
  }

  protected onwardLabel(isOver: boolean): string | undefined {
    const { words } = this;
    if (!this.current && this.isWaiting) return undefined;
    if (!this.current) return this.toSolve.length > 0 ? words.next : words.finish;
    if (!isOver) return words.skip;
    if (this.toSolve.length > 0) return words.next;
    return this.following ? words.nextLesson : words.finish;
  }

  protected goOn(): void {
    if ((this.current?.task.isOver ?? true) && this.toSolve.length > 0) this.wait(() => this.showExercise());
    else this.begin(this.following);
  }

  private async showExercise(): Promise<void> {
    // One that could not be made ahead of time is asked for again.
    const exercise = await this.upcoming?.catch(() => this.make(this.toSolve[0], this.seed));
    if (!exercise) return;
    const nextSeed = freshSeed();
    // After the last exercise, another on its topic is needed if the answer is wrong.
    this.upcoming = this.make(this.toSolve.at(1) ?? this.toSolve[0], nextSeed);
    const onAnswer = (answer: LoggedAnswer) => {
      this.log(answer);
      this.toSolve = [...this.toSolve.slice(1), ...(answer.isRight ? [] : [answer.topic])];
      this.seed = nextSeed;
      this.finishIfSolved();
    };
    this.show(new ExerciseTask(this.app, exercise, onAnswer));
  }

  private get game(): GameTask | undefined {
    const task = this.current?.task;
    return task instanceof GameTask ? task : undefined;
  }

  private get following(): CourseLesson | undefined {
    return this.lesson && LESSONS.at(LESSONS.indexOf(this.lesson) + 1);
  }

  private async beginNext(): Promise<void> {
    const { progressWrites, store } = this.app;
    // A lesson that could not be stored was told of when it ended.
    await progressWrites.flush().catch(() => {});
    this.begin(nextLesson(await store.all(FINISHED_LESSONS)));
  }

  private begin(lesson: CourseLesson | undefined, earlier?: LessonSnapshot): void {
    // Skipping a game gives it up, and the history keeps it as it does any other.
    this.game?.session.abandon();
    if (!lesson) {
      const skipped = this.game?.session;
      if (skipped?.phase === "abandoned") {
        // No lesson follows to take this board's place, so a player who comes back gets a fresh one.
        void this.track(skipped.settled());
        this.begin(this.lesson);
      }
      this.leave();
      return;
    }
    const onOver = () => this.finishIfSolved();
    const isInFirstChapter = CHAPTERS[0].lessons.some(({ id }) => id === lesson.id);
    this.lesson = lesson;
    this.toSolve = "deal" in lesson ? [] : [...(earlier?.toSolve ?? lesson.exercises ?? [])];
    this.seed = earlier?.seed ?? freshSeed();
    this.upcoming = this.toSolve.length > 0 ? this.make(this.toSolve[0], this.seed) : undefined;
    const { app } = this;
    if ("deal" in lesson) {
      const task = new GameTask(app, lesson, isInFirstChapter, onOver, earlier?.game);
      this.show(task);
      for (const cell of earlier?.flags ?? []) task.click({ action: "flag", cell });
      if (!earlier && app.services.saves) this.wait(() => this.takeUpSavedGame(lesson));
    } else if (earlier && !earlier.deeds) {
      if (this.toSolve.length > 0) this.wait(() => this.showExercise());
      else this.begin(this.following ?? lesson);
    } else {
      const task = new TaughtTask(app, lesson, isInFirstChapter, onOver);
      this.show(task);
      if (earlier) task.redo(earlier.deeds ?? []);
    }
  }

  /** Goes on with the game that this lesson saved when the program last ended, if there is one. */
  private async takeUpSavedGame(lesson: CourseLesson): Promise<void> {
    const { games, services } = this.app;
    const saved = (await games.saved()).find(({ game }) => game && lessonOfGame(game.summary) === lesson);
    const game = saved && (await services.saves?.take(saved.id));
    if (!game) return;
    this.begin(lesson, { toSolve: [], game: exportLine(game) });
    // The lesson keeps the game from here on, and saves it again if it has to.
    await services.saves?.remove(game.summary.id);
  }

  private make(topic: Topic, seed: string): Promise<Exercise | undefined> {
    const exercise = this.making.runNext("exercise", { topic, seed });
    this.track(exercise);
    return exercise;
  }

  private finishIfSolved(): void {
    const { lesson, app } = this;
    if (!lesson || this.toSolve.length > 0) return;
    this.keep(FINISHED_LESSONS, lesson.id, Math.floor(app.services.clock.date()));
  }
}
