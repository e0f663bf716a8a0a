import type { CellIndex } from "../../board/size.js";
import type { CellChances } from "../exact/cell-chances.js";
import type { Propagator } from "../exact/propagator.js";

export function frontierCells({ tallies }: CellChances): CellIndex[] {
  const cells: CellIndex[] = [];
  for (const { walk } of tallies) {
    for (const group of walk.region.groups) for (const cell of group.cells) cells.push(cell);
  }
  return cells;
}

/** The undecided cells that touch no clue of the survey, in reading order. */
export function interiorCells(survey: CellChances, propagator: Propagator): CellIndex[] {
  const isFrontier = new Uint8Array(propagator.around.width * propagator.around.height);
  for (const cell of frontierCells(survey)) isFrontier[cell] = 1;
  const cells: CellIndex[] = [];
  for (let cell = 0; cells.length < survey.interior; cell++) {
    if (propagator.isUndecided(cell) && !isFrontier[cell]) cells.push(cell);
  }
  return cells;
}
