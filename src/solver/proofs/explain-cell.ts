import type { Position } from "../../board/position.js";
import type { CellIndex } from "../../board/size.js";
import { argue, type Step } from "./argument.js";
import { proveCell } from "./explain.js";
import { unseenSteps } from "./safe-move.js";

interface CellQuestion {
  readonly position: Position;
  /** The mines that need no reason, since the player knows them. */
  readonly flags: readonly CellIndex[];
  readonly cell: CellIndex;
}

/** Why the cell is safe or a mine. There are no steps if nothing proves either. */
export function explainCell({ position, flags, cell }: CellQuestion): Step[] {
  const proofs = unseenSteps(proveCell(position, cell) ?? [], (mine) => flags.includes(mine));
  return argue(position, proofs, cell);
}
