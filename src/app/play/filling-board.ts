import type { BoardSpec } from "../../board/levels.js";

/** The smallest side of a cell that suits a finger, in CSS pixels. */
const FINGER_SIDE = 36;
/** The share of cells that hold a mine. Easy has 16%, and hard 21%. */
const DENSITIES = { sparse: 0.14, dense: 0.2 };
/** Below this there is no room for a first opening and mines around it. */
const FEWEST_CELLS_ACROSS = 5;

export type Density = keyof typeof DENSITIES;
export const DENSITY_NAMES = Object.keys(DENSITIES) as readonly Density[];

/** The room that a screen has for cells, in CSS pixels. */
export interface ScreenRoom {
  readonly across: number;
  readonly down: number;
}

/** The largest board that fits the room whole, with cells that suit a finger. */
export function fillingBoard({ across, down }: ScreenRoom, density: Density): BoardSpec {
  const cellsIn = (pixels: number) => Math.max(Math.floor(pixels / FINGER_SIDE), FEWEST_CELLS_ACROSS);
  const [width, height] = [cellsIn(across), cellsIn(down)];
  return { width, height, mines: Math.round(width * height * DENSITIES[density]) };
}
