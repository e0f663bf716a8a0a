import type { CellIndex } from "../../board/size.js";
import type { Odds } from "../exact/odds.js";
import type { Propagator } from "../exact/propagator.js";

export function frontierCells({ regions }: Odds): CellIndex[] {
  const cells: CellIndex[] = [];
  for (const { walk } of regions) {
    for (const group of walk.region.groups) for (const cell of group.cells) cells.push(cell);
  }
  return cells;
}

/** The undecided cells that touch no clue, in reading order. */
export function interiorCells(odds: Odds, propagator: Propagator): CellIndex[] {
  const { places } = mapOf(odds, propagator);
  const cells: CellIndex[] = [];
  for (let cell = 0; cells.length < odds.interior; cell++) {
    if (propagator.isUndecided(cell) && places[cell] === 0) cells.push(cell);
  }
  return cells;
}

/** The frontier's odds, laid out by cell. */
export interface FrontierMap {
  /** A frontier cell's region, counted from 1. Every other cell has 0. */
  readonly places: Int32Array;
  /** A frontier cell's chance of a mine. */
  readonly risks: Float64Array;
}

let map: FrontierMap = { places: new Int32Array(0), risks: new Float64Array(0) };
let mapped: Odds | undefined;

/**
 * One map is reused, so that filling it takes time for the frontier's cells only, not for the whole board.
 * The next call overwrites it.
 */
export function mapOf(odds: Odds, { around }: Propagator): FrontierMap {
  if (odds === mapped) return map;
  const size = around.width * around.height;
  if (map.places.length < size) map = { places: new Int32Array(size), risks: new Float64Array(size) };
  if (mapped) mark(mapped, false);
  mark(odds, true);
  mapped = odds;
  return map;
}

function mark({ regions, chances }: Odds, isOn: boolean): void {
  const { places, risks } = map;
  for (let t = 0; t < regions.length; t++) {
    const { groups } = regions[t].walk.region;
    for (let g = 0; g < groups.length; g++) {
      const { cells } = groups[g];
      for (let i = 0; i < cells.length; i++) {
        places[cells[i]] = isOn ? t + 1 : 0;
        risks[cells[i]] = chances[t][g];
      }
    }
  }
}
