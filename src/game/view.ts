import type { BoardSpec } from "../board/levels.js";
import { COVERED, type Position } from "../board/position.js";
import type { CellIndex } from "../board/size.js";

/** What a cell shows: its number once it is open, or a word. The last three appear only after a loss. */
export type Face = number | "covered" | "flag" | "mine" | "exploded" | "wrong-flag";

/** All that a front end needs to draw a board. */
export interface BoardView extends BoardSpec {
  /** Mines less flags; negative if there are too many flags. */
  readonly minesLeft: number;
  face(cell: CellIndex): Face;
}

/** What the player sees, as the solver takes it. The mines that a loss has shown count as covered. */
export function markedPosition(board: BoardView): { position: Position; flags: CellIndex[] } {
  const { width, height, mines } = board;
  const flags: CellIndex[] = [];
  const clues = new Int8Array(width * height).map((_, cell) => {
    const face = board.face(cell);
    if (face === "flag" || face === "wrong-flag") flags.push(cell);
    return typeof face === "number" ? face : COVERED;
  });
  return { position: { width, height, clues, mines }, flags };
}

const SYMBOLS = { covered: "#", flag: "F", "wrong-flag": "F", mine: "*", exploded: "*" };

/** A face in plain play's characters. */
export function faceText(face: Face): string {
  if (typeof face !== "number") return SYMBOLS[face];
  return face === 0 ? "_" : String(face);
}
