import { clamp } from "../../base/clamp.js";
import { type CellIndex, NO_CELL, toCell, toIndex } from "../../board/size.js";
import type { Click } from "../../game/game.js";
import { type ButtonEvent, Mouse } from "../../game/mouse.js";
import { flagOrFlagAround, nextFrontierCell, openOrChord } from "../../game/shortcuts.js";
import type { BoardView } from "../../game/view.js";
import type { KeyAction } from "../actions.js";
import type { Preferences } from "../preferences.js";
import { MIDDLE_BUTTON, type Place, type PressGuard } from "./press-guard.js";
import { TypedCell } from "./typed-cell.js";

const LEAP = 5;
/** The place that is recorded while the mouse is anywhere off the board. */
const OFF_BOARD = -1;
const ALMOST_ONE = 0.999;

/** Whatever has a board to click on: a game, a lesson, an exercise. */
export interface Playable {
  readonly board: BoardView;
  readonly takesMoves: boolean;
  /** Where it keeps the player's question marks, if they outlast the control. */
  readonly questionMarks?: Set<CellIndex>;
  click(click: Click): void;
  /** Hears where the mouse is, in cells from the board's top left corner. */
  point?(x: number, y: number): void;
}

interface ControlHost {
  readonly preferences: Preferences;
  readonly presses: PressGuard;
}

/** Turns keys, mouse buttons and touches into clicks on a board, and keeps the cursor. */
export class BoardControl {
  cursor: CellIndex;
  /** The cell under the pointer, until keys move the cursor. */
  pointed: CellIndex = NO_CELL;
  /** A tap or a left click flags, and a hold opens. */
  isFlagMode = false;
  /** The player's own notes, which are no moves. */
  readonly questionMarks: Set<CellIndex>;
  readonly typed = new TypedCell();
  /** Called for a press of the middle button on a board that takes no moves. */
  onIdleMiddlePress: (place: Place) => void = () => {};
  private readonly host: ControlHost;
  private readonly playable: Playable;
  private readonly mouse: Mouse;
  private touch: { readonly cell: CellIndex; isHeld: boolean } | undefined;
  /** A flag that may prove to be the start of `f 3 5`. */
  private unaimedFlag: CellIndex | undefined;
  private isAimed = false;

  constructor(host: ControlHost, playable: Playable, cursor?: CellIndex) {
    const { board } = playable;
    this.host = host;
    this.playable = playable;
    this.questionMarks = playable.questionMarks ?? new Set();
    this.mouse = new Mouse({
      get chordsOnNumber() {
        return host.preferences.chordsOnNumber;
      },
    });
    this.cursor = cursor ?? toIndex(board, [Math.ceil(board.height / 2), Math.ceil(board.width / 2)]);
  }

  get takesMoves(): boolean {
    return this.playable.takesMoves;
  }

  /** The cell that keys act on. */
  get target(): CellIndex {
    return this.pointed === NO_CELL ? this.cursor : this.pointed;
  }

  /** The cells to draw pushed in, under a held button or a finger. */
  get pressed(): CellIndex[] {
    if (!this.takesMoves) return [];
    return this.touch ? [this.touch.cell] : this.mouse.preview(this.pointed, this.playable.board);
  }

  /** The cell that shows a flag already, and gets it when the finger lifts. */
  get promisedFlag(): CellIndex | undefined {
    const { touch } = this;
    const isFlagging = touch?.isHeld && !this.swaps(touch.cell);
    return isFlagging && this.playable.board.face(touch.cell) === "covered" ? touch.cell : undefined;
  }

  get isButtonHeld(): boolean {
    return this.mouse.isHeld;
  }

  /** False for a key that means nothing on a board. `pageRows` is how many rows are in sight. */
  key(name: string, action: KeyAction | undefined, pageRows: number): boolean {
    if (this.takesMoves && this.type(name, action)) return true;
    if (action && this.navigate(action, pageRows)) return true;
    if ((action !== "open" && action !== "flag") || !this.takesMoves) return false;
    if (!this.host.presses.allows(name)) return true;
    const isUnaimed = !this.isAimed && this.pointed === NO_CELL;
    if (action === "flag") this.unaimedFlag = isUnaimed ? this.target : undefined;
    this.isAimed = false;
    this.host.presses.moveMade(name);
    this.move(action, this.target);
    return true;
  }

  /** False for an action that does not move the cursor. */
  navigate(action: KeyAction, pageRows: number): boolean {
    const cell = destination(this.playable.board, this.target, action, pageRows);
    if (cell !== undefined) this.aimAt(cell === NO_CELL ? this.target : cell);
    return cell !== undefined;
  }

  /** Opens or chords; or flags the cell or, on a number, around it. */
  move(kind: "open" | "flag", cell: CellIndex): void {
    const { board } = this.playable;
    this.cursor = cell;
    for (const click of kind === "open" ? [openOrChord(board, cell)] : flagOrFlagAround(board, cell)) {
      this.click(click);
    }
  }

  /** For a front end that knows where in a cell the mouse is. `across` and `down` are parts of the cell. */
  track(cell: CellIndex, across: number, down: number): void {
    const { playable } = this;
    if (cell === NO_CELL) {
      playable.point?.(OFF_BOARD, OFF_BOARD);
      return;
    }
    const [row, column] = toCell(playable.board, cell);
    playable.point?.(column - 1 + clamp(across, 0, ALMOST_ONE), row - 1 + clamp(down, 0, ALMOST_ONE));
  }

  /** `cell` is under the pointer: `NO_CELL` off the board. */
  button(event: ButtonEvent, cell: CellIndex, place: Place): void {
    if (!this.takesMoves) {
      this.release();
      if (event === "middle-down" && cell !== NO_CELL) this.onIdleMiddlePress(place);
      return;
    }
    const isPress = event.endsWith("down");
    // A press counts only on the board, unless it joins a button that went down there.
    if (!this.mouse.isHeld && (!isPress || cell === NO_CELL || !this.host.presses.allows(place))) return;
    this.pointed = cell;
    if (isPress && cell !== NO_CELL) this.cursor = cell;
    this.typed.clear();
    const click = this.mouse.handle(event, cell, this.playable.board);
    if (!click) return;
    this.host.presses.moveMade(event === "middle-up" ? MIDDLE_BUTTON : event);
    this.click(click.action === "open" && this.swaps(cell) ? { action: "flag", cell } : click);
  }

  touchDown(cell: CellIndex, place: Place): void {
    const isMeant = cell !== NO_CELL && this.takesMoves && this.host.presses.allows(place);
    this.touch = isMeant ? { cell, isHeld: false } : undefined;
  }

  /** The finger has stayed for the hold time. Nothing is done until it lifts, as it may still begin a drag. */
  touchHeld(): boolean {
    if (this.touch) this.touch.isHeld = true;
    return this.touch !== undefined;
  }

  touchUp(): void {
    const { touch } = this;
    this.touch = undefined;
    if (!touch || !this.takesMoves) return;
    this.pointed = NO_CELL;
    const isFlagging = this.swaps(touch.cell) ? !touch.isHeld : touch.isHeld;
    this.move(isFlagging ? "flag" : "open", touch.cell);
  }

  /** Forgets held buttons and fingers, so that letting go of them makes no move. */
  release(): void {
    this.mouse.reset();
    this.touch = undefined;
  }

  /** The board has scrolled or shifted, so whatever is held is no longer where it was aimed. */
  boardMoved(): void {
    this.host.presses.boardMoved();
    this.release();
  }

  /** Typed numbers, as in `3 5`, take the cursor to that row and column. */
  private type(name: string, action: KeyAction | undefined): boolean {
    const { typed } = this;
    const wasTyping = typed.isActive;
    if ((wasTyping || !action) && typed.take(name)) {
      if (!wasTyping && this.unaimedFlag !== undefined) {
        this.click({ action: "flag", cell: this.unaimedFlag });
        typed.isFlag = true;
      }
      const cell = typed.cellOn(this.playable.board);
      this.unaimedFlag = undefined;
      if (cell !== NO_CELL) this.aimAt(cell);
      return true;
    }
    if (!wasTyping) return false;
    const isMove = name === "enter" || action === "open" || action === "flag";
    const cell = typed.cellOn(this.playable.board);
    if (isMove && cell !== NO_CELL) this.move(action === "flag" || typed.isFlag ? "flag" : "open", cell);
    typed.clear();
    this.isAimed = false;
    return isMove || name === "escape";
  }

  private aimAt(cell: CellIndex): void {
    this.cursor = cell;
    this.pointed = NO_CELL;
    this.isAimed = true;
    this.host.presses.aimed();
    this.unaimedFlag = undefined;
  }

  /** Whether flag mode swaps opening and flagging on this cell. A number is opened around in either mode. */
  private swaps(cell: CellIndex): boolean {
    return this.isFlagMode && cell !== NO_CELL && typeof this.playable.board.face(cell) !== "number";
  }

  /** With question marks on, flagging goes round: a flag, a question mark, nothing. */
  private click(click: Click): void {
    const { playable, questionMarks } = this;
    const { action, cell } = click;
    const goesRound = action === "flag" && cell !== NO_CELL && this.host.preferences.questionMarks;
    if (goesRound && playable.board.face(cell) === "flag") questionMarks.add(cell);
    const isCleared = goesRound && playable.board.face(cell) === "covered" && questionMarks.delete(cell);
    playable.click(isCleared ? { action, cell: NO_CELL } : click);
  }
}

function destination(
  board: BoardView,
  from: CellIndex,
  action: KeyAction,
  pageRows: number,
): CellIndex | undefined {
  if (action === "next" || action === "previous")
    return nextFrontierCell(board, from, action === "next" ? 1 : -1);
  const { width, height } = board;
  const steps: Partial<Record<KeyAction, readonly [down: number, across: number]>> = {
    up: [-1, 0],
    down: [1, 0],
    left: [0, -1],
    right: [0, 1],
    "leap-up": [-LEAP, 0],
    "leap-down": [LEAP, 0],
    "leap-left": [0, -LEAP],
    "leap-right": [0, LEAP],
    "page-up": [-pageRows, 0],
    "page-down": [pageRows, 0],
    top: [-height, 0],
    bottom: [height, 0],
    "row-start": [0, -width],
    "row-end": [0, width],
    "first-cell": [-height, -width],
    "last-cell": [height, width],
  };
  const step = steps[action];
  const [row, column] = toCell(board, from);
  return step && toIndex(board, [clamp(row + step[0], 1, height), clamp(column + step[1], 1, width)]);
}
