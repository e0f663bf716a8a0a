import type { Mode } from "../../board/modes.js";
import { MODE_RULES } from "../../board/modes.js";
import type { CellIndex, Size } from "../../board/size.js";

/**
 * The best first cell. Where it is only safe, that is a corner, the likeliest cell to open an area. Where it
 * always opens one, it is a little way in, so that the area is large and still reaches the walls.
 */
export function bestStart({ width, height }: Size, mode: Mode): CellIndex {
  if (!MODE_RULES[mode].firstCellOpensArea) return 0;
  const inset = (side: number) => Math.min(side > 9 ? 3 : 2, (side - 1) >> 1);
  return inset(height) * width + inset(width);
}
