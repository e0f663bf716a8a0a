import { type CellIndex, distanceBetween, type Size } from "../../board/size.js";

/** How fast a wave crosses a board. On a large one it goes faster, so that it never takes longer. */
export interface WavePace {
  readonly msPerCell: number;
  readonly longestMs: number;
}

/** For each of the cells, how long a wave that spreads from `origin` takes to reach it. */
export function arrivalTimes(
  size: Size,
  origin: CellIndex,
  cells: readonly CellIndex[],
  { msPerCell, longestMs }: WavePace,
): Map<CellIndex, number> {
  const distances = cells.map((cell) => distanceBetween(size, origin, cell));
  const farthest = distances.reduce((most, distance) => Math.max(most, distance), 1);
  const msPerStep = Math.min(msPerCell, longestMs / farthest);
  return new Map(cells.map((cell, at) => [cell, distances[at] * msPerStep]));
}
