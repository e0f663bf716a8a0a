import { uniformInt } from "pure-rand/distribution/uniformInt";
import type { BoardSpec } from "../board/levels.js";
import { type CellIndex, cellCount } from "../board/size.js";
import type { Random } from "./seed.js";

/**
 * A no-guess layout one or two cells wide. There a mine has to span the strip, and no clue sees past it,
 * so with more than two such walls the only fair boards have all their mines packed into the two ends.
 */
export function packStrip(spec: BoardSpec, start: CellIndex, random: Random): Uint8Array {
  const { width, height, mines } = spec;
  const length = Math.max(width, height);
  const placeOf = (cell: CellIndex) => (width >= height ? cell % width : Math.floor(cell / width));
  const walls = mines / Math.min(width, height);
  const roomBefore = Math.max(placeOf(start) - 1, 0);
  const roomAfter = Math.max(length - placeOf(start) - 2, 0);
  const before = uniformInt(random, Math.max(walls - roomAfter, 0), Math.min(walls, roomBefore));
  const isMined = (place: number) => place < before || place >= length - (walls - before);
  return Uint8Array.from({ length: cellCount(spec) }, (_, cell) => Number(isMined(placeOf(cell))));
}
