import type { CellIndex } from "../../board/size.js";
import type { Ledger } from "../ledger.js";
import type { Survey } from "../survey.js";

export function frontierCells({ tallies }: Survey): CellIndex[] {
  const cells: CellIndex[] = [];
  for (const { walk } of tallies) {
    for (const group of walk.region.groups) for (const cell of group.cells) cells.push(cell);
  }
  return cells;
}

/** The undecided cells that touch no clue of the survey, in reading order. */
export function interiorCells(survey: Survey, ledger: Ledger): CellIndex[] {
  const isFrontier = new Uint8Array(ledger.around.width * ledger.around.height);
  for (const cell of frontierCells(survey)) isFrontier[cell] = 1;
  const cells: CellIndex[] = [];
  for (let cell = 0; cells.length < survey.interior; cell++) {
    if (ledger.isUndecided(cell) && !isFrontier[cell]) cells.push(cell);
  }
  return cells;
}
