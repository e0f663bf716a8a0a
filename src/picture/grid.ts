import { SIDES, type Side } from "../board/position.js";
import type { CellIndex, Size } from "../board/size.js";
import type { Box } from "./pixels.js";

/** Where a board lies in a picture. Its size is in cells, and the rest in pixels. */
export interface PictureGrid extends Size {
  readonly left: number;
  readonly top: number;
  readonly cellWidth: number;
  readonly cellHeight: number;
}

/** The longest side of a board in a picture, in cells. */
export const MAX_PICTURE_SIDE = 100;

/** The box of the cell at a column and row, counted from 0. It may lie outside the grid. */
export function cellBox(grid: PictureGrid, column: number, row: number): Box {
  return {
    left: grid.left + column * grid.cellWidth,
    top: grid.top + row * grid.cellHeight,
    width: grid.cellWidth,
    height: grid.cellHeight,
  };
}

/** The sides of the board that a cell lies on. */
export function sidesAt({ width, height }: Size, cell: CellIndex): Side[] {
  const column = cell % width;
  const isOn = {
    top: cell < width,
    right: column === width - 1,
    bottom: cell >= width * (height - 1),
    left: column === 0,
  };
  return SIDES.filter((side) => isOn[side]);
}

/** The cells of the row or column that lies on a side. */
export function cellsAlong({ width, height }: Size, side: Side): CellIndex[] {
  const first = { top: 0, right: width - 1, bottom: width * (height - 1), left: 0 }[side];
  const [length, step] = side === "top" || side === "bottom" ? [width, 1] : [height, width];
  return Array.from({ length }, (_, index) => first + index * step);
}

/** The grid with one side moved outwards by so many cells. */
export function moveSide(grid: PictureGrid, side: Side, cells: number): PictureGrid {
  return side === "top" || side === "bottom"
    ? { ...grid, height: grid.height + cells, top: grid.top - (side === "top" ? cells * grid.cellHeight : 0) }
    : {
        ...grid,
        width: grid.width + cells,
        left: grid.left - (side === "left" ? cells * grid.cellWidth : 0),
      };
}
