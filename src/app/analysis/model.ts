import { clamp } from "../../base/clamp.js";
import { SaperError } from "../../base/error.js";
import { DEFAULT_LEVEL, LEVELS } from "../../board/levels.js";
import { COVERED } from "../../board/position.js";
import { type CellIndex, NO_CELL, type Size } from "../../board/size.js";
import type { ContinuedPosition } from "../../formats/position/cut-off.js";
import { positionFromRows } from "../../formats/position/position.js";
import type { MarkedPosition } from "../../formats/position/position-rows.js";
import type { Click } from "../../game/game.js";
import type { BoardView } from "../../game/view.js";
import { CATALOGUES } from "../../i18n/catalogues.js";
import type { AnalysisWords } from "../../i18n/en/analysis.js";
import type { PictureReading } from "../../picture/reading.js";
import type { KeyAction } from "../actions.js";
import type { App } from "../app.js";
import { BoardControl } from "../board/control.js";
import { type BoardDisplay, type Commentary, showPatternOf, subjectOf } from "../board/display.js";
import { SolverAnswer } from "./answer.js";
import { type CellValue, coveredPosition, PositionEditor, withChanges } from "./editor.js";

/** What a click on a cell does: ask about it, or set it. */
export type Tool = "ask" | CellValue;

export const TOOLS: readonly Tool[] = ["ask", "covered", "flag", 0, 1, 2, 3, 4, 5, 6, 7, 8];

/** The keys that set the cell under the cursor. */
const CELL_KEYS: Readonly<Record<string, CellValue>> = {
  ...Object.fromEntries([0, 1, 2, 3, 4, 5, 6, 7, 8].map((number) => [number, number])),
  "#": "covered",
  delete: "covered",
  backspace: "covered",
  _: 0,
  ".": 0,
};

/** How far the cursor moves after each key that does not simply move it on. */
const CURSOR_STEPS: Readonly<Record<string, number>> = { backspace: -1, delete: 0 };

export type CheckedReading = Pick<PictureReading, "rows" | "mayGoOn">;

/** The analysis board: a position that can be edited, and what the solver says of it. */
export class AnalysisModel {
  readonly editor: PositionEditor;
  readonly control: BoardControl;
  tool: Tool = 1;
  showsOdds = false;
  /** This and the board are made again whenever the editor's position changes. */
  answer: SolverAnswer;
  private board: BoardView;
  private readonly app: App;
  /** What a game's counter showed, which stays true while the reading of its picture is mended. */
  private counter: number | undefined;
  private wasTotalAsked = false;
  private wasShapeShown = false;

  constructor(app: App) {
    this.app = app;
    this.editor = new PositionEditor(coveredPosition(LEVELS[DEFAULT_LEVEL]), app.maxSide);
    this.answer = new SolverAnswer(app, this.editor.marked, () => this.changed());
    this.board = viewOf(this.shown);
    this.control = this.newControl();
    this.keepFieldsInSight();
  }

  get say(): AnalysisWords {
    return CATALOGUES[this.app.language].analysis;
  }

  /** The position on the board, which has a line of cells past each side that is cut off. */
  private get shown(): ContinuedPosition {
    return this.answer.shown;
  }

  get isBlank(): boolean {
    return this.editor.marked.position.clues.every((clue) => clue === COVERED);
  }

  /** Whether the answer is waiting for the mine total. */
  get needsTotal(): boolean {
    return !this.isBlank && this.answer.needsTotal(this.showsOdds);
  }

  /** Once asked for, the total stays on show until another position is opened, so that it does not flicker. */
  get showsTotal(): boolean {
    return this.wasTotalAsked || this.needsTotal || this.editor.marked.position.mines !== undefined;
  }

  /** The fields for the size and the cut sides come into sight when they matter, and then stay. */
  get showsShape(): boolean {
    return this.wasShapeShown || this.isBlank || this.shown.outside.length > 0 || this.answer.mayBePart;
  }

  /** The position of the game in progress, unless that is on the board already. */
  get ownGame(): MarkedPosition | undefined {
    const position = this.app.games.isInProgress ? this.app.games.session.position : undefined;
    return position && !this.shows(position) ? position : undefined;
  }

  get picture(): BoardDisplay {
    const { board, answer } = this;
    const { part } = this.shown.position;
    if (this.isBlank) return { board, part };
    const caption = answer.caption(this.showsOdds);
    const cell = answer.turns > 0 ? subjectOf(caption) : undefined;
    const odds = this.showsOdds ? answer.analysis : undefined;
    const focus = cell === undefined ? undefined : { cell, asked: answer.turns };
    return { board, part, caption, odds, focus };
  }

  get commentary(): Commentary {
    return this.isBlank ? { notice: this.say.welcome } : this.answer.commentary(this.showsOdds);
  }

  /** Shows a position from elsewhere. Throws if this front end cannot draw one so large. */
  open(marked: MarkedPosition): void {
    const refusal = this.app.sizeRefusal(marked.position);
    if (refusal) throw new SaperError("over-limit", refusal);
    this.counter = undefined;
    this.showsOdds = false;
    this.wasTotalAsked = false;
    this.wasShapeShown = false;
    this.edit((editor) => editor.replace(marked));
    this.tool = this.isBlank ? 1 : "ask";
  }

  /**
   * Shows what was read from a picture, as going on wherever it still may. When the same picture has been checked
   * again, only what differs from `usedBefore` is taken over, so that the player's edits on this board are kept.
   */
  openReading(reading: CheckedReading, usedBefore?: CheckedReading): void {
    const { editor, counter } = this;
    const read = positionOfReading(reading);
    if (!usedBefore) {
      this.open(read);
      return;
    }
    const merged = withChanges(editor.marked, positionOfReading(usedBefore), read);
    const mines = counter === undefined ? editor.marked.position.mines : counter + merged.flags.length;
    this.edit(() => editor.replace({ ...merged, position: { ...merged.position, mines } }));
  }

  clear(): void {
    this.open(coveredPosition(this.editor.marked.position));
  }

  setTotal(total: number | undefined): void {
    this.wasTotalAsked = true;
    this.counter = undefined;
    this.edit((editor) => editor.setTotal(total));
  }

  setMinesLeft(left: number | undefined): void {
    this.counter = left;
    this.edit((editor) =>
      editor.setTotal(left === undefined ? undefined : left + editor.marked.flags.length),
    );
  }

  resize(size: Partial<Size>): void {
    this.edit((editor) => editor.resize({ ...editor.marked.position, ...size }));
  }

  edit(change: (editor: PositionEditor) => void): void {
    change(this.editor);
    this.follow();
    this.changed();
  }

  /** False for a key that means nothing here. */
  key(name: string, action: KeyAction | undefined, pageRows: number): boolean {
    const { control } = this;
    if (Object.hasOwn(CELL_KEYS, name)) this.typeCell(CELL_KEYS[name], CURSOR_STEPS[name] ?? 1);
    else if (action === "flag") {
      // Under the mouse the key works as a right click does, and so can take a flag off.
      const takesFlagOff = control.pointed !== NO_CELL && this.board.face(control.pointed) === "flag";
      this.typeCell(takesFlagOff ? "covered" : "flag", 1);
    } else if (action === "open") this.click({ action, cell: control.target });
    else if (!action || !(control.navigate(action, pageRows) || this.act(action))) return false;
    this.changed();
    return true;
  }

  /** A row is typed as a line of text is. The mouse may say where it starts, and the cursor then takes over. */
  private typeCell(value: CellValue, step: number): void {
    const { control } = this;
    const cell = this.shown.givenCell(control.target);
    if (cell === undefined) return;
    this.edit((editor) => editor.setCell(cell, value));
    const lastCell = this.editor.marked.position.clues.length - 1;
    control.cursor = this.shown.placeOf(clamp(cell + step, 0, lastCell));
    control.pointed = NO_CELL;
  }

  /** False for an action that means nothing here. */
  act(action: KeyAction): boolean {
    const actions: Partial<Record<KeyAction, false | (() => void)>> = {
      hint: () => this.answer.next(),
      odds: () => {
        this.showsOdds = !this.showsOdds;
        this.answer.resume();
      },
      pattern: () => showPatternOf(this.app, this.picture.caption),
      undo: () => this.edit((editor) => editor.undo()),
      "copy-position": () => this.app.show({ name: "position", marked: this.editor.marked }),
      back: (this.answer.turns > 0 || this.answer.isThinking) && (() => this.answer.dismiss()),
    };
    const perform = actions[action];
    if (!perform) return false;
    perform();
    this.changed();
    return true;
  }

  private click({ action, cell }: Click): void {
    const { tool } = this;
    if (cell === NO_CELL) return;
    const toggled = (value: CellValue) => (this.board.face(cell) === value ? "covered" : value);
    if (action === "flag") this.setCell(cell, toggled("flag"));
    else if (tool === "ask") this.answer.askAbout(cell);
    else this.setCell(cell, toggled(tool));
  }

  private setCell(shownCell: CellIndex, value: CellValue): void {
    const cell = this.shown.givenCell(shownCell);
    if (cell !== undefined) this.edit((editor) => editor.setCell(cell, value));
  }

  private shows({ position }: MarkedPosition): boolean {
    const { width, clues } = this.editor.marked.position;
    return position.width === width && position.clues.join() === clues.join();
  }

  private changed(): void {
    this.keepFieldsInSight();
    this.app.onChange();
  }

  private keepFieldsInSight(): void {
    this.wasTotalAsked ||= this.needsTotal;
    this.wasShapeShown = this.showsShape;
  }

  /** Brings the board and the answer up to date with the editor. */
  private follow(): void {
    const { app, answer, board } = this;
    const { marked } = this.editor;
    if (marked === answer.marked) return;
    this.answer = new SolverAnswer(app, marked, () => this.changed(), answer);
    this.board = viewOf(this.shown);
    if (this.board.width !== board.width || this.board.height !== board.height) this.placeCursor();
    // Looking at the game in progress counts as a hint, whether it came here by a key, a link or a screenshot.
    if (app.games.isInProgress && !this.ownGame) app.games.session.countAsHint();
  }

  /** The view opens on the cursor, so it starts among the numbers. */
  private placeCursor(): void {
    const { clues } = this.shown.position;
    const numbers = [...clues.keys()].filter((cell) => clues[cell] > 0);
    this.control.cursor = numbers[numbers.length >> 1] ?? 0;
    this.control.pointed = NO_CELL;
  }

  private newControl(): BoardControl {
    const board = () => this.board;
    const { preferences, presses } = this.app;
    const playable = {
      get board() {
        return board();
      },
      takesMoves: true,
      click: (click: Click) => this.click(click),
    };
    return new BoardControl({ presses, preferences: { ...preferences, questionMarks: false } }, playable, 0);
  }
}

function positionOfReading({ rows, mayGoOn }: CheckedReading): MarkedPosition {
  return { ...positionFromRows(rows), cutOff: mayGoOn };
}

function viewOf({ position, flags }: MarkedPosition): BoardView {
  const { width, height, clues, mines = 0 } = position;
  const flagged = new Set(flags);
  const face = (cell: CellIndex) => {
    if (clues[cell] !== COVERED) return clues[cell];
    return flagged.has(cell) ? "flag" : "covered";
  };
  return { width, height, mines, minesLeft: mines - flags.length, face };
}
