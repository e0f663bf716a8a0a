import type { CellIndex, Size } from "../board/size.js";

/**
 * Whether some mine could trade places with the empty cell beside it and change no number but theirs.
 * No logic can ever open that cell, so the layout is unfair. A third of all hard layouts fail this way,
 * and seeing it takes a fraction of the time that playing up to it does.
 */
export function hasTwins({ width, height }: Size, mined: Uint8Array): boolean {
  const isBlind = (row: number, column: number) =>
    row < 0 || row >= height || column < 0 || column >= width || mined[row * width + column] === 1;
  const isBlindColumn = (row: number, column: number) =>
    isBlind(row, column) && isBlind(row - 1, column) && isBlind(row + 1, column);
  const isBlindRow = (row: number, column: number) =>
    isBlind(row, column) && isBlind(row, column - 1) && isBlind(row, column + 1);

  // Only the three cells beyond each of the two could tell them apart, so none of those may be able to show a
  // number.
  const stepsAcross = (row: number, column: number, by: number) =>
    isBlindColumn(row, column - by) && !isBlind(row, column + by) && isBlindColumn(row, column + 2 * by);
  const stepsDown = (row: number, column: number, by: number) =>
    isBlindRow(row - by, column) && !isBlind(row + by, column) && isBlindRow(row + 2 * by, column);

  for (let row = 0, cell: CellIndex = 0; row < height; row++) {
    for (let column = 0; column < width; column++, cell++) {
      if (!mined[cell]) continue;
      if (stepsAcross(row, column, 1) || stepsAcross(row, column, -1)) return true;
      if (stepsDown(row, column, 1) || stepsDown(row, column, -1)) return true;
    }
  }
  return false;
}
