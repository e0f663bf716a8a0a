import type { BoardView } from "../../game/view.js";
import { CATALOGUES } from "../../i18n/catalogues.js";
import { GRADES, type Pattern } from "../../solver/proofs/proof.js";
import { faceOf, PATTERNS } from "../../training/exercise.js";
import { exampleOf, type PatternExample } from "../../training/pattern-examples.js";
import { describeArgument } from "../../wording/argument.js";
import { type Caption, marking, sentences } from "../../wording/caption.js";
import type { KeyAction } from "../actions.js";
import type { App } from "../app.js";
import { BoardControl } from "../board/control.js";
import type { BoardDisplay, Commentary } from "../board/display.js";
import { type Command, type CommandName, commandFor, meaningOf } from "../commands.js";
import type { Screen } from "../screens.js";
import type { ScreenModel, Visit } from "../visit.js";

export interface PatternEntry {
  readonly pattern: Pattern;
  readonly name: string;
  readonly grade: string;
}

/** Every pattern, the easiest first. */
export function patternList({ messages, language }: App): PatternEntry[] {
  return PATTERNS.map((pattern) => ({
    pattern,
    name: messages.proofs.patterns[pattern],
    grade: CATALOGUES[language].patternWords.grade(GRADES[pattern]),
  }));
}

export function patternOf(app: App, visit: Visit<"pattern">): PatternModel {
  return visit.keep(PatternModel, () => new PatternModel(app, visit.screen.pattern ?? PATTERNS[0]));
}

/** One pattern: what it looks like on a small board, and its reason a step at a time. */
export class PatternModel implements ScreenModel {
  /** The first is the whole pattern, and the others are the steps of its reason. */
  captions: readonly Caption[] = [];
  at = 0;
  pattern!: Pattern;
  control!: BoardControl;
  private board!: BoardView;
  private readonly app: App;

  constructor(app: App, pattern: Pattern) {
    this.app = app;
    this.turnTo(pattern);
  }

  /** All the patterns are one step of the navigation, so that Back leads to where the player came from. */
  get place(): Screen {
    return { name: "pattern", pattern: this.pattern };
  }

  /** The pattern's name, then its grade. */
  get title(): string[] {
    const { name, grade } = patternList(this.app)[PATTERNS.indexOf(this.pattern)];
    return [name, grade];
  }

  get picture(): BoardDisplay {
    return { board: this.board, caption: this.captions[this.at] };
  }

  get commentary(): Commentary {
    const { at, captions } = this;
    const caption = captions[at];
    if (at === 0) return { remark: { caption, next: "why" } };
    return { remark: { caption, step: { number: at, of: captions.length - 1 }, next: "step" } };
  }

  get commands(): Command[] {
    const words = CATALOGUES[this.app.language].patternWords;
    return [this.practiseCommand, { action: "next-pattern", label: words.nextPattern, isEnabled: true }];
  }

  get practiseCommand(): Command {
    const { messages, language } = this.app;
    return commandFor(messages, "practise", {
      label: CATALOGUES[language].patternWords.practise,
      isPrimary: true,
    });
  }

  /** False for a key that means nothing here. */
  key(action: KeyAction): boolean {
    return this.act(meaningOf(action, [{ action: "next-pattern" }, { action: "previous-pattern" }]));
  }

  /** False for an action that means nothing here. */
  act(action: CommandName): boolean {
    const { app, at, pattern } = this;
    const round = (place: number, count: number) => (place + count) % count;
    const step = (by: number) => () => this.show(round(at + by, this.captions.length));
    const turn = (by: number) => () =>
      this.turnTo(PATTERNS[round(PATTERNS.indexOf(pattern) + by, PATTERNS.length)]);
    const actions: Partial<Record<CommandName, () => void>> = {
      hint: step(1),
      open: step(1),
      right: step(1),
      left: step(-1),
      "next-pattern": turn(1),
      "previous-pattern": turn(-1),
      practise: () => app.show({ name: "drill", topic: pattern }),
    };
    actions[action]?.();
    app.onChange();
    return action in actions;
  }

  show(at: number): void {
    this.at = at;
    this.app.onChange();
  }

  turnTo(pattern: Pattern): void {
    const example = exampleOf(pattern);
    const { position, flags, steps } = example;
    const { width, height, mines = 0 } = position;
    const face = (cell: number) => faceOf(position, flags, cell);
    // This page is the one that a step would lead to, and its title names the pattern already.
    const reasons = describeArgument(
      this.app.messages,
      position,
      steps.map((step) => ({ ...step, isFirst: false })),
    );
    this.pattern = pattern;
    this.board = { width, height, mines, minesLeft: mines - flags.length, face };
    this.control = new BoardControl(this.app, { board: this.board, takesMoves: false, click() {} });
    this.captions = [this.overview(example), ...reasons.map((reason) => ({ ...reason, pattern: undefined }))];
    this.at = 0;
  }

  private overview({ position: { mines }, proof }: PatternExample): Caption {
    const words = CATALOGUES[this.app.language].patternWords;
    const text = sentences(words.ideas[proof.pattern], mines !== undefined && words.total(mines));
    return {
      text,
      marks: marking({ clue: proof.clues, mine: proof.mined, safe: proof.safe }),
      drawing: { groups: [], reduced: new Map(), supposed: new Map() },
    };
  }
}
