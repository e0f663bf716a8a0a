import { type CellIndex, NO_CELL, neighbours } from "../../board/size.js";
import { type Click, Game } from "../../game/game.js";
import { happeningOf } from "../../game/happening.js";
import type { BoardView } from "../../game/view.js";
import { CATALOGUES } from "../../i18n/catalogues.js";
import { analyse } from "../../solver/analyse.js";
import {
  type CourseLesson,
  type LessonStep,
  readCells,
  readPicture,
  type TaughtLesson,
} from "../../training/course.js";
import { type Caption, cellNames, marking, sentences } from "../../wording/caption.js";
import type { App } from "../app.js";
import { type BoardDisplay, type Commentary, stepOf } from "../board/display.js";
import type { Command, CommandName } from "../commands.js";
import { reasonsFor, type Task } from "./practice.js";

/** Chances that are this close differ only by rounding. */
const EPSILON = 1e-9;

/** Something that the player has done on a lesson's board. */
export type TaughtDeed = Click | "must-guess";

/** A lesson's own board. A move that is not proven is stopped with a word, so it cannot be lost. */
export class TaughtTask implements Task {
  readonly isBeforeFlags: boolean;
  readonly cursor: CellIndex | undefined;
  /** All that has moved the lesson on, from which it can be brought to the same place again. */
  readonly deeds: TaughtDeed[] = [];
  private readonly game: Game;
  private readonly app: App;
  private readonly lesson: TaughtLesson & CourseLesson;
  private readonly teachesControls: boolean;
  private readonly onOver: () => void;
  /** The flags that the board starts with. The words rely on them, and the numbers may not prove them. */
  private readonly givenFlags: readonly CellIndex[];
  private stepsDone = 0;
  /** The last move finished a step. */
  private isPraised = false;
  private isSilent = false;
  private refusal: { readonly text: string; readonly cell: CellIndex } | undefined;
  /** Presses of the `hint` action since the last move. */
  private asked = 0;

  constructor(app: App, lesson: TaughtLesson & CourseLesson, teachesControls: boolean, onOver: () => void) {
    const { layout, open, flags } = readPicture(lesson.picture);
    this.app = app;
    this.lesson = lesson;
    this.teachesControls = teachesControls;
    this.onOver = onOver;
    this.givenFlags = flags;
    this.isBeforeFlags = lesson.steps.some(({ goal }) => goal === "start" || goal === "explode");
    this.game = new Game(layout);
    // The cursor starts on an empty cell, where it hides nothing and gives no answer away.
    this.cursor = open.find((cell) => layout.counts[cell] === 0);
    for (const cell of open) this.game.apply({ action: "open", cell });
    for (const cell of flags) this.game.apply({ action: "flag", cell });
  }

  /** A win puts a flag on every mine, which would puzzle a player who has not met flags. */
  get board(): BoardView {
    const { game } = this;
    if (!this.isBeforeFlags) return game;
    const { width, height, mines } = game;
    const face = (cell: CellIndex) => (game.face(cell) === "flag" ? "covered" : game.face(cell));
    return { width, height, mines, minesLeft: mines, face };
  }

  get isOver(): boolean {
    return this.step === undefined;
  }

  get takesMoves(): boolean {
    return !this.isOver;
  }

  get teaches(): Task["teaches"] {
    const { step, game } = this;
    if (!step || !this.teachesControls) return undefined;
    if (step.goal === "clear") return { move: "any" };
    if (step.goal === "chord") return { move: "chord", cell: readCells(game, step.clues)[0] };
    // Only the first lesson's example gives its answer away. The others are all row 2, column 3.
    return {
      move: step.goal === "flag" ? "flag" : "open",
      cell: step.goal === "start" ? this.targets[0] : game.width + 2,
    };
  }

  get picture(): BoardDisplay {
    const { game, step } = this;
    return {
      board: this.board,
      caption: this.commentary.remark?.caption,
      start: step?.goal === "start" ? this.targets[0] : undefined,
      odds: this.showsOdds ? analyse(game.position()) : undefined,
    };
  }

  get commentary(): Commentary {
    const { words, step, refusal } = this;
    const legend = this.showsOdds ? this.app.messages.play.oddsMeaning : undefined;
    if (!step) {
      const caption = { text: words.lessons[this.lesson.id].done, marks: new Map() };
      return { verdict: { tone: "good", title: words.wellDone }, remark: { caption }, legend };
    }
    const remark = (this.asked > 0 && stepOf(this.hints(step), this.asked - 1)) || {
      caption: this.prompt(step),
    };
    if (refusal) return { verdict: { tone: "bad", text: refusal.text }, remark, legend };
    return { verdict: this.isPraised ? { tone: "good", text: words.good } : undefined, remark, legend };
  }

  get commands(): Command[] {
    const { step, words } = this;
    if (!step || step.goal === "start") return [];
    const label = this.commentary.remark?.next ? words.nextStep : this.app.messages.play.actions.hint;
    const hint: Command = { action: "hint", label, isEnabled: true };
    return step.goal === "guess"
      ? [{ action: "must-guess", label: words.guess, isEnabled: true }, hint]
      : [hint];
  }

  click(click: Click): void {
    const { game, step } = this;
    const { action, cell } = click;
    const isFlagging = action === "flag" && cell !== NO_CELL && !game.isOpen(cell);
    if (!step || (!isFlagging && game.targets(click).length === 0)) return;
    const objection = this.objectionTo(click, step);
    this.refusal = objection ? { text: objection, cell } : undefined;
    this.asked = 0;
    this.isPraised = false;
    if (!objection) {
      this.deeds.push({ action, cell });
      // Choosing the safest cell is the whole task. It is left covered, since it may still hold a mine.
      if (step.goal === "risk") this.finishStep();
      else this.make(click);
    }
    while (this.step && this.isMet(this.step)) this.finishStep();
    this.app.onChange();
  }

  /** Does again, without a sound, what was done before a reload. */
  redo(deeds: readonly TaughtDeed[]): void {
    this.isSilent = true;
    for (const deed of deeds) {
      if (deed !== "must-guess") this.click(deed);
      else if (this.step) this.act(deed);
    }
    this.isSilent = false;
  }

  private make(click: Click): void {
    const opened = this.game.apply(click);
    const happening = happeningOf(this.game, click, opened);
    if (happening && !this.isSilent) this.app.happenings.tell(happening);
  }

  act(action: CommandName): void {
    this.refusal = undefined;
    this.isPraised = false;
    if (action === "must-guess") {
      this.deeds.push(action);
      this.finishStep();
    } else this.asked++;
  }

  private get words() {
    return CATALOGUES[this.app.language].learn;
  }

  /** In a lesson on guessing, the odds are the hint, and are shown at the end. */
  private get showsOdds(): boolean {
    return this.lesson.steps.at(-1)?.goal === "risk" && (!this.step || this.asked > 0);
  }

  private get step(): LessonStep | undefined {
    return this.lesson.steps.at(this.stepsDone);
  }

  private get targets(): CellIndex[] {
    return readCells(this.game, this.step?.cells);
  }

  private finishStep(): void {
    this.stepsDone++;
    this.asked = 0;
    this.isPraised = true;
    if (this.isOver) this.onOver();
  }

  private isMet({ goal }: LessonStep): boolean {
    if (this.game.status !== "playing") return true;
    return this.targets.length > 0 && this.targets.every((cell) => this.isSettled(cell, goal));
  }

  private isSettled(cell: CellIndex, goal: LessonStep["goal"]): boolean {
    return goal === "flag" ? this.game.face(cell) === "flag" : this.game.isOpen(cell);
  }

  /** Why a move is not made, if it is not. Every flag on the board is proven, so a chord is always safe. */
  private objectionTo(click: Click, { goal, groups = [] }: LessonStep): string | undefined {
    const { action, cell } = click;
    const { refused } = this.words;
    const isTarget = action === "open" && this.targets.includes(cell);
    const outlined = groups.flatMap(({ cells }) => readCells(this.game, cells));
    // The words count a group's cells, so it must keep them until the step is done.
    const opensGroup = action !== "flag" && this.game.targets(click).some((each) => outlined.includes(each));
    if (this.isBeforeFlags && action === "flag") return refused.noFlagsYet;
    if (goal === "start") return isTarget ? undefined : refused.startHere;
    if (goal === "explode") return isTarget ? undefined : refused.notTouching;
    if (goal === "chord" && isTarget) return refused.useChord;
    if (action === "flag" && this.givenFlags.includes(cell)) return refused.keepFlag;
    if (action === "chord") return opensGroup ? refused.leaveGroup : undefined;
    if (this.game.face(cell) === "flag") return undefined;
    const { safe, mined, chances = new Float64Array() } = analyse(this.game.position());
    if (goal === "risk" && action === "open") {
      const isSafest = !chances.some((chance) => chance < chances[cell] - EPSILON);
      return isSafest ? undefined : refused.riskier(this.app.messages.words.percent(chances[cell]));
    }
    if (safe.includes(cell) && opensGroup) return refused.leaveGroup;
    if (safe.includes(cell)) return action === "open" ? undefined : refused.safe;
    if (mined.includes(cell)) return action === "flag" ? undefined : refused.mine;
    return refused.unproven;
  }

  private prompt(step: LessonStep): Caption {
    const { game, words, app, refusal } = this;
    const text = words.lessons[this.lesson.id].steps[this.stepsDone];
    const clues = readCells(game, step.clues);
    const groups = (step.groups ?? [])
      .map(({ clue, bound, cells }, colour) => ({
        letter: "AB"[colour],
        colour,
        bound,
        mines: 1,
        // An opened cell leaves its group, or the group's label would cover its number.
        cells: readCells(game, cells).filter((cell) => !game.isOpen(cell)),
        clues: readCells(game, clue),
      }))
      .filter(({ cells }) => cells.length > 0);
    const lessFlags = (clue: CellIndex) =>
      game.layout.counts[clue] -
      neighbours(game, clue).filter((near) => this.givenFlags.includes(near)).length;
    const reduced =
      this.lesson.pattern === "reduction" ? clues.map((clue) => [clue, lessFlags(clue)] as const) : [];
    const names = (cells: readonly CellIndex[]) => cellNames(app.messages, game, cells);
    const marked = step.goal === "start" ? this.targets : clues;
    return {
      text: sentences(
        text,
        marked.length > 0 && words.marked(names(marked)),
        ...groups.map(({ letter, cells }) => words.group(letter, names(cells))),
      ),
      marks: marking({ clue: clues, played: refusal ? [refusal.cell] : [] }),
      pointing: text,
      drawing: { groups, reduced: new Map(reduced), supposed: new Map() },
    };
  }

  private promptWithAnswer(step: LessonStep): Caption {
    const prompt = this.prompt(step);
    const { words, app, game } = this;
    const answer = this.targets.filter((cell) => !this.isSettled(cell, step.goal));
    const marks = marking(step.goal === "open" ? { safe: answer } : { mine: answer });
    return {
      ...prompt,
      text: sentences(prompt.text, words.answerIs(cellNames(app.messages, game, answer))),
      pointing: sentences(prompt.pointing, words.answerIs()),
      marks: new Map([...prompt.marks, ...marks]),
    };
  }

  /** The odds are the hint where nothing is safe. */
  private hints(step: LessonStep): Caption[] {
    const { goal, clues } = step;
    const { game, words } = this;
    if (goal === "guess") return [{ text: words.nothingIsSafe, marks: new Map() }];
    if (goal === "risk") return [];
    // The solver does not trust flags, so it has no reason for a chord that rests on a given one.
    if (goal === "chord") {
      const marks = marking({ clue: readCells(game, clues), safe: this.targets });
      return [{ text: words.chordHint, marks }];
    }
    // The solver might argue from another number, which would read as another task.
    if (readCells(game, clues).length === 1 && !step.groups) return [this.promptWithAnswer(step)];
    const flags = [...game.layout.mined.keys()].filter((cell) => game.face(cell) === "flag");
    const reasons = reasonsFor(
      this.app,
      game.position(),
      flags,
      this.targets.find((cell) => !this.isSettled(cell, goal)),
    );
    // The solver takes the easiest way, which may lead through other patterns than the one being taught.
    const taught = this.lesson.pattern;
    const isDetour = taught !== undefined && reasons.some(({ pattern }) => pattern && pattern !== taught);
    return isDetour && this.targets.length > 0 ? [this.promptWithAnswer(step)] : reasons;
  }
}
