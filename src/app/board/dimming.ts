import type { CellIndex } from "../../board/size.js";
import { surroundings } from "../../game/chord.js";
import type { BoardView } from "../../game/view.js";

/**
 * Whether a number has all its flags and no other covered neighbour, so that there is nothing more to do
 * around it. It goes by what the player sees, and so gives nothing away about a wrong flag.
 * It is only for a game in play, since the mines that a loss shows are neither flags nor covered.
 */
export function isFinishedNumber(board: BoardView, cell: CellIndex): boolean {
  const number = board.face(cell);
  if (typeof number !== "number" || number === 0) return false;
  const { flags, covered } = surroundings(board, cell);
  return flags === number && covered.length === 0;
}
