import type { BoardSpec } from "../board/levels.js";
import { type CellIndex, NO_CELL } from "../board/size.js";
import type { Click } from "./game.js";
import type { BoardView, Face } from "./view.js";

/** A board before its first opening. It takes flags, and has no mines to give away. */
export class UnlaidBoard implements BoardView {
  readonly width: number;
  readonly height: number;
  readonly mines: number;
  /** What has been clicked so far, to be made again once the mines are laid. */
  readonly clicks: Click[] = [];
  private readonly flags = new Set<CellIndex>();

  constructor({ width, height, mines }: BoardSpec) {
    this.width = width;
    this.height = height;
    this.mines = mines;
  }

  get minesLeft(): number {
    return this.mines - this.flags.size;
  }

  face(cell: CellIndex): Face {
    return this.flags.has(cell) ? "flag" : "covered";
  }

  wouldOpen({ action, cell }: Click): boolean {
    return action === "open" && cell !== NO_CELL && !this.flags.has(cell);
  }

  /** Makes a click that opens nothing. */
  apply(click: Click): void {
    this.clicks.push(click);
    if (click.action !== "flag" || click.cell === NO_CELL) return;
    if (!this.flags.delete(click.cell)) this.flags.add(click.cell);
  }
}
