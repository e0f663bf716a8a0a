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
  const { places } = mapOf(survey, propagator);
  const cells: CellIndex[] = [];
  for (let cell = 0; cells.length < survey.interior; cell++) {
    if (propagator.isUndecided(cell) && places[cell] === 0) cells.push(cell);
  }
  return cells;
}

/** A survey's frontier, laid out by cell. */
export interface FrontierMap {
  /** A frontier cell's region, counted from 1. Every other cell has 0. */
  readonly places: Int32Array;
  /** A frontier cell's chance of a mine. */
  readonly risks: Float64Array;
}

let map: FrontierMap = { places: new Int32Array(0), risks: new Float64Array(0) };
let mapped: CellChances | undefined;

/** There is one map, so that a survey costs its frontier and not the board. It holds until the next call. */
export function mapOf(survey: CellChances, { around }: Propagator): FrontierMap {
  if (survey === mapped) return map;
  const size = around.width * around.height;
  if (map.places.length < size) map = { places: new Int32Array(size), risks: new Float64Array(size) };
  if (mapped) mark(mapped, false);
  mark(survey, true);
  mapped = survey;
  return map;
}

function mark({ tallies, chances }: CellChances, isOn: boolean): void {
  const { places, risks } = map;
  for (let t = 0; t < tallies.length; t++) {
    const { groups } = tallies[t].walk.region;
    for (let g = 0; g < groups.length; g++) {
      const { cells } = groups[g];
      for (let i = 0; i < cells.length; i++) {
        places[cells[i]] = isOn ? t + 1 : 0;
        risks[cells[i]] = chances[t][g];
      }
    }
  }
}
