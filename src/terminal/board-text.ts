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
}

/** A board as lines: the column numbers, then each row's number and its cells apart by spaces. */
export function boardLines(
  size: Size,
  cellText: (cell: CellIndex) => string,
  { cellWidth = 1, paint = (_, text) => text, window }: BoardTextOptions = {},
): string[] {
  const { top, left, rows, columns } = window ?? { top: 0, left: 0, rows: size.height, columns: size.width };
  const width = Math.max(cellWidth, String(left + columns).length);
  const margin = String(top + rows).length;
  const line = (label: string, entry: (x: number) => string) =>
    [label.padStart(margin), ...Array.from({ length: columns }, (_, x) => entry(left + x))].join(" ");

  const lines = [line("", (x) => String(x + 1).padStart(width))];
  for (let y = top; y < top + rows; y++) {
    const first = y * size.width;
    lines.push(line(String(y + 1), (x) => paint(first + x, cellText(first + x).padStart(width))));
  }
  return lines;
}
