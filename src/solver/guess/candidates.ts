import type { CellIndex } from "../../board/size.js";
import { isDead } from "./dead-cells.js";
import { frontierCells, interiorCells } from "./frontier.js";
import { EPSILON, type SolvedPosition } from "./solved-position.js";
import type { Trap } from "./traps.js";

const MAX_CANDIDATES = 24;
const MAX_INTERIOR = 8;
/** A cell that costs this much more than the cheapest is hardly ever the best. */
const WINDOW = 0.16;
/** The share of a trap's loss that a guess saves. It is under 1 because traps overlap. */
const TRAP_RELIEF = 0.73;
/** The cells of a trap that loses more than this become candidates even if they touch no clue. */
const LIKELY_TRAP = 0.015;

/** A cell that is worth a closer look. */
export interface Candidate {
  readonly cell: CellIndex;
  /** The part of its risk that traps would have cost anyway. */
  readonly relief: number;
  /** Its risk, less most of that. */
  readonly cost: number;
}

/** The cheapest cells that are not dead, cheapest first. */
export function chooseCandidates(solved: SolvedPosition, traps: readonly Trap[]): Candidate[] {
  const { chances, odds, propagator } = solved;
  const interior = interiorCells(odds, propagator);
  const isInterior = new Uint8Array(chances.length);
  for (const cell of interior) isInterior[cell] = 1;

  const cells = new Set([
    ...frontierCells(odds),
    ...bestInteriorCells(solved, interior, isInterior),
    ...traps.flatMap(({ cells, walls, loss }) => (loss > LIKELY_TRAP ? cells.concat(walls) : [])),
  ]);
  const chosen: Candidate[] = [];
  for (const candidate of candidatesAt(solved, traps, [...cells])) {
    if (chosen.length === MAX_CANDIDATES || candidate.cost > (chosen[0]?.cost ?? 1) + WINDOW) break;
    if (!isDead(solved, odds, candidate.cell)) chosen.push(candidate);
  }
  return chosen;
}

/** The cells with their costs, cheapest first. */
export function candidatesAt(
  { chances }: SolvedPosition,
  traps: readonly Trap[],
  cells: readonly CellIndex[],
): Candidate[] {
  const losses = new Map<CellIndex, number>();
  for (const { cells, walls, loss } of traps) {
    for (const cell of cells.concat(walls)) losses.set(cell, (losses.get(cell) ?? 0) + loss);
  }
  return cells
    .map((cell) => {
      const relief = Math.min(losses.get(cell) ?? 0, chances[cell]);
      return { cell, relief, cost: chances[cell] - TRAP_RELIEF * relief };
    })
    .sort((a, b) => rounded(a.cost) - rounded(b.cost));
}

/** Equal costs keep their order, whatever their last digits. */
export const rounded = (cost: number) => Math.round(cost / EPSILON);

/**
 * Interior cells are all equally safe, so the best are those whose number would say most: those with the fewest
 * interior neighbours. Of those out in the open, which are all alike, one of each kind will do.
 */
function bestInteriorCells(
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
