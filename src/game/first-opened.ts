import type { CellIndex } from "../board/size.js";
import { Game } from "./game.js";
import type { Replay } from "./replay.js";

/** The cell that a game began from. Undefined if nothing was opened, or if it was a mine: no board starts on one. */
export function firstOpened({ layout, moves }: Replay): CellIndex | undefined {
  const game = new Game(layout);
  const cell = moves.find((move) => game.apply(move).length > 0)?.cell;
  return cell === undefined || layout.mined[cell] ? undefined : cell;
}
