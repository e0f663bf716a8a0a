// Cells that touch no clue all have the same odds. Those are said once, as a large board full of them is unreadable.
import { type CellIndex, cellCount, neighbours } from "../../../board/size.js";
import type { BoardView } from "../../../game/view.js";
import type { Analysis } from "../../../solver/analyse.js";
import type { Host } from "../view.js";
import type { Note } from "./notes.js";

/** A board of up to this many cells, such as a lesson's, shows the odds in every cell. */
const SMALL_BOARD_CELLS = 42;

/** Looking for such a cell may take a pass over the board, so it is done once for each analysis. */
const chancesElsewhere = new WeakMap<Analysis, number | undefined>();

export function chanceShown(board: BoardView, chances: Float64Array, cell: CellIndex): number | undefined {
  const chance = chances[cell];
  const isSaidOnce = board.face(cell) === "covered" && isElsewhere(board, chance, cell);
  return Number.isNaN(chance) || isSaidOnce ? undefined : chance;
}

/** Empty if every covered cell shows its own odds. */
export function oddsNotes({ messages, say }: Host, board: BoardView, odds: Analysis): Note[] {
  if (!chancesElsewhere.has(odds)) {
    chancesElsewhere.set(
      odds,
      odds.chances?.find((chance, cell) => isElsewhere(board, chance, cell)),
    );
  }
  const chance = chancesElsewhere.get(odds);
  return chance === undefined ? [] : [{ text: say.oddsElsewhere(messages.words.percent(chance)) }];
}

function isElsewhere(board: BoardView, chance: number, cell: CellIndex): boolean {
  if (cellCount(board) <= SMALL_BOARD_CELLS) return false;
  return (
    chance > 0 && chance < 1 && neighbours(board, cell).every((near) => typeof board.face(near) !== "number")
  );
}
