/** A board's extent, in cells. */
export interface Size {
  readonly width: number;
  readonly height: number;
}

/** A cell as people name it: row, then column, counted from 1. */
export type Cell = readonly [row: number, column: number];

/** A cell as the code holds it: its place in reading order, counted from 0. */
export type CellIndex = number;

/** Where a click off the board lands. */
export const NO_CELL: CellIndex = -1;

/** The longest side of a game or a position. */
export const MAX_SIDE = 1000;

/** A size as people type it, such as `30x16`. */
export function sizeNamed(text: string): Size | undefined {
  const match = /^(\d+)[x×](\d+)$/i.exec(text.trim());
  return match ? { width: Number(match[1]), height: Number(match[2]) } : undefined;
}

export function cellCount({ width, height }: Size): number {
  return width * height;
}

/** Where a part of a board, such as a snip, lies among the lines that were added around it. */
export interface Part extends Size {
  /** How many rows were added above it. */
  readonly top: number;
  /** How many columns were added to its left. */
  readonly left: number;
}

/** A board whose cells have names. */
export interface NamedSize extends Size {
  /** If there is one, rows and columns are counted from its corner, so a row that was added above it is row 0. */
  readonly part?: Part;
}

export function toCell({ width, part }: NamedSize, index: CellIndex): Cell {
  return [Math.floor(index / width) + 1 - (part?.top ?? 0), (index % width) + 1 - (part?.left ?? 0)];
}

/** The cell's index, or `NO_CELL` if the board has no such cell. */
export function toIndex({ width, height }: Size, [row, column]: Cell): CellIndex {
  const isWhole = Number.isInteger(row) && Number.isInteger(column);
  const isInside = row >= 1 && row <= height && column >= 1 && column <= width;
  return isWhole && isInside ? (row - 1) * width + column - 1 : NO_CELL;
}

/** The up to eight cells that touch this one, in reading order. */
export function neighbours({ width, height }: Size, cell: CellIndex): CellIndex[] {
  const row = Math.floor(cell / width);
  const column = cell - row * width;
  const found: CellIndex[] = [];
  for (let y = Math.max(row - 1, 0); y <= row + 1 && y < height; y++) {
    for (let x = Math.max(column - 1, 0); x <= column + 1 && x < width; x++) {
      if (y !== row || x !== column) found.push(y * width + x);
    }
  }
  return found;
}

/** The square of cells up to `reach` rows and columns from this one, itself included, in reading order. */
export function cellsWithin({ width, height }: Size, cell: CellIndex, reach: number): CellIndex[] {
  const [row, column] = [Math.floor(cell / width), cell % width];
  const found: CellIndex[] = [];
  for (let y = Math.max(row - reach, 0); y <= row + reach && y < height; y++) {
    for (let x = Math.max(column - reach, 0); x <= column + reach && x < width; x++)
      found.push(y * width + x);
  }
  return found;
}

/** In cells, as the crow flies. */
export function distanceBetween({ width }: Size, a: CellIndex, b: CellIndex): number {
  return Math.hypot(Math.floor(a / width) - Math.floor(b / width), (a % width) - (b % width));
}

/** Cuts a list with an entry for each cell into rows. */
export function inRows<T>({ width, height }: Size, entryFor: (cell: CellIndex) => T): T[][] {
  return Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => entryFor(y * width + x)),
  );
}

/** Sorts cells in reading order. */
export function byPlace(a: CellIndex, b: CellIndex): number {
  return a - b;
}
