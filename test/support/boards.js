import { makeLayout } from "../../src/board/layout.js";
import { COVERED } from "../../src/board/position.js";

const sizeOf = (rows) => ({ width: rows[0].length, height: rows.length });

/** A layout from rows in which `*` is a mine. */
export function layoutOf(...rows) {
  return makeLayout(
    sizeOf(rows),
    Uint8Array.from(rows.join(""), (cell) => (cell === "*" ? 1 : 0)),
  );
}

/** A position from rows in which `#` and `F` are covered and `_` is 0. */
export function positionOf(rows, mines) {
  const clues = Int8Array.from(rows.join(""), (cell) => ("#F".includes(cell) ? COVERED : Number(cell) || 0));
  return { ...sizeOf(rows), clues, mines };
}
