import { COVERED } from "../../board/position.js";
import { type CellIndex, NO_CELL } from "../../board/size.js";
import { chordTargets } from "../../game/chord.js";
import type { Click } from "../../game/game.js";
import type { BoardView, Face } from "../../game/view.js";
import { CATALOGUES } from "../../i18n/catalogues.js";
import { faceOf, type Puzzle } from "../../training/exercise.js";
import type { LoggedAnswer } from "../../training/log.js";
import { type Answer, type AnswerVerdict, judgeAnswer } from "../../training/verdict.js";
import { type Caption, cellName, marking, sentences } from "../../wording/caption.js";
import type { App } from "../app.js";
import { type BoardDisplay, type Commentary, stepOf } from "../board/display.js";
import type { Command, CommandName } from "../commands.js";
import { reasonsFor, type Task } from "./practice.js";
import { tenths } from "./words.js";

/** If it takes more steps than this to show that an answer was wrong, the way to a right one teaches more. */
const LONGEST_DISPROOF = 5;

interface Outcome {
  /** Absent if the player asked to be shown. */
  readonly answer?: Answer;
  readonly verdict?: AnswerVerdict;
  readonly timeMs: number;
  /** What there is to step through. The first is on show. */
  readonly captions: readonly Caption[];
}

/** One exercise, from the question to the reason for its answer. */
export class ExerciseTask implements Task {
  readonly exercise: Puzzle;
  private readonly app: App;
  private readonly onAnswer: (answer: LoggedAnswer) => void;
  private readonly preface: string | undefined;
  private readonly shownAt: number;
  /** The player's own flags, which help them think and are no answer. */
  private readonly notes = new Set<CellIndex>();
  private outcome: Outcome | undefined;
  /** How often the player has asked for the next step of the reason. After the last it starts again. */
  private stepsTaken = 0;
  /** A mine is asked for, and the player has tried to open a safe cell. That is no answer, and no miss either. */
  private hasOpenedSafeCell = false;

  constructor(app: App, exercise: Puzzle, onAnswer: (answer: LoggedAnswer) => void, preface?: string) {
    this.app = app;
    this.exercise = exercise;
    this.onAnswer = onAnswer;
    this.preface = exercise.mistake
      ? sentences(this.words.fromYourGame, exercise.flags.length > 0 && this.words.flagsAreGiven)
      : preface;
    this.shownAt = app.services.clock.now();
  }

  get isOver(): boolean {
    return this.outcome !== undefined;
  }

  get takesMoves(): boolean {
    return !this.isOver;
  }

  get teaches(): Task["teaches"] {
    const needsFlag = this.isOver ? this.isOpenedInsteadOfFlagged : this.exercise.find === "mine";
    return needsFlag ? { move: "flag", cell: 0 } : undefined;
  }

  get board(): BoardView {
    // A puzzle with no total has no counter, so the number is never shown.
    const { width, height, mines = 0 } = this.exercise.position;
    const minesLeft = mines - this.exercise.flags.length - this.notes.size;
    return { width, height, mines, minesLeft, face: (cell) => this.face(cell) };
  }

  get picture(): BoardDisplay {
    const caption = this.commentary.remark?.caption;
    const played = this.disprovenCell ?? this.cellPlayedInGame(caption);
    const marks = new Map([
      ...marking({ played: played === undefined ? [] : [played] }),
      ...(caption?.marks ?? []),
    ]);
    return { board: this.board, caption: caption && { ...caption, marks } };
  }

  get commentary(): Commentary {
    const { outcome, words, exercise } = this;
    if (!outcome) {
      const text = sentences(this.preface, exercise.find === "mine" ? words.findMine : words.findSafe);
      const verdict = this.hasOpenedSafeCell
        ? ({ tone: "neutral", text: words.safeButNotAsked } as const)
        : undefined;
      return { verdict, remark: { caption: { text, marks: new Map() } } };
    }
    const { verdict, captions } = outcome;
    if (this.isRight && this.stepsTaken === 0) {
      const asides = this.aboutTheGame(captions[0]);
      return { verdict: { tone: "good", title: words.right }, remark: { caption: captions[0] }, asides };
    }
    const tone = this.isRight ? "good" : "bad";
    const remark = this.isRight
      ? stepOf(captions.slice(1), this.stepsTaken - 1)
      : stepOf(captions, this.stepsTaken);
    const title = this.isRight ? words.right : words.wrong;
    return {
      verdict: verdict && { tone, title, text: this.stepsTaken === 0 ? this.fault : undefined },
      remark,
      asides: this.aboutTheGame(remark?.caption),
    };
  }

  get commands(): Command[] {
    const { outcome, words, isRight, stepsTaken } = this;
    if (!outcome) {
      const guess: Command = { action: "must-guess", label: words.guess, isEnabled: true };
      const show: Command = { action: "show-answer", label: words.showAnswer, isEnabled: true };
      return this.exercise.find === "safe" ? [guess, show] : [show];
    }
    const { length } = outcome.captions;
    if (!isRight && length < 2) return [];
    const isWhy = isRight && stepsTaken === 0;
    const label = isWhy ? words.why : words.nextStep;
    // After a right answer, the first caption gives the time, and is no step of the reason.
    const steps = isRight ? length - 1 : length;
    const isEnabled = steps > (isWhy ? 0 : 1);
    return [{ action: "hint", label, isEnabled, isPrimary: !isWhy && stepsTaken < length - 1 }];
  }

  click({ action, cell }: Click): void {
    if (this.isOver || cell === NO_CELL) return;
    const { position, flags, find, safe } = this.exercise;
    if (action === "chord") {
      const targets = chordTargets(this.board, cell);
      if (targets.length === 0) return;
      this.answer({ action: "open", cell: targets.find((near) => !safe.includes(near)) ?? targets[0] });
    } else {
      if (position.clues[cell] !== COVERED || flags.includes(cell)) return;
      // A flag is an answer only where a mine is asked for. Otherwise it is a note, and guards its cell.
      const isAnswer = action === "open" ? !this.notes.has(cell) : find === "mine";
      if (isAnswer) this.answer({ action, cell });
      else if (action === "flag") this.toggleNote(cell);
    }
    this.app.onChange();
  }

  act(action: CommandName): void {
    if (this.outcome) this.stepsTaken++;
    else this.end(action === "must-guess" ? { action: "guess" } : undefined);
  }

  /** Shows the reason for an answer that was given earlier, or without one the way to the answer. Nothing is logged. */
  lookBack(answer: Answer | undefined): void {
    this.outcome = this.outcomeOf(answer, 0);
  }

  private answer(move: Extract<Answer, { cell: CellIndex }>): void {
    const { find, safe } = this.exercise;
    this.hasOpenedSafeCell = find === "mine" && move.action === "open" && safe.includes(move.cell);
    if (!this.hasOpenedSafeCell) this.end(move);
  }

  private toggleNote(cell: CellIndex): void {
    if (this.notes.has(cell)) this.notes.delete(cell);
    else this.notes.add(cell);
  }

  private get words() {
    return CATALOGUES[this.app.language].learn;
  }

  private get isRight(): boolean {
    return this.outcome?.verdict?.kind === "right";
  }

  private get isOpenedInsteadOfFlagged(): boolean {
    return this.exercise.find === "mine" && this.outcome?.answer?.action === "open";
  }

  /** A guess is refuted by a layout, which is the first step. */
  private get showsLayout(): boolean {
    return this.outcome?.verdict?.kind === "unproven" && this.stepsTaken % this.outcome.captions.length === 0;
  }

  /** The game's move, if it can be marked: a wrong answer has that mark first, and a step keeps its own marks. */
  private cellPlayedInGame(caption: Caption | undefined): CellIndex | undefined {
    const cell = this.exercise.mistake?.cell;
    if (cell === undefined || !this.isOver || this.showsLayout) return undefined;
    const isMarkTaken = this.disprovenCell !== undefined || caption?.marks.has(cell);
    return isMarkTaken ? undefined : cell;
  }

  /** Says which move was made in the game that the exercise is cut from. */
  private aboutTheGame(caption: Caption | undefined): string[] {
    const { app, words } = this;
    const { mistake, position } = this.exercise;
    if (!mistake) return [];
    const answer = this.outcome?.answer;
    if (answer?.action === "open" && answer.cell === mistake.cell) return [words.sameAsInTheGame];
    if (app.namesCells) return [words.inTheGame(cellName(app.messages, position, mistake.cell))];
    return this.cellPlayedInGame(caption) === undefined ? [] : [words.inTheGame()];
  }

  /** The mine that the player opened, or the safe cell that they flagged. */
  private get disprovenCell(): CellIndex | undefined {
    const { answer, verdict } = this.outcome ?? {};
    return verdict?.kind === "disproven" ? cellOf(answer) : undefined;
  }

  private get fault(): string | undefined {
    const { answer, verdict } = this.outcome ?? {};
    if (verdict?.kind === "overlooked") return this.words.needNotGuess;
    const slip = this.isOpenedInsteadOfFlagged ? this.words.openedInsteadOfFlagged : undefined;
    if (verdict?.kind !== "disproven") return slip;
    return sentences(answer?.action === "open" ? this.words.isMine : this.words.isSafe, slip);
  }

  private face(cell: CellIndex): Face {
    const { position, flags } = this.exercise;
    const { verdict, answer } = this.outcome ?? {};
    const face = this.notes.has(cell) ? "flag" : faceOf(position, flags, cell);
    const isAnswer = answer !== undefined && cellOf(answer) === cell;
    if (isAnswer && answer.action === "flag" && this.isRight) return "flag";
    if (isAnswer && verdict?.kind === "disproven")
      return answer.action === "open" ? "exploded" : "wrong-flag";
    const isLaid = this.showsLayout && verdict?.kind === "unproven" && verdict.mines.includes(cell);
    if (!isLaid || face !== "covered") return face;
    return isAnswer ? "exploded" : "mine";
  }

  private end(answer: Answer | undefined): void {
    const { exercise, app } = this;
    const { clock } = app.services;
    const timeMs = Math.round(clock.now() - this.shownAt);
    this.notes.clear();
    this.outcome = this.outcomeOf(answer, timeMs);
    const cell = cellOf(answer);
    if (answer) app.happenings.tell({ kind: this.isRight ? "right" : "wrong", cell });
    const mistake = exercise.mistake && { game: exercise.mistake.game, move: exercise.mistake.move };
    this.onAnswer({
      at: Math.floor(clock.date()),
      topic: exercise.topic,
      isRight: this.isRight,
      timeMs,
      mistake,
    });
  }

  private outcomeOf(answer: Answer | undefined, timeMs: number): Outcome {
    const verdict = answer && judgeAnswer(this.exercise, answer);
    return { answer, verdict, timeMs, captions: this.explain(answer, verdict, timeMs) };
  }

  private explain(answer: Answer | undefined, verdict: AnswerVerdict | undefined, timeMs: number): Caption[] {
    const { app, words } = this;
    const { position, flags, safe, proofs, find, topic } = this.exercise;
    const cell = cellOf(answer);
    const played = cell === undefined ? [] : [cell];
    const asked = find === "mine" ? proofs.at(-1)?.mined.find((mine) => !flags.includes(mine)) : undefined;
    const why = (subject?: CellIndex): Caption[] =>
      subject === undefined && safe.length === 0
        ? [{ text: words.nothingIsSafe, marks: new Map() }]
        : reasonsFor(app, position, flags, subject);

    if (verdict?.kind === "right") {
      const text = words.solved(tenths(app, timeMs));
      const marks = marking(answer?.action === "flag" ? { mine: played } : { safe });
      return [{ text, marks, pattern: topic === "guess" ? undefined : topic }, ...why(cell)];
    }
    if (verdict?.kind === "disproven") {
      const disproof = why(cell);
      return disproof.length <= LONGEST_DISPROOF ? disproof : why(asked);
    }
    if (verdict?.kind !== "unproven") return why(asked);
    const text = answer?.action === "open" ? words.mayBeMine : words.mayBeSafe;
    return [{ text, marks: marking({ played }) }, ...why(asked)];
  }
}

function cellOf(answer: Answer | undefined): CellIndex | undefined {
  return answer && "cell" in answer ? answer.cell : undefined;
}
