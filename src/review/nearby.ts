import { COVERED } from "../board/position.js";
import type { CellIndex } from "../board/size.js";
import type { Game } from "../game/game.js";
import { analyse } from "../solver/analyse.js";

const REACH = 6;

/** Safe cells that the clues around a cell prove. Unlike a whole analysis, it costs the same on any board. */
export function safeNearby(game: Game, cell: CellIndex): CellIndex[] {
  const [row, column] = [Math.floor(cell / game.width), cell % game.width];
  const [top, left] = [Math.max(row - REACH, 0), Math.max(column - REACH, 0)];
  const width = Math.min(column + REACH + 1, game.width) - left;
  const height = Math.min(row + REACH + 1, game.height) - top;
  const clues = new Int8Array(width * height).fill(COVERED);
  const onBoard = (at: number) => (top + Math.floor(at / width)) * game.width + left + (at % width);
  for (let at = 0; at < clues.length; at++) {
    const away = Math.max(
      Math.abs(top + Math.floor(at / width) - row),
      Math.abs(left + (at % width) - column),
    );
    const face = game.face(onBoard(at));
    // A clue on the rim counts cells outside. Taking it as covered only leaves more layouts possible.
    if (away < REACH && typeof face === "number") clues[at] = face;
  }
  return analyse({ width, height, clues }).safe.map(onBoard);
}
