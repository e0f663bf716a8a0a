import { COVERED } from "../../board/position.js";
import { type CellIndex, NO_CELL, neighbours } from "../../board/size.js";
import type { Click } from "../../game/game.js";
import type { BoardView } from "../../game/view.js";
import { newGameId } from "../../history/storage/id.js";
import type { Clock } from "../../session/stopwatch.js";
import { faceOf } from "../../training/exercise.js";
import { RUSH_BOARD, RUSH_MS, type RushTally, tallyOf } from "../../training/rush/rules.js";
import type { RushRun } from "../../training/rush/runs.js";
import type { Playable } from "../board/control.js";
import { DOUBLE_MS } from "../board/press-guard.js";
import type { ExerciseSupply, RushExercise } from "./supply.js";

/** Nobody reads a new board this quickly, so such a press beside the last one is a finger that has bounced. */
const BOUNCE_MS = 250;
/** A key that is held down begins to repeat within this time. */
const KEY_REPEAT_MS = 750;

/**
 * How the next answer is being given. `same-key` is the key of the last answer again, with no other between.
 * An `aimed` answer was typed or steered to, so it cannot be the second half of a double press.
 */
export type Aim = "pointer" | "same-key" | "aimed";

interface AttemptOptions {
  readonly clock: Clock;
  readonly supply: ExerciseSupply;
  readonly isSeedGiven: boolean;
  /** A stored run, to go on with or to look back on. Its clock has not stopped meanwhile. */
  readonly resumed?: RushRun;
  onAnswer(run: RushRun): void;
}

/** One go at Rush: the board on show, the answers and the clock. */
export class RushAttempt implements Playable {
  /** Undefined until the first answer. */
  run: RushRun | undefined;
  aim: Aim = "pointer";
  readonly supply: ExerciseSupply;
  private readonly options: AttemptOptions;
  /** What `clock.now()` was, or would have been, at the first answer. */
  private zero = 0;
  private lastPress: { readonly cell: CellIndex; readonly at: number } | undefined;
  /** The player's own flags on this board, which help them think and are no answer. */
  private readonly notes = new Set<CellIndex>();

  constructor(options: AttemptOptions) {
    const { clock, supply, resumed } = options;
    this.options = options;
    this.supply = supply;
    this.run = resumed;
    if (!resumed) return;
    const sinceStartMs = hasTimeLeft(resumed, clock.date())
      ? leastElapsedMs(resumed, clock.date())
      : Number.POSITIVE_INFINITY;
    this.zero = clock.now() - sinceStartMs;
  }

  /** The place in the run of the exercise on show, from 0. */
  get index(): number {
    return this.run?.answers.length ?? 0;
  }

  get exercise(): RushExercise | undefined {
    return this.supply.peek(this.index);
  }

  get tally(): RushTally {
    return tallyOf(this.run?.answers ?? []);
  }

  /** The steady clock stops while a device sleeps, and the date can be set back. Neither may gain time. */
  get elapsedMs(): number {
    const { clock } = this.options;
    return this.run ? Math.floor(Math.max(clock.now() - this.zero, clock.date() - this.run.startedAt)) : 0;
  }

  get leftMs(): number {
    return this.run ? Math.max(this.tally.endsAtMs - this.elapsedMs, 0) : RUSH_MS;
  }

  get isOver(): boolean {
    return this.leftMs === 0;
  }

  get takesMoves(): boolean {
    return !this.isOver && this.exercise !== undefined;
  }

  /** All covered while the exercise is being made. */
  get board(): BoardView {
    const { exercise, notes } = this;
    if (!exercise) return { ...RUSH_BOARD, mines: 0, minesLeft: 0, face: () => "covered" };
    const { position, flags } = exercise;
    const face = (cell: CellIndex) => (notes.has(cell) ? "flag" : faceOf(position, flags, cell));
    return {
      ...RUSH_BOARD,
      mines: position.mines,
      minesLeft: position.mines - flags.length - notes.size,
      face,
    };
  }

  /** A chord is no answer: trying every number would then find the easy ones at no risk. */
  click({ action, cell }: Click): void {
    const { exercise, notes } = this;
    if (!exercise || this.isOver || cell === NO_CELL) return;
    if (exercise.position.clues[cell] !== COVERED || exercise.flags.includes(cell)) return;
    if (action === "flag") {
      if (notes.has(cell)) notes.delete(cell);
      else notes.add(cell);
    }
    if (action !== "open" || notes.has(cell)) return;
    const isRepeat = this.isRepeat(cell);
    this.lastPress = { cell, at: this.options.clock.now() };
    if (!isRepeat) this.answer(exercise, cell);
  }

  /** Ends the run before its time. The score stands. */
  stop(): void {
    const exercise = this.exercise ?? this.supply.peek(this.index - 1);
    if (this.run && exercise && !this.isOver) this.answer(exercise, NO_CELL);
  }

  /** Whether this press is only the last one over again, and so was not meant for the new board. */
  private isRepeat(cell: CellIndex): boolean {
    const { lastPress, aim } = this;
    if (!lastPress || aim === "aimed") return false;
    const sinceMs = this.options.clock.now() - lastPress.at;
    if (cell === lastPress.cell) return sinceMs < (aim === "same-key" ? KEY_REPEAT_MS : DOUBLE_MS);
    return sinceMs < BOUNCE_MS && neighbours(RUSH_BOARD, lastPress.cell).includes(cell);
  }

  private answer({ topic, safe }: RushExercise, cell: CellIndex): void {
    const { elapsedMs } = this;
    const run = this.run ?? this.startRun();
    const answer = { pattern: topic, cell, isRight: safe.includes(cell), elapsedMs };
    this.run = { ...run, answers: [...run.answers, answer] };
    this.notes.clear();
    this.options.onAnswer(this.run);
  }

  private startRun(): RushRun {
    const { clock, supply, isSeedGiven } = this.options;
    this.zero = clock.now();
    return {
      id: newGameId(),
      startedAt: Math.floor(clock.date()),
      seed: supply.seed,
      isSeedGiven,
      answers: [],
    };
  }
}

/** If the date is now earlier than the run's start, it has been set back, and the run is over. */
export function hasTimeLeft(run: RushRun, date: number): boolean {
  return date >= run.startedAt && leastElapsedMs(run, date) < tallyOf(run.answers).endsAtMs;
}

/** The date may have been corrected a little since the last answer, which must not give time back. */
function leastElapsedMs({ startedAt, answers }: RushRun, date: number): number {
  return Math.max(date - startedAt, answers.at(-1)?.elapsedMs ?? 0);
}
