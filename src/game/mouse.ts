import { type CellIndex, NO_CELL, neighbours } from "../board/size.js";
import type { Click } from "./game.js";
import type { BoardView } from "./view.js";

export type ButtonEvent =
  "left-down" | "shift-left-down" | "left-up" | "right-down" | "right-up" | "middle-down" | "middle-up";

/**
 * Turns button presses into clicks, as the ranked programs do: a flag goes down on the press, and
 * opening and chording happen on the release, wherever the pointer is by then.
 */
export class Mouse {
  /** Whether a plain left click on a number chords. In the ranked programs it does not. */
  private readonly options: { readonly chordsOnNumber: boolean };
  private left = false;
  private right = false;
  private middle = false;
  private shift = false;
  /** A left release would open a cell. */
  private armed = false;
  /** A right press flagged nothing; it counts as a click only if it does not become a chord. */
  private idle = false;

  constructor(options: { readonly chordsOnNumber: boolean }) {
    this.options = options;
  }

  get isLeftHeld(): boolean {
    return this.left;
  }

  get isHeld(): boolean {
    return this.left || this.right || this.middle;
  }

  /** The click that this event makes, if any. `cell` is under the pointer: `NO_CELL` off the board. */
  handle(event: ButtonEvent, cell: CellIndex, board: BoardView): Click | undefined {
    switch (event) {
      case "left-down":
      case "shift-left-down":
        this.left = this.armed = true;
        this.shift ||= event === "shift-left-down";
        return undefined;
      case "left-up": {
        const click = this.leftRelease(cell, board);
        this.left = this.armed = this.idle = this.shift = false;
        return click;
      }
      case "right-down":
        this.right = true;
        if (this.left) return undefined;
        this.idle = cell === NO_CELL || isNumber(board, cell);
        return this.idle ? undefined : { action: "flag", cell };
      case "right-up": {
        const click = this.rightRelease(cell);
        this.right = this.armed = this.idle = this.shift = false;
        return click;
      }
      case "middle-down":
        this.middle = true;
        return undefined;
      case "middle-up":
        this.middle = false;
        return { action: "chord", cell };
    }
  }

  /** The covered cells to draw pressed in while the pointer is over `cell`. */
  preview(cell: CellIndex, board: BoardView): CellIndex[] {
    if (cell === NO_CELL) return [];
    const action = this.middle ? "chord" : this.left && this.leftRelease(cell, board)?.action;
    if (!action) return [];
    const cells = action === "chord" ? [cell, ...neighbours(board, cell)] : [cell];
    return cells.filter((pressed) => board.face(pressed) === "covered");
  }

  /** Forgets held buttons, for when their release will never be reported. */
  reset(): void {
    this.left = this.right = this.middle = this.shift = this.armed = this.idle = false;
  }

  private leftRelease(cell: CellIndex, board: BoardView): Click | undefined {
    if (this.right || this.shift) return { action: "chord", cell };
    if (!this.armed) return undefined;
    return { action: this.options.chordsOnNumber && isNumber(board, cell) ? "chord" : "open", cell };
  }

  private rightRelease(cell: CellIndex): Click | undefined {
    if (this.left) return { action: "chord", cell };
    return this.idle ? { action: "flag", cell: NO_CELL } : undefined;
  }
}

function isNumber(board: BoardView, cell: CellIndex): boolean {
  return cell !== NO_CELL && typeof board.face(cell) === "number";
}
