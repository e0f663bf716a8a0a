import type { CellIndex, Size } from "../board/size.js";

/** A part of a board, counted from 0. */
export interface Window {
  readonly top: number;
  readonly left: number;
  readonly rows: number;
  readonly columns: number;
}

interface BoardTextOptions {
  /** The widest cell's text. Columns are never narrower than their numbers. */
  readonly cellWidth?: number;
  readonly paint?: (cell: CellIndex, padded: string) => string;
  readonly window?: Window;
  /** The terminal's columns. */
  readonly maxWidth?: number;
}

/**
 * A board as lines: the column numbers, then each row's number and its cells apart by spaces. If only that
 * makes it fit, the cells stand closer and every other column is numbered, as on the full screen.
 */
export function boardLines(
  size: Size,
  cellText: (cell: CellIndex) => string,
  options: BoardTextOptions = {},
): string[] {
  const { cellWidth = 1, paint = (_, text) => text, window } = options;
  const { top, left, rows, columns } = window ?? { top: 0, left: 0, rows: size.height, columns: size.width };
  const isNarrowed = !window && columnsFitting(size, options) < size.width && fitsNarrowed(size, options);
  const width = isNarrowed ? 1 : Math.max(cellWidth, String(left + columns).length);
  const margin = String(top + rows).length;
  const line = (label: string, entries: readonly string[]) => [label.padStart(margin), ...entries].join(" ");

  const xs = Array.from({ length: columns }, (_, x) => left + x);
  const numbers = isNarrowed
    ? xs.filter((x) => x % 2 === 0).map((x) => String(x + 1).padEnd(3))
    : xs.map((x) => String(x + 1).padStart(width));
  const lines = [line("", numbers).trimEnd()];
  for (let y = top; y < top + rows; y++) {
    const cells = xs.map((x) => y * size.width + x);
    const texts = cells.map((cell) => paint(cell, cellText(cell).padStart(width)));
    lines.push(line(String(y + 1), texts));
  }
  return lines;
}

/** The same, but a board that cannot fit is cut into bands of columns, with a blank line between them. */
export function bandedBoardLines(
  size: Size,
  cellText: (cell: CellIndex) => string,
  options: Omit<BoardTextOptions, "window">,
): string[] {
  if (fitsNarrowed(size, options)) return boardLines(size, cellText, options);
  const bands = Math.max(Math.ceil(size.width / columnsFitting(size, options)), 1);
  const columns = Math.ceil(size.width / bands);
  return Array.from({ length: bands }, (_, band) => band * columns).flatMap((left) => {
    const window = { top: 0, left, rows: size.height, columns: Math.min(columns, size.width - left) };
    return [...(left > 0 ? [""] : []), ...boardLines(size, cellText, { ...options, window })];
  });
}

function columnsFitting(
  { width, height }: Size,
  { cellWidth = 1, maxWidth = Infinity }: BoardTextOptions,
): number {
  const columnWidth = Math.max(cellWidth, String(width).length) + 1;
  return Math.max(Math.floor((maxWidth - String(height).length) / columnWidth), 1);
}

/** The last column's number may stand out past its cells. */
function fitsNarrowed(
  { width, height }: Size,
  { cellWidth = 1, maxWidth = Infinity }: BoardTextOptions,
): boolean {
  return cellWidth === 1 && String(height).length + 2 * width + String(width).length - 1 <= maxWidth;
}
