import { clamp } from "../../base/clamp.js";
import { type CellIndex, NO_CELL, type Size, toCell, toIndex } from "../../board/size.js";
import { nextFrontierCell } from "../../game/shortcuts.js";
import type { BoardView } from "../../game/view.js";
import type { KeyAction } from "../keys.js";
import type { Wording } from "../wording.js";
import { Grid } from "./grid.js";
import { Viewport } from "./viewport.js";

const LEAP = 5;
const STEPS: Partial<Record<KeyAction, readonly [down: number, across: number]>> = {
  up: [-1, 0],
  down: [1, 0],
  left: [0, -1],
  right: [0, 1],
  top: [-Infinity, 0],
  bottom: [Infinity, 0],
  leftEdge: [0, -Infinity],
  rightEdge: [0, Infinity],
};

/** A board on the page: its grid, the window on it, and the cell that keys act on. */
export class Surface {
  readonly grid: Grid;
  readonly viewport: Viewport;
  private readonly size: Size;
  private cursor: CellIndex;
  private pointed = NO_CELL;

  constructor(frame: HTMLElement, size: Size, say: Wording) {
    this.size = size;
    this.grid = new Grid(size, say);
    this.viewport = new Viewport(frame, this.grid.element, size);
    this.cursor = toIndex(size, [Math.ceil(size.height / 2), Math.ceil(size.width / 2)]);
    this.grid.cells[this.cursor].tabIndex = 0;
  }

  /** The cell under the pointer or, if keys have moved since the pointer did, under the cursor. */
  get target(): CellIndex {
    return this.isPointedAt ? this.pointed : this.cursor;
  }

  get isPointedAt(): boolean {
    return this.pointed !== NO_CELL;
  }

  get hasFocus(): boolean {
    return this.grid.cellOf(document.activeElement) !== NO_CELL;
  }

  point(cell: CellIndex): void {
    this.pointed = cell;
    // While the pointer leads, the cursor would only mislead.
    this.grid.cells[this.cursor].classList.toggle("quiet", this.isPointedAt);
  }

  /** Only the cursor's cell can take the focus, so Tab passes over the board in one step. */
  moveCursor(cell: CellIndex, takesFocus = true): void {
    const { cells } = this.grid;
    cells[cell].tabIndex = 0;
    if (takesFocus || this.hasFocus) cells[cell].focus({ preventScroll: true });
    if (cell !== this.cursor) cells[this.cursor].removeAttribute("tabindex");
    this.cursor = cell;
    this.point(this.pointed);
  }

  reveal(cell: CellIndex): void {
    this.viewport.reveal(this.grid.cells[cell]);
  }

  /** Moves the cursor or zooms, and says whether the action was one of those. */
  navigate(action: KeyAction, board: BoardView, isLeap: boolean): boolean {
    if (action === "zoomIn" || action === "zoomOut") {
      this.viewport.zoom(action === "zoomIn" ? 1 : -1);
      return true;
    }
    const cell = this.destination(action, board, isLeap ? LEAP : 1);
    if (cell === undefined) return false;
    this.moveCursor(cell === NO_CELL ? this.target : cell);
    this.point(NO_CELL);
    this.reveal(this.cursor);
    return true;
  }

  private destination(action: KeyAction, board: BoardView, reach: number): CellIndex | undefined {
    if (action === "next" || action === "previous") {
      return nextFrontierCell(board, this.target, action === "next" ? 1 : -1);
    }
    const step = STEPS[action];
    const { size } = this;
    const [row, column] = toCell(size, this.target);
    return (
      step &&
      toIndex(size, [
        clamp(row + step[0] * reach, 1, size.height),
        clamp(column + step[1] * reach, 1, size.width),
      ])
    );
  }
}
