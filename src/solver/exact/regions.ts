import type { CellIndex } from "../../board/size.js";
import { withRoom } from "./pool.js";

/** What a clue asks: exactly `mines` of these cells are mined. */
export interface Constraint {
  readonly clue: CellIndex;
  readonly cells: readonly CellIndex[];
  readonly mines: number;
}

/** Cells that touch the same clues, so that only how many of them are mined matters. */
export interface CellClass {
  readonly cells: CellIndex[];
  /** Places in its region's `constraints`. */
  readonly touches: readonly number[];
}

/** A part of the frontier that shares no clue with the rest. */
export interface Region {
  readonly constraints: readonly Constraint[];
  readonly groups: readonly CellClass[];
}

/**
 * Cells with the same label touch the same constraints. The array is reused for speed, so each call must
 * leave it all zero.
 */
let labels: Int32Array | undefined;

/** Each region's constraints and groups come in breadth-first order. */
export function splitIntoRegions(constraints: readonly Constraint[]): Region[] {
  // Each label stands for the constraints of an earlier label, plus one more. Label 0 stands for no
  // constraints.
  const earlier = [0];
  const added = [-1];
  const latestExtension = [0];
  let labelOf = withRoom(labels, 0);
  for (let index = 0; index < constraints.length; index++) {
    const { cells } = constraints[index];
    for (let i = 0; i < cells.length; i++) {
      if (cells[i] >= labelOf.length) labelOf = withRoom(labelOf, cells[i] + 1);
      const label = labelOf[cells[i]];
      if (added[latestExtension[label]] !== index) {
        latestExtension[label] = earlier.length;
        earlier.push(label);
        added.push(index);
        latestExtension.push(0);
      }
      labelOf[cells[i]] = latestExtension[label];
    }
  }
  labels = labelOf;

  const regions: Region[] = [];
  const places = new Array<number | undefined>(constraints.length);
  const groupOf = new Array<CellClass | undefined>(earlier.length);
  for (let first = 0; first < constraints.length; first++) {
    if (places[first] !== undefined) continue;
    places[first] = 0;
    const members = [constraints[first]];
    const groups: CellClass[] = [];
    for (let next = 0; next < members.length; next++) {
      const { cells } = members[next];
      for (let i = 0; i < cells.length; i++) {
        const label = labelOf[cells[i]];
        if (label === 0) continue;
        labelOf[cells[i]] = 0;
        const known = groupOf[label];
        if (known) {
          known.cells.push(cells[i]);
          continue;
        }
        const touches: number[] = [];
        for (let part = label; part !== 0; part = earlier[part]) {
          const place = places[added[part]] ?? members.push(constraints[added[part]]) - 1;
          places[added[part]] = place;
          touches.push(place);
        }
        const group = { cells: [cells[i]], touches };
        groupOf[label] = group;
        groups.push(group);
      }
    }
    regions.push({ constraints: members, groups });
  }
  return regions;
}
