import { clamp } from "../../../base/clamp.js";
import { type CellIndex, NO_CELL, type Size } from "../../../board/size.js";
import { type CellShape, SMALLEST_CELL } from "../look/tile.js";
import { type Area, type CanvasPoint, contains } from "../tty/canvas.js";

/** Cells kept in view beyond the one that is followed. */
const MARGIN = 2;
const WHEEL_CELLS = 3;

/** Which part of a board is on show, and where on the screen. */
export class CellsInView {
  /** The first row and column on show, counted from 0. */
  top = 0;
  left = 0;
  area: Area = { x: 0, y: 0, width: 0, height: 0 };
  cell: CellShape = SMALLEST_CELL;
  private readonly size: Size;
  private followed: CellIndex = NO_CELL;

  constructor(size: Size) {
    this.size = size;
  }

  get rows(): number {
    return Math.floor(this.area.height / this.cell.height);
  }

  get columns(): number {
    return this.area.width / this.cell.width;
  }

  place(area: Area, cell: CellShape): void {
    this.area = area;
    this.cell = cell;
    this.follow(this.followed);
  }

  /** Keeps a cell in view from now on. `NO_CELL` holds the board still. */
  follow(cell: CellIndex): void {
    const { width, height } = this.size;
    this.followed = cell;
    if (this.rows === 0) return;
    if (cell !== NO_CELL) {
      this.top = startShowing(Math.floor(cell / width), this.top, this.rows);
      this.left = startShowing(cell % width, this.left, this.columns);
    }
    this.top = clamp(this.top, 0, height - this.rows);
    this.left = clamp(this.left, 0, width - this.columns);
  }

  scroll(across: number, down: number): void {
    this.left += across;
    this.top += down;
    this.follow(NO_CELL);
  }

  turnWheel(across: number, down: number): void {
    this.scroll(across * WHEEL_CELLS, down * WHEEL_CELLS);
  }

  cellAt(point: CanvasPoint): CellIndex {
    if (!contains(this.area, point)) return NO_CELL;
    const column = this.left + Math.floor((point.x - this.area.x) / this.cell.width);
    const row = this.top + Math.floor((point.y - this.area.y) / this.cell.height);
    return row * this.size.width + column;
  }

  nearestInView(cell: CellIndex): CellIndex {
    const { width } = this.size;
    if (this.rows === 0) return cell;
    const row = clamp(Math.floor(cell / width), this.top, this.top + this.rows - 1);
    return row * width + clamp(cell % width, this.left, this.left + this.columns - 1);
  }
}

/** Slides just enough for a place that is near, and centres one that is far. */
function startShowing(place: number, start: number, length: number): number {
  if (place < start - 1 || place > start + length) return place - (length >> 1);
  const margin = Math.min(MARGIN, (length - 1) >> 1);
  return clamp(start, place + margin - length + 1, place - margin);
}
