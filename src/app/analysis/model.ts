import { SaperError } from "../../base/error.js";
import { DEFAULT_LEVEL, LEVELS } from "../../board/levels.js";
import { COVERED, type Side } from "../../board/position.js";
import { type CellIndex, NO_CELL, type Size } from "../../board/size.js";
import { type ContinuedPosition, withSidesContinued } from "../../formats/position/cut-off.js";
import { positionFromRows } from "../../formats/position/position.js";
import type { MarkedPosition } from "../../formats/position/position-rows.js";
import type { Click } from "../../game/game.js";
import type { BoardView } from "../../game/view.js";
import { CATALOGUES } from "../../i18n/catalogues.js";
import type { AnalysisWords } from "../../i18n/en/analysis.js";
import type { KeyAction } from "../actions.js";
import type { App } from "../app.js";
import { BoardControl } from "../board/control.js";
import { type BoardDisplay, type Commentary, showPatternOf, subjectOf } from "../board/display.js";
import { SolverAnswer } from "./answer.js";
import { type CellValue, coveredPosition, PositionEditor, usualTotal } from "./editor.js";

/** What a click on a cell does: ask about it, or set it. */
export type Tool = "ask" | CellValue;

export const TOOLS: readonly Tool[] = ["ask", "covered", "flag", 0, 1, 2, 3, 4, 5, 6, 7, 8];

/** Keys that set the cell under the cursor, besides the digits. */
const CELL_KEYS: Readonly<Record<string, CellValue>> = {
  "#": "covered",
  delete: "covered",
  backspace: "covered",
  _: 0,
  ".": 0,
};

/** The analysis board: a position that can be edited, and what the solver says of it. */
export class AnalysisModel {
  readonly editor: PositionEditor;
  readonly control: BoardControl;
  tool: Tool = 1;
  showsOdds = false;
  /** These follow the editor. The board shows a line of cells past each side that is cut off. */
  answer!: SolverAnswer;
  private shown!: ContinuedPosition;
  private shownFrom: MarkedPosition | undefined;
  private board!: BoardView;
  private readonly app: App;
  /** What a game's counter showed, which stays true while the reading of its picture is mended. */
  private counter: number | undefined;
  private wasTotalAsked = false;

  constructor(app: App) {
    this.app = app;
    this.editor = new PositionEditor(coveredPosition(LEVELS[DEFAULT_LEVEL]), app.maxSide);
    this.control = this.newControl();
    this.follow();
  }

  get say(): AnalysisWords {
    return CATALOGUES[this.app.language].analysis;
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
    this.wasTotalAsked ||= this.needsTotal;
    return this.wasTotalAsked || this.editor.marked.position.mines !== undefined;
  }

  /** The position of the game in progress, unless that is on the board already. */
  get ownGame(): MarkedPosition | undefined {
    const position = this.app.games.isInProgress ? this.app.games.session.position : undefined;
    return position && !this.shows(position) ? position : undefined;
  }

  get picture(): BoardDisplay {
    const { board, answer } = this;
    if (this.isBlank) return { board };
    const caption = answer.caption(this.showsOdds);
    const cell = answer.turns > 0 ? subjectOf(caption) : undefined;
    const odds = this.showsOdds ? answer.analysis : undefined;
    return { board, caption, odds, focus: cell === undefined ? undefined : { cell, asked: answer.turns } };
  }

  get commentary(): Commentary {
    return this.isBlank ? { notice: this.say.welcome } : this.answer.commentary(this.showsOdds);
  }

  /** Shows a position from elsewhere. Throws if this front end cannot draw one so large. */
  open(marked: MarkedPosition): void {
    const refusal = this.app.sizeRefusal(marked.position);
    if (refusal) throw new SaperError("over-limit", refusal);
    this.counter = undefined;
    this.showsOdds = this.wasTotalAsked = false;
    this.edit((editor) => editor.replace(marked));
    this.tool = this.isBlank ? 1 : "ask";
  }

  /** Shows what was read from a picture. A later reading of the same picture keeps what the player has said. */
  openReading(
    { rows, mayGoOn: cutOff }: { rows: readonly string[]; mayGoOn: readonly Side[] },
    isFirst: boolean,
  ): void {
    const { editor, counter } = this;
    const read = positionFromRows(rows);
    if (isFirst) {
      // A board of a usual size is whole, however tightly the picture frames it.
      this.open({ ...read, cutOff: usualTotal(read.position) === undefined ? cutOff : [] });
      return;
    }
    const mines = counter === undefined ? editor.marked.position.mines : counter + read.flags.length;
    this.edit(() => editor.replace({ ...editor.marked, ...read, position: { ...read.position, mines } }));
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
    this.app.onChange();
  }

  /** False for a key that means nothing here. */
  key(name: string, action: KeyAction | undefined, pageRows: number): boolean {
    const { control } = this;
    const value = /^[0-8]$/.test(name)
      ? Number(name)
      : Object.hasOwn(CELL_KEYS, name)
        ? CELL_KEYS[name]
        : undefined;
    if (value !== undefined) {
      const cell = control.target;
      this.setCell(cell, value);
      // A row is typed as a line of text is, unless the mouse says where.
      const next = cell + (name === "backspace" ? -1 : name === "delete" ? 0 : 1);
      if (control.pointed === NO_CELL && next in this.shown.position.clues) control.cursor = next;
    } else if (action === "open" || action === "flag") this.click({ action, cell: control.target });
    else if (!action || !(control.navigate(action, pageRows) || this.act(action))) return false;
    this.app.onChange();
    return true;
  }

  /** False for an action that means nothing here. */
  act(action: KeyAction): boolean {
    const actions: Partial<Record<KeyAction, false | (() => void)>> = {
      hint: () => this.answer.next(),
      odds: () => {
        this.showsOdds = !this.showsOdds;
      },
      pattern: () => showPatternOf(this.app, this.picture.caption),
      undo: () => this.edit((editor) => editor.undo()),
      "copy-position": () => this.app.show({ name: "position", marked: this.editor.marked }),
      back: (this.answer.turns > 0 || this.answer.isThinking) && (() => this.answer.dismiss()),
    };
    const perform = actions[action];
    if (!perform) return false;
    perform();
    this.app.onChange();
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
    const { clues } = this.editor.marked.position;
    const cell = clues.findIndex((_, given) => this.shown.placeOf(given) === shownCell);
    if (cell >= 0) this.edit((editor) => editor.setCell(cell, value));
  }

  private shows({ position }: MarkedPosition): boolean {
    const { width, clues } = this.editor.marked.position;
    return position.width === width && position.clues.join() === clues.join();
  }

  private follow(): void {
    const { app, shownFrom, shown } = this;
    const { marked } = this.editor;
    if (marked === shownFrom) return;
    this.shownFrom = marked;
    this.shown = withSidesContinued(marked);
    this.board = viewOf(this.shown);
    const { width, height } = this.shown.position;
    if (shown?.position.width !== width || shown.position.height !== height) this.placeCursor();
    // However it came here, by a key, a link or a screenshot.
    if (app.games.isInProgress && !this.ownGame) app.games.session.countAsHint();
    this.answer = new SolverAnswer(app, marked, this.answer);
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

function viewOf({ position, flags }: MarkedPosition): BoardView {
  const { width, height, clues, mines = 0 } = position;
  const flagged = new Set(flags);
  const face = (cell: CellIndex) =>
    clues[cell] !== COVERED ? clues[cell] : flagged.has(cell) ? "flag" : "covered";
  return { width, height, mines, minesLeft: mines - flags.length, face };
}
