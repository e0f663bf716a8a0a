import type { BoardControl } from "../../app/board/control.js";
import type { BoardDisplay } from "../../app/board/display.js";
import { type CellIndex, NO_CELL, type Size } from "../../board/size.js";
import type { PageMessages } from "../messages.js";
import { Grid } from "./grid.js";
import { Viewport } from "./viewport.js";

/** A board on the page: its grid, the window on it, and the cursor and held cells of its control. */
export class Surface {
  readonly grid: Grid;
  readonly viewport: Viewport;
  control: BoardControl;
  private picture: BoardDisplay;
  private drawnCursor: CellIndex = NO_CELL;
  private place: string | undefined;

  constructor(frame: HTMLElement, picture: BoardDisplay, control: BoardControl, say: PageMessages) {
    const size: Size = picture.board;
    this.picture = picture;
    this.control = control;
    this.grid = new Grid(size, say);
    this.viewport = new Viewport(frame, this.grid.element, size);
  }

  get hasFocus(): boolean {
    return this.grid.cellOf(document.activeElement) !== NO_CELL;
  }

  /** Gives the cells whose face has changed. */
  draw(picture: BoardDisplay = this.picture): CellIndex[] {
    this.picture = picture;
    const changed = this.grid.draw(picture, this.control);
    this.drawCursor();
    return changed;
  }

  /** Only the cursor's cell can take the focus, so Tab passes over the board in one step. */
  drawCursor({ takesFocus = false } = {}): void {
    const { cursor, pointed, pressed } = this.control;
    const { cells } = this.grid;
    const isMoved = cursor !== this.drawnCursor;
    if (isMoved) cells[cursor].tabIndex = 0;
    if (takesFocus || (isMoved && this.hasFocus)) cells[cursor].focus({ preventScroll: true });
    if (isMoved) cells[this.drawnCursor]?.removeAttribute("tabindex");
    this.drawnCursor = cursor;
    // While the pointer leads, the cursor would only mislead.
    cells[cursor].classList.toggle("quiet", pointed !== NO_CELL);
    this.grid.press(pressed);
  }

  /** False if the cell was in sight already. */
  reveal(cell: CellIndex): boolean {
    const wasHidden = !this.viewport.shows(this.grid.cells[cell]);
    this.viewport.reveal(this.grid.cells[cell]);
    return wasHidden;
  }

  /** Tells the control if the board is no longer where it was. */
  checkPlace(): void {
    const { x, y, width } = this.grid.element.getBoundingClientRect();
    const place = [x, y, width].map(Math.round).join();
    if (place !== (this.place ?? place)) {
      this.control.boardMoved();
      this.draw();
    }
    this.place = place;
  }
}
