import type { CellIndex } from "../../board/size.js";
import { cellsOf, interiorCells } from "./cells.js";
import type { Scene } from "./scene.js";
import { T } from "./tune.js";

/**
 * The few interior cells that are worth a look. All are equally safe, so the best are those whose number
 * would say most: those with the fewest interior neighbours. Of cells that are alike, one will do.
 */
export function interiorCandidates({ survey, ledger, position }: Scene): CellIndex[] {
  const interior = interiorCells(survey, ledger);
  const isInterior = new Uint8Array(position.clues.length);
  for (const cell of interior) isInterior[cell] = 1;
  const byNeighbours = Array.from({ length: 9 }, (): CellIndex[] => []);
  let aloneSeen = 0;
  for (const cell of interior) {
    let inside = 0;
    let undecided = 0;
    for (const offset of ledger.around.of(cell)) {
      inside += isInterior[cell + offset];
      if (ledger.isUndecided(cell + offset)) undecided++;
    }
    if (inside === undecided) {
      if (aloneSeen & (1 << inside) && inside > 3) continue;
      aloneSeen |= 1 << inside;
    }
    if (byNeighbours[inside].length < T.inner) byNeighbours[inside].push(cell);
  }
  return byNeighbours.flat().slice(0, T.inner);
}

export function frontierCandidates({ survey }: Scene): CellIndex[] {
  return survey.tallies.flatMap(cellsOf);
}
