import { type CellIndex, neighbours } from "../../board/size.js";
import type { BoardView } from "../../game/view.js";

/**
 * Whether a number has all its flags and no other covered neighbour, so that there is nothing more to do
 * around it. It goes by what the player sees, and so gives nothing away about a wrong flag.
 */
export function isFinishedNumber(board: BoardView, cell: CellIndex): boolean {
  const number = board.face(cell);
  if (typeof number !== "number" || number === 0) return false;
  const unopened = neighbours(board, cell)
    .map((near) => board.face(near))
    .filter((face) => typeof face !== "number");
  return unopened.length === number && unopened.every((face) => face === "flag");
}
