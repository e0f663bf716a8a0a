import { COVERED, type Position, SIDES } from "../../board/position.js";
import { type CellIndex, NO_CELL, toIndex } from "../../board/size.js";
import type { MarkedPosition } from "./position-rows.js";

export interface ContinuedPosition extends MarkedPosition {
  /** The cells that were added. */
  readonly outside: CellIndex[];
  /** Where a cell of the given position is now. */
  placeOf(cell: CellIndex): CellIndex;
  /** The other way round. It gives nothing for a cell that was added. */
  givenCell(place: CellIndex): CellIndex | undefined;
}

/**
 * Adds a line of covered cells past each side that is cut off, and forgets the total. The added cells stand
 * for whatever the real board has there, so all that follows from the result holds on the real board.
 *
 * With `keepsNames`, the given cells keep their rows and columns. Without it the added lines are counted too, as
 * `saper solve --cut-off` has always counted them.
 */
export function withSidesContinued(
  { position: given, flags, cutOff = [] }: MarkedPosition,
  { keepsNames = false } = {},
): ContinuedPosition {
  if (cutOff.length === 0)
    return { position: given, flags, outside: [], placeOf: (cell) => cell, givenCell: (place) => place };
  const [top, right, bottom, left] = SIDES.map((side) => Number(cutOff.includes(side)));
  const width = left + given.width + right;
  const height = top + given.height + bottom;
  const placeOf = (cell: CellIndex) =>
    (Math.floor(cell / given.width) + top) * width + (cell % given.width) + left;
  const givenCell = (place: CellIndex) => {
    const cell = toIndex(given, [Math.floor(place / width) + 1 - top, (place % width) + 1 - left]);
    return cell === NO_CELL ? undefined : cell;
  };

  const clues = new Int8Array(width * height).fill(COVERED);
  given.clues.forEach((clue, cell) => {
    clues[placeOf(cell)] = clue;
  });
  const part = { top, left, width: given.width, height: given.height };
  const position: Position = keepsNames ? { width, height, clues, part } : { width, height, clues };
  const outside = [...clues.keys()].filter((place) => givenCell(place) === undefined);
  return { position, flags: flags.map(placeOf), outside, placeOf, givenCell };
}
