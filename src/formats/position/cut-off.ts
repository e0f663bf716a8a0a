import { COVERED, SIDES } from "../../board/position.js";
import type { CellIndex } from "../../board/size.js";
import type { MarkedPosition } from "./position-rows.js";

export interface ContinuedPosition extends MarkedPosition {
  /** The cells that were added. */
  readonly outside: CellIndex[];
  /** Where a cell of the given position is now. */
  placeOf(cell: CellIndex): CellIndex;
}

/**
 * Adds a line of covered cells past each side that is cut off, and forgets the total. The added cells stand
 * for whatever the real board has there, so all that follows from the result holds on the real board.
 */
export function withSidesContinued({ position, flags, cutOff = [] }: MarkedPosition): ContinuedPosition {
  if (cutOff.length === 0) return { position, flags, outside: [], placeOf: (cell) => cell };
  const [top, right, bottom, left] = SIDES.map((side) => Number(cutOff.includes(side)));
  const width = left + position.width + right;
  const height = top + position.height + bottom;
  const placeOf = (cell: CellIndex) =>
    (Math.floor(cell / position.width) + top) * width + (cell % position.width) + left;
  const clues = new Int8Array(width * height).fill(COVERED);
  const isGiven = new Uint8Array(clues.length);
  position.clues.forEach((clue, cell) => {
    clues[placeOf(cell)] = clue;
    isGiven[placeOf(cell)] = 1;
  });
  const outside = [...clues.keys()].filter((cell) => !isGiven[cell]);
  return { position: { width, height, clues }, flags: flags.map(placeOf), outside, placeOf };
}
