import type { BoardControl } from "../../app/board/control.js";
import type { BoardDisplay } from "../../app/board/display.js";
import { type CellIndex, NO_CELL } from "../../board/size.js";
import type { BoardView } from "../../game/view.js";
import type { PageMessages } from "../messages.js";
import { CellGrid } from "./grid.js";
import { BoardPlace } from "./place.js";
import { type Point, Viewport } from "./viewport.js";

/** A board on the page: its grid, the window on it, and the cursor and held cells of its control. */
export class Surface {
  readonly frame: HTMLElement;
  readonly grid: CellGrid;
  readonly viewport: Viewport;
  readonly place: BoardPlace;
  control: BoardControl;
  /** Where the mouse was last seen. */
  pointer: Point | undefined;
  private picture: BoardDisplay;
  private drawnCursor: CellIndex = NO_CELL;

  constructor(frame: HTMLElement, picture: BoardDisplay, control: BoardControl, say: PageMessages) {
    const size = { width: picture.board.width, height: picture.board.height, part: picture.part };
    this.frame = frame;
    this.picture = picture;
    this.control = control;
    this.grid = new CellGrid(size, say);
    this.viewport = new Viewport(frame, this.grid.element, size);
    this.place = new BoardPlace(frame, this.grid.element, size);
  }

  get board(): BoardView {
    return this.picture.board;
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

  /** For when the player has panned or zoomed. Until the board is at rest, a press only stops it. */
  noteScrolling(): void {
    if (!this.place.measure()) return;
    this.control.boardMoved();
    this.draw();
  }

  /**
   * For when the page may have pushed the board to another place. A held mouse button acts where it is let
   * go, so it is forgotten if another cell has come under it. A finger keeps the cell that it came down on.
   */
  noteLayout(): void {
    const { control, place, pointer } = this;
    if (!place.measure() || !control.isButtonHeld || !pointer || !place.hasJustChangedAt(pointer)) return;
    control.release();
    this.drawCursor();
  }
}
