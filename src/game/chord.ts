import { type CellIndex, neighbours } from "../board/size.js";
import type { BoardView } from "./view.js";

/** What lies around a number: how many flags, and the covered cells that have none. */
export function surroundings(board: BoardView, clue: CellIndex): { flags: number; covered: CellIndex[] } {
  const covered: CellIndex[] = [];
  let flags = 0;
  for (const near of neighbours(board, clue)) {
    const face = board.face(near);
    if (face === "flag") flags++;
    if (face === "covered") covered.push(near);
  }
  return { flags, covered };
}

/** The cells that a chord opens: none unless the number has exactly its flags. A zero needs none. */
export function chordTargets(board: BoardView, cell: CellIndex): CellIndex[] {
  const face = board.face(cell);
  if (typeof face !== "number") return [];
  const { flags, covered } = surroundings(board, cell);
  return face === 0 || face === flags ? covered : [];
}

/** The flags still missing around a number that needs every covered neighbour; none around any other cell. */
export function missingFlags(board: BoardView, cell: CellIndex): CellIndex[] {
  const { flags, covered } = surroundings(board, cell);
  return board.face(cell) === flags + covered.length ? covered : [];
}
