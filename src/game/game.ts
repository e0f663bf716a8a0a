import type { Layout } from "../board/layout.js";
import { COVERED as NO_CLUE, type Position } from "../board/position.js";
import { type CellIndex, cellCount, NO_CELL, neighbours } from "../board/size.js";
import { chordTargets } from "./chord.js";
import type { BoardView, Face } from "./view.js";

/** `open` uncovers a cell, `flag` toggles its flag, `chord` opens around a number that has all its flags. */
export type Action = "open" | "flag" | "chord";

export interface Click {
  readonly action: Action;
  /** `NO_CELL` for a click that is counted but can change nothing. */
  readonly cell: CellIndex;
}

/** Whether a game goes on, and how it ended if not. */
export type GameStatus = "playing" | "won" | "lost";

const COVERED = 0;
const OPEN = 1;
const FLAGGED = 2;

/** The rules. Changed in place, so that a move on a million cells costs what it opens and no more. */
export class Game implements BoardView {
  readonly layout: Layout;
  readonly width: number;
  readonly height: number;
  readonly mines: number;
  private readonly cells: Uint8Array;
  private flags = 0;
  private safeLeft: number;
  private exploded = false;

  constructor(layout: Layout) {
    this.layout = layout;
    this.width = layout.width;
    this.height = layout.height;
    this.mines = layout.mines;
    this.cells = new Uint8Array(cellCount(layout));
    this.safeLeft = cellCount(layout) - layout.mines;
  }

  get status(): GameStatus {
    if (this.exploded) return "lost";
    return this.safeLeft === 0 ? "won" : "playing";
  }

  get minesLeft(): number {
    return this.status === "won" ? 0 : this.mines - this.flags;
  }

  isOpen(cell: CellIndex): boolean {
    return this.cells[cell] === OPEN;
  }

  face(cell: CellIndex): Face {
    const isMine = this.layout.mined[cell] === 1;
    if (this.cells[cell] === OPEN) return isMine ? "exploded" : this.layout.counts[cell];
    if (this.cells[cell] === FLAGGED) return this.exploded && !isMine ? "wrong-flag" : "flag";
    if (isMine && this.exploded) return "mine";
    return this.safeLeft === 0 ? "flag" : "covered";
  }

  position(): Position {
    const { width, height, mines, mined, counts } = this.layout;
    const clues = new Int8Array(this.cells.length).fill(NO_CLUE);
    for (let cell = 0; cell < clues.length; cell++) {
      if (this.cells[cell] === OPEN && !mined[cell]) clues[cell] = counts[cell];
    }
    return { width, height, mines, clues };
  }

  /** The cells that a click would uncover itself, before any flood. */
  targets({ action, cell }: Click): CellIndex[] {
    if (this.status !== "playing" || cell === NO_CELL || action === "flag") return [];
    if (action === "open") return this.cells[cell] === COVERED ? [cell] : [];
    return chordTargets(this, cell);
  }

  /** Makes a click, and returns the cells that it opened, mines included. */
  apply(click: Click): CellIndex[] {
    if (click.action === "flag") this.toggleFlag(click.cell);
    return this.flood(this.targets(click));
  }

  private toggleFlag(cell: CellIndex): void {
    if (this.status !== "playing" || cell === NO_CELL || this.cells[cell] === OPEN) return;
    const wasFlagged = this.cells[cell] === FLAGGED;
    this.cells[cell] = wasFlagged ? COVERED : FLAGGED;
    this.flags += wasFlagged ? -1 : 1;
  }

  /** Opens the cells and spreads from zeros. The list is its own queue: recursion would overflow the stack. */
  private flood(opened: CellIndex[]): CellIndex[] {
    for (const cell of opened) this.cells[cell] = OPEN;
    for (const cell of opened) {
      if (this.layout.mined[cell]) {
        this.exploded = true;
        continue;
      }
      this.safeLeft--;
      if (this.layout.counts[cell] > 0) continue;
      for (const near of neighbours(this, cell)) {
        if (this.cells[near] !== COVERED) continue;
        this.cells[near] = OPEN;
        opened.push(near);
      }
    }
    return opened;
  }
}
