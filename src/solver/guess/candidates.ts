import type { CellIndex } from "../../board/size.js";
import { frontierCells, interiorCells } from "./cells.js";
import { withDeadCells } from "./dead-cells.js";
import { EPSILON, type SolvedPosition } from "./solved-position.js";
import type { Trap } from "./traps.js";

const MAX_CANDIDATES = 24;
const MAX_INTERIOR = 8;
/** A cell that costs this much more than the cheapest is hardly ever the best. */
const WINDOW = 0.16;
/** The share of a trap's loss that a guess saves. It is under 1 because traps overlap. */
const TRAP_RELIEF = 0.73;
/** The cells of a trap that loses more than this are looked at even in the interior. */
const LIKELY_TRAP = 0.015;

/** A cell that is worth a closer look. */
export interface Candidate {
  readonly cell: CellIndex;
  /** Its risk, less the part that traps would have cost anyway. */
  readonly cost: number;
  readonly isInterior: boolean;
  readonly frontierNeighbours: number;
}

/** The cheapest living cells, cheapest first. */
export function chooseCandidates(solved: SolvedPosition, traps: readonly Trap[]): Candidate[] {
  const { chances, survey, propagator } = solved;
  const relief = new Map<CellIndex, number>();
  for (const { cells, walls, loss } of traps) {
    for (const cell of cells.concat(walls)) relief.set(cell, (relief.get(cell) ?? 0) + loss);
  }
  const interior = interiorCells(survey, propagator);
  const isInterior = new Uint8Array(chances.length);
  for (const cell of interior) isInterior[cell] = 1;

  const cells = new Set([
    ...frontierCells(survey),
    ...mostTelling(solved, interior, isInterior),
    ...traps.flatMap(({ cells, walls, loss }) => (loss > LIKELY_TRAP ? cells.concat(walls) : [])),
  ]);
  const byCost = Array.from(cells, (cell) => ({
    cell,
    cost: chances[cell] - TRAP_RELIEF * Math.min(relief.get(cell) ?? 0, chances[cell]),
  })).sort((a, b) => rounded(a.cost) - rounded(b.cost));

  return withDeadCells(solved, survey, (isDead) => {
    const chosen: Candidate[] = [];
    for (const { cell, cost } of byCost) {
      if (chosen.length === MAX_CANDIDATES || (chosen.length > 0 && cost > chosen[0].cost + WINDOW)) break;
      if (isDead(cell)) continue;
      const frontierNeighbours = propagator.undecidedAround(cell).filter((near) => !isInterior[near]).length;
      chosen.push({ cell, cost, isInterior: isInterior[cell] === 1, frontierNeighbours });
    }
    return chosen;
  });
}

/** Equal costs keep their order, whatever their last digits. */
const rounded = (cost: number) => Math.round(cost / EPSILON);

/**
 * Interior cells are all equally safe, so the best are those whose number would say most: those with the fewest
 * interior neighbours. Of those out in the open, which are all alike, one of each kind will do.
 */
function mostTelling(
  { propagator }: SolvedPosition,
  interior: readonly CellIndex[],
  isInterior: Uint8Array,
): CellIndex[] {
  const byNeighbours = Array.from({ length: 9 }, (): CellIndex[] => []);
  let kindsInTheOpen = 0;
  for (const cell of interior) {
    const offsets = propagator.around.of(cell);
    let inside = 0;
    for (let i = 0; i < offsets.length; i++) inside += isInterior[cell + offsets[i]];
    if (inside === offsets.length) {
      if (kindsInTheOpen & (1 << inside)) continue;
      kindsInTheOpen |= 1 << inside;
    }
    if (byNeighbours[inside].length < MAX_INTERIOR) byNeighbours[inside].push(cell);
  }
  return byNeighbours.flat().slice(0, MAX_INTERIOR);
}
