import { freshSeed } from "../../generator/seed.js";
import { CHAPTERS, type CourseLesson, LESSONS, nextLesson } from "../../training/course.js";
import type { Exercise, Topic } from "../../training/exercise.js";
import { FINISHED_LESSONS } from "../../training/log.js";
import type { App } from "../app.js";
import { ExerciseTask } from "./exercise-task.js";
import { GameTask } from "./game-task.js";
import { PracticeModel } from "./practice.js";
import { TaughtTask } from "./taught-task.js";
import { lessonTitle } from "./words.js";

/** The course, a lesson at a time: its own board, and then its exercises until each has been got right. */
export class LessonModel extends PracticeModel {
  /** Absent until it is known where the player left off. */
  lesson: CourseLesson | undefined;
  private toSolve: Topic[] = [];
  private upcoming: Promise<Exercise | undefined> | undefined;

  /** Without an id, or with one that no lesson has, it opens where the player left off. */
  constructor(app: App, id: string | undefined, leave: () => void) {
    super(app, leave);
    const chosen = LESSONS.find((lesson) => lesson.id === id);
    if (chosen) this.begin(chosen);
    else this.wait(async () => this.begin(nextLesson(await app.store.all(FINISHED_LESSONS))));
  }

  get title(): string[] {
    const { lesson, words } = this;
    if (!lesson) return [words.course];
    return [lessonTitle(this.app, lesson), words.placeIn(LESSONS.indexOf(lesson) + 1, LESSONS.length)];
  }

  override async settled(): Promise<void> {
    const task = this.current?.task;
    if (task instanceof GameTask) await task.session.settled();
    await super.settled();
  }

  protected readonly closingWords = undefined;

  protected onwardLabel(isOver: boolean): string | undefined {
    const { words } = this;
    if (!this.current) return undefined;
    if (!isOver) return words.skip;
    if (this.toSolve.length > 0) return words.next;
    return this.following ? words.nextLesson : words.finish;
  }

  protected goOn(): void {
    if (this.current?.task.isOver && this.toSolve.length > 0) this.wait(() => this.showExercise());
    else this.begin(this.following);
  }

  private async showExercise(): Promise<void> {
    const exercise = await (this.upcoming ?? this.make(this.toSolve[0]));
    const next = this.toSolve.at(1) ?? this.toSolve[0];
    this.upcoming = this.make(next);
    if (!exercise) return;
    const task = new ExerciseTask(
      this.app,
      exercise,
      (answer) => {
        this.log(answer);
        this.toSolve = [...this.toSolve.slice(1), ...(answer.isRight ? [] : [answer.topic])];
        this.finishIfSolved();
      },
      this.words.onYourOwn,
    );
    this.show(task);
  }

  private get following(): CourseLesson | undefined {
    return this.lesson && LESSONS.at(LESSONS.indexOf(this.lesson) + 1);
  }

  private begin(lesson: CourseLesson | undefined): void {
    if (!lesson) {
      this.leave();
      return;
    }
    const onOver = () => this.finishIfSolved();
    const isInFirstChapter = CHAPTERS[0].lessons.some(({ id }) => id === lesson.id);
    this.lesson = lesson;
    this.toSolve = "deal" in lesson ? [] : [...(lesson.exercises ?? [])];
    this.upcoming = this.toSolve.length > 0 ? this.make(this.toSolve[0]) : undefined;
    const { app } = this;
    this.show(
      "deal" in lesson
        ? new GameTask(app, lesson, isInFirstChapter, onOver)
        : new TaughtTask(app, lesson, isInFirstChapter, onOver),
    );
  }

  private make(topic: Topic): Promise<Exercise | undefined> {
    const { result } = this.app.services.jobs.run("exercise", { topic, seed: freshSeed() });
    this.track(result);
    return result;
  }

  private finishIfSolved(): void {
    const { lesson, app } = this;
    if (!lesson || this.toSolve.length > 0) return;
    this.keep(FINISHED_LESSONS, lesson.id, Math.floor(app.services.clock.date()));
  }
}
