import { type CellIndex, NO_CELL } from "../board/size.js";
import type { Click, Game } from "./game.js";

/**
 * Something that has just happened, for a front end to animate and sound. It is told once, after the fact,
 * so nothing waits for it and a front end may ignore it.
 */
export interface Happening {
  /** `best` follows a win that proves to be a personal best. `right` and `wrong` are answers to exercises. */
  readonly kind: "opened" | "chorded" | "flagged" | "unflagged" | "lost" | "won" | "best" | "right" | "wrong";
  /** Where it starts from: the cell that was pressed or, for a loss, the mine that was hit. */
  readonly cell?: CellIndex;
  /** The cells that the move uncovered. */
  readonly opened?: readonly CellIndex[];
}

/** What a click that has just been made came to. Undefined if it changed nothing. */
export function happeningOf(game: Game, click: Click, opened: readonly CellIndex[]): Happening | undefined {
  const { action, cell } = click;
  if (action === "flag") {
    if (cell === NO_CELL || game.isOpen(cell)) return undefined;
    return { kind: game.face(cell) === "flag" ? "flagged" : "unflagged", cell };
  }
  if (opened.length === 0) return undefined;
  if (game.status === "won") return { kind: "won", cell, opened };
  if (game.status === "lost") {
    return { kind: "lost", cell: opened.find((other) => game.face(other) === "exploded"), opened };
  }
  return { kind: action === "chord" ? "chorded" : "opened", cell, opened };
}
