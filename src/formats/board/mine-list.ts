import { type Layout, makeLayout } from "../../board/layout.js";
import { type Cell, cellCount, NO_CELL, type Size, toIndex } from "../../board/size.js";
import type { ByteReader } from "../bytes.js";
import { boardError, checkedSize } from "../checks.js";

/** A layout from a list of its mines, each of which must be on the board and listed once. */
export function layoutOfList(size: Size, mines: number, nextMine: () => Cell): Layout {
  const mined = new Uint8Array(cellCount(size));
  for (let listed = 0; listed < mines; listed++) {
    const [row, column] = nextMine();
    const cell = toIndex(size, [row, column]);
    if (cell === NO_CELL)
      throw boardError("bad-input", (say) => say.mineOffBoard(row, column, `${size.width}x${size.height}`));
    if (mined[cell]) throw boardError("bad-input", (say) => say.mineTwice(row, column));
    mined[cell] = 1;
  }
  return makeLayout(size, mined);
}

/** Width, height, the number of mines and then each mine: all of an MBF file, and a section of an RMV. */
export function readMineList(reader: ByteReader): Layout {
  const size = checkedSize(reader.u8(), reader.u8());
  return layoutOfList(size, reader.u16(), () => readColumnAndRow(reader));
}

function readColumnAndRow(reader: ByteReader): Cell {
  const column = reader.u8() + 1;
  return [reader.u8() + 1, column];
}
