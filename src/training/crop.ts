import { type Layout, makeLayout } from "../board/layout.js";
import { COVERED } from "../board/position.js";
import { type CellIndex, neighbours, type Size } from "../board/size.js";
import type { Exercise } from "./exercise.js";

/** Eight cells of 40 pixels fit the narrowest phone. */
export const MAX_CROP_SIDE = 8;

/** The rotations and mirror images of a rectangle. */
export const TURNS = 8;

/** A rectangle of a board. */
export interface Frame extends Size {
  readonly top: number;
  readonly left: number;
}

export interface Crop {
  readonly position: Exercise["position"];
  /** For each cell, the cell of the whole board that it shows. */
  readonly source: readonly CellIndex[];
}

/** Every frame of a size, or as near to it as the board allows, that holds these cells and their neighbours. */
export function framesAround(board: Size, cells: readonly CellIndex[], size: Size): Frame[] {
  const [width, height] = [Math.min(size.width, board.width), Math.min(size.height, board.height)];
  const starts = (places: number[], length: number, side: number) => {
    const first = Math.max(Math.min(Math.max(...places) + 2, side) - length, 0);
    const last = Math.min(Math.max(Math.min(...places) - 1, 0), side - length);
    return Array.from({ length: last - first + 1 }, (_, step) => first + step);
  };
  const rows = cells.map((cell) => Math.floor(cell / board.width));
  const columns = cells.map((cell) => cell % board.width);
  const lefts = starts(columns, width, board.width);
  return starts(rows, height, board.height).flatMap((top) =>
    lefts.map((left) => ({ top, left, width, height })),
  );
}

/**
 * Cuts a frame out of a game and turns it. The cut is a board of its own, so a number on its rim counts
 * only the mines inside. If that leaves a 0 beside a covered cell, which no game shows, there is no crop.
 */
export function crop(layout: Layout, seen: Int8Array, frame: Frame, turn: number): Crop | undefined {
  const [isMirrored, isUpsideDown, isTransposed] = [turn & 1, turn & 2, turn & 4];
  const size = isTransposed ? { width: frame.height, height: frame.width } : frame;
  const { width, height } = size;
  const source = Array.from({ length: width * height }, (_, cell) => {
    const [y, x] = [Math.floor(cell / width), cell % width];
    const [down, across] = [isUpsideDown ? height - 1 - y : y, isMirrored ? width - 1 - x : x];
    const [row, column] = isTransposed ? [across, down] : [down, across];
    return (frame.top + row) * layout.width + frame.left + column;
  });
  const { mines, counts } = makeLayout(size, new Uint8Array(source.map((cell) => layout.mined[cell])));
  const clues = new Int8Array(source.map((cell, at) => (seen[cell] === COVERED ? COVERED : counts[at])));
  const isUnopened = (clue: number, cell: CellIndex) =>
    clue === COVERED && neighbours(size, cell).some((near) => clues[near] === 0 && seen[source[near]] > 0);
  return clues.some(isUnopened) ? undefined : { position: { width, height, mines, clues }, source };
}
