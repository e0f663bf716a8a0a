import { type CellIndex, cellCount, NO_CELL, neighbours } from "../board/size.js";
import { missingFlags } from "./chord.js";
import type { Click } from "./game.js";
import type { BoardView } from "./view.js";

/** What one key or one tap means on a cell: open it or, on a number, chord. */
export function openOrChord(board: BoardView, cell: CellIndex): Click {
  return { action: typeof board.face(cell) === "number" ? "chord" : "open", cell };
}

/** What the flag key or a long press means on a cell: toggle its flag or, on a number, flag around it. */
export function flagOrFlagAround(board: BoardView, cell: CellIndex): Click[] {
  const cells = typeof board.face(cell) === "number" ? missingFlags(board, cell) : [cell];
  return cells.map((each) => ({ action: "flag", cell: each }));
}

/** The next covered cell in reading order, either way round, that touches an open one; or `NO_CELL`. */
export function nextFrontierCell(board: BoardView, from: CellIndex, direction: 1 | -1): CellIndex {
  const { width } = board;
  const count = cellCount(board);
  const isOpen = (cell: CellIndex) => typeof board.face(cell) === "number";
  const isShutRow = new Map<number, boolean>();
  const isShut = (row: number) => {
    if (!isShutRow.has(row)) isShutRow.set(row, !hasOpenCell(board, row));
    return isShutRow.get(row);
  };
  for (let distance = 1; distance <= count; distance++) {
    const cell = (from + direction * distance + count) % count;
    const row = Math.floor(cell / width);
    // On a huge board most rows are far from any open cell, and are passed over whole.
    if (isShut(row - 1) && isShut(row) && isShut(row + 1)) {
      distance += direction === 1 ? width - 1 - (cell % width) : cell % width;
    } else if (board.face(cell) === "covered" && neighbours(board, cell).some(isOpen)) return cell;
  }
  return NO_CELL;
}

function hasOpenCell(board: BoardView, row: number): boolean {
  if (row < 0 || row >= board.height) return false;
  for (let cell = row * board.width; cell < (row + 1) * board.width; cell++) {
    if (typeof board.face(cell) === "number") return true;
  }
  return false;
}
