import type { Position } from "../../board/position.js";
import type { CellIndex } from "../../board/size.js";
import { analyseWithWorkings } from "../analyse.js";
import { Budget, DEFAULT_STEPS } from "../budget.js";
import type { NeighbourTable } from "../exact/neighbour-table.js";
import { interiorCells } from "./frontier.js";
import { EPSILON, SolvedPosition } from "./solved-position.js";

/** Whether the cell is in a 50/50 that nothing can ever resolve. False where that is too hard to tell. */
export function isUnavoidableGuess(position: Position, cell: CellIndex): boolean {
  const budget = new Budget(DEFAULT_STEPS);
  const solved = SolvedPosition.of(position, analyseWithWorkings(position, budget), budget);
  return solved !== undefined && isFiftyFifty(solved, cell);
}

export function isFiftyFifty(solved: SolvedPosition, cell: CellIndex): boolean {
  const { chances, propagator } = solved;
  if (!(Math.abs(chances[cell] - 0.5) < EPSILON)) return false;
  const ifMined = certainties(solved, [cell], []);
  const ifSafe = certainties(solved, [], [cell]);
  return lookAlike(ifMined, ifSafe, propagator.around, (witness) => chances[witness] === 1);
}

/**
 * The cells whose fate is tied to one cell's have two arrangements. If both hold as many mines, and give
 * every other cell that could ever show a number the same one, then only a guess can tell them apart.
 */
export function lookAlike(
  ifMined: ReadonlyMap<CellIndex, boolean>,
  ifSafe: ReadonlyMap<CellIndex, boolean>,
  around: NeighbourTable,
  isProvenMine: (cell: CellIndex) => boolean,
): boolean {
  const tied = new Map([...ifMined].filter(([other, isMine]) => ifSafe.get(other) === !isMine));
  const changes = new Map<CellIndex, number>();
  let extraMines = 0;
  for (const [other, isMine] of tied) {
    const change = isMine ? 1 : -1;
    extraMines += change;
    for (const offset of around.of(other)) {
      changes.set(other + offset, (changes.get(other + offset) ?? 0) + change);
    }
  }
  const isBlind = ([witness, change]: [CellIndex, number]) =>
    change === 0 || isProvenMine(witness) || tied.has(witness);
  return tied.size > 0 && extraMines === 0 && [...changes].every(isBlind);
}

/** The cells that a supposition decides, and for each whether it is then a mine. */
function certainties(solved: SolvedPosition, mined: CellIndex[], safe: CellIndex[]): Map<CellIndex, boolean> {
  const decided = new Map<CellIndex, boolean>();
  const odds = solved.suppose(mined, safe)?.odds;
  if (!odds) return decided;
  const isCertain = (chance: number) => chance === 0 || chance === 1;
  if (odds.interior > 0 && isCertain(odds.interiorChance)) {
    for (const cell of interiorCells(odds, solved.propagator)) decided.set(cell, odds.interiorChance === 1);
  }
  for (const [t, { walk }] of odds.regions.entries()) {
    for (const [g, { cells }] of walk.region.groups.entries()) {
      const chance = odds.chances[t][g];
      if (isCertain(chance)) for (const cell of cells) decided.set(cell, chance === 1);
    }
  }
  return decided;
}
