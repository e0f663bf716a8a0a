import { type CellIndex, NO_CELL } from "../../board/size.js";
import type { Odds } from "../exact/odds.js";
import { isDead } from "./dead-cells.js";
import { mapOf } from "./frontier.js";
import { EPSILON, type SolvedPosition } from "./solved-position.js";

const CELLS_AHEAD = 8;
/** A cell with fewer interior neighbours says more. This much risk is worth taking for one fewer. */
const PER_INTERIOR_NEIGHBOUR = 0.006;

/** What a position offers to the moves that follow. */
export interface Prospects {
  /** The risks of its safest cells that are not dead, in order. A proven safe cell is a risk of 0. */
  readonly risks: readonly number[];
  /** How many mines are pinned down: 1 for a proven one, falling to 0 at even odds. */
  readonly minesFound: number;
  /** The likeliest next moves on the frontier: a safe cell, or else up to two guesses. */
  readonly next: readonly CellIndex[];
}

export function prospectsAfter(solved: SolvedPosition, odds: Odds, opened: CellIndex): Prospects {
  const { propagator } = solved;
  const { interior, interiorChance, regions, chances } = odds;
  const { places } = mapOf(odds, propagator);
  const risks = new Array<number>(CELLS_AHEAD).fill(interior > 0 ? interiorChance : 0.5);
  let minesFound = interior * Math.max(2 * interiorChance - 1, 0);
  let first = { cell: NO_CELL, cost: 2 };
  let second = first;
  for (let t = 0; t < regions.length; t++) {
    const { groups } = regions[t].walk.region;
    for (let g = 0; g < groups.length; g++) {
      const risk = chances[t][g];
      const { cells } = groups[g];
      minesFound += cells.length * Math.max(2 * risk - 1, 0);
      for (let k = 0; k < cells.length && risk < risks[CELLS_AHEAD - 1]; k++) {
        const cell = cells[k];
        if (cell === opened) continue;
        const offsets = propagator.around.of(cell);
        let inside = 0;
        for (let i = 0; i < offsets.length; i++) {
          if (places[cell + offsets[i]] === 0 && propagator.isUndecided(cell + offsets[i])) inside++;
        }
        if (inside === 0 && isDead(solved, odds, cell)) continue;
        let place = CELLS_AHEAD - 1;
        for (; place > 0 && risks[place - 1] > risk; place--) risks[place] = risks[place - 1];
        risks[place] = risk;
        const cost = (risk === 0 ? -1 : risk) + inside * PER_INTERIOR_NEIGHBOUR;
        if (cost >= second.cost - EPSILON) continue;
        second = { cell, cost };
        if (cost < first.cost - EPSILON) [first, second] = [second, first];
      }
    }
  }
  const next = risks[0] === 0 ? [first.cell] : [first.cell, second.cell];
  return { risks, minesFound, next: next.filter((cell) => cell !== NO_CELL) };
}
