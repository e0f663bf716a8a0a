import { freshSeed } from "../../generator/seed.js";
import { JobSlot } from "../../jobs/slot.js";
import type { Exercise, Topic } from "../../training/exercise.js";
import type { LoggedAnswer } from "../../training/log.js";
import { ROUND } from "../../training/plan.js";
import type { App } from "../app.js";
import type { DrillChoice } from "../screens.js";
import type { ScreenModel } from "../visit.js";
import { ExerciseTask } from "./exercise-task.js";
import { exercisesFor, type Sources, type WhyNotOwnPosition } from "./exercises.js";
import { PracticeModel } from "./practice.js";
import { topicTitle } from "./words.js";

/** How far a drill has come. */
export interface DrillSnapshot {
  readonly seed: string;
  /** How many exercises have been answered, in all rounds. */
  readonly done: number;
  /** Of the latest round. */
  readonly answered: number;
  readonly right: number;
  /** Of the exercise that is waiting for its answer, so that a reload brings back the same board. */
  readonly topic?: Topic;
}

/** Exercises in rounds. The next is always made while the player thinks about this one. */
export class DrillModel extends PracticeModel implements ScreenModel {
  private readonly choice: DrillChoice;
  private readonly seed: string;
  private readonly sources: Sources;
  /** Undefined once an exercise could not be made, since a generator that has thrown gives no more. */
  private exercises: AsyncGenerator<Exercise> | undefined;
  private upcoming: Promise<IteratorResult<Exercise>>;
  /** How many exercises have been shown, in all rounds. */
  private given = 0;
  private done = 0;
  private waitingTopic: Topic | undefined;
  private hasRunOut = false;
  /** Why the player's own position could not be given. It is said with the exercise that comes instead. */
  private whyNotOwnPosition: WhyNotOwnPosition | undefined;
  /** Of this round. */
  private shown = 0;
  private answered = 0;
  private right = 0;

  constructor(app: App, choice: DrillChoice, leave: () => void, earlier?: DrillSnapshot) {
    super(app, leave);
    const { store, services } = app;
    this.choice = choice;
    this.seed = choice.seed ?? earlier?.seed ?? freshSeed();
    this.sources = { store, jobs: new JobSlot(services.jobs), now: services.clock.date() };
    this.done = earlier?.done ?? 0;
    this.given = this.done;
    this.waitingTopic = earlier?.topic;
    if (earlier && earlier.answered < this.count) {
      this.shown = earlier.answered;
      this.answered = earlier.answered;
      this.right = earlier.right;
    }
    this.upcoming = this.makeNext();
    this.goOn();
  }

  /** This drill for a class. Undefined if it is made of the player's own mistakes, which nobody else has. */
  get forOthers(): DrillChoice | undefined {
    const { topic, mistakes, moment } = this.choice;
    return mistakes || moment ? undefined : { topic, seed: this.seed };
  }

  get title(): string[] {
    const { name, words, shown, count } = this;
    if (shown === 0) return [name];
    // Mistakes are found one at a time, so it is not known whether they will fill the round.
    return [name, this.choice.mistakes ? words.exercise(shown) : words.exerciseOf(shown, count)];
  }

  get snapshot(): DrillSnapshot {
    const { seed, done, answered, right } = this;
    return { seed, done, answered, right, topic: this.waitingTopic };
  }

  onClosed(): void {
    this.sources.jobs.cancel();
  }

  override get isRoundOver(): boolean {
    return (this.current?.task.isOver ?? true) && (this.hasRunOut || this.shown === this.count);
  }

  protected get closingWords(): string | undefined {
    const { words, right, shown } = this;
    if (!this.isRoundOver) return undefined;
    if (shown === 0) return words.noMistakes;
    return this.hasRunOut
      ? `${words.roundOver(right, shown)} ${words.noMoreMistakes}`
      : words.roundOver(right, shown);
  }

  protected onwardLabel(isOver: boolean): string | undefined {
    const { words } = this;
    if (this.isRoundOver) return this.hasRunOut ? words.finish : words.anotherRound;
    if (this.current) return isOver ? words.next : undefined;
    return this.failure ? this.app.messages.play.tryAgain : undefined;
  }

  protected goOn(): void {
    if (this.hasRunOut) this.leave();
    else this.wait(() => this.showUpcoming());
  }

  private async showUpcoming(): Promise<void> {
    if (!this.exercises) this.upcoming = this.makeNext();
    const { done, value } = await this.upcoming;
    if (done) {
      this.hasRunOut = true;
      return;
    }
    if (this.shown === this.count) {
      this.shown = 0;
      this.answered = 0;
      this.right = 0;
    }
    this.shown++;
    this.given++;
    this.waitingTopic = value.mistake ? undefined : value.topic;
    const onAnswer = (answer: LoggedAnswer) => {
      this.waitingTopic = undefined;
      this.done++;
      this.answered++;
      this.right += Number(answer.isRight);
      this.log(answer);
    };
    const preface = this.whyNotOwnPosition && this.words.notOwnPosition[this.whyNotOwnPosition];
    this.whyNotOwnPosition = undefined;
    this.show(new ExerciseTask(this.app, value, onAnswer, preface));
    this.upcoming = this.makeNext();
    const noteEnd = (next: IteratorResult<Exercise>) => {
      this.hasRunOut = next.done === true;
    };
    this.track(this.upcoming.then(noteEnd));
  }

  private async makeNext(): Promise<IteratorResult<Exercise>> {
    this.exercises ??= this.planExercises();
    try {
      return await this.exercises.next();
    } catch (error) {
      this.exercises = undefined;
      throw error;
    }
  }

  private planExercises(): AsyncGenerator<Exercise> {
    return exercisesFor(this.choice, this.seed, this.sources, {
      given: this.given,
      firstTopic: this.current ? undefined : this.waitingTopic,
      onNoOwnPosition: (why) => {
        this.whyNotOwnPosition = why;
      },
    });
  }

  private get name(): string {
    const { choice, words } = this;
    const task = this.current?.task;
    // What is cut from a game may show another pattern than the one that follows it.
    const isFromGame = choice.moment && task instanceof ExerciseTask && task.exercise.mistake;
    if (choice.mistakes || isFromGame) return words.mistakes;
    return choice.topic ? topicTitle(this.app, choice.topic) : words.mixed;
  }

  private get count(): number {
    return this.choice.count ?? ROUND;
  }
}
