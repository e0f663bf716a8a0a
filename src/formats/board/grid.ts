import { SaperError } from "../../base/error.js";
import { decodeText, splitLines } from "../../base/text.js";
import { type Layout, layoutRows, makeLayout } from "../../board/layout.js";
import { MAX_SIDE, toCell } from "../../board/size.js";
import { FieldReader } from "../../fill/field-reader.js";
import type { Dialect, Line } from "../../fill/line.js";

/** The layout as `fill` reads it: a line of `*` and `.` for each row. */
export function makeGrid(layout: Layout): string {
  return `${layoutRows(layout).join("\n")}\n`;
}

/** One layout, as `fill` reads it or writes it. */
export function parseGrid(text: string): Layout {
  const rows = [...splitLines(text)].filter((line) => /^[\s*.\d,;]*$/.test(line)).join("\n");
  const unfilled = attempt(text, {});
  if (isLayout(unfilled)) return unfilled;

  // In an answer `11` is a row and no header, and spaces may be zeros as well as padding.
  const filled = attempt(text, { digits: true });
  const mayBeSpaced = rows.includes(" ") && !/[.0]/.test(rows);
  const spaced = mayBeSpaced ? attempt(text, { digits: true, spaces: true }) : undefined;
  if (isLayout(filled) && isLayout(spaced)) {
    const remedy = 'Write "0" or "." for each that is a cell, and remove the others.';
    throw new SaperError(
      "bad-input",
      `the spaces in this grid may be empty cells or only padding. ${remedy}`,
    );
  }
  if (isLayout(filled)) return filled;
  if (isLayout(spaced)) return spaced;
  const hasDigitsAmongCells = /\d[*.]|[*.]\d/.test(rows);
  throw rows.includes(".") && !hasDigitsAmongCells ? unfilled : (spaced ?? filled);
}

function isLayout(result: Layout | SaperError | undefined): result is Layout {
  return result !== undefined && !(result instanceof SaperError);
}

function attempt(text: string, dialect: Dialect): Layout | SaperError {
  try {
    const rows = readRows(text, dialect);
    const mined = Uint8Array.from(rows.map((row) => row.cells).join(""), (cell) => (cell === "*" ? 1 : 0));
    const layout = makeLayout({ width: rows[0].cells.length, height: rows.length }, mined);
    if (dialect.digits) checkDigits(rows, layout);
    return layout;
  } catch (error) {
    if (error instanceof SaperError) return error;
    throw error;
  }
}

interface Row {
  readonly line: number;
  readonly cells: string;
}

function readRows(text: string, dialect: Dialect): Row[] {
  const rows: Row[] = [];
  const nextRow = ({ number, view, start, width }: Line) => {
    if (width > MAX_SIDE || rows.length === MAX_SIDE) {
      const cause = `over ${MAX_SIDE} ${width > MAX_SIDE ? "columns" : "rows"}, the most that a board may have`;
      throw new SaperError("over-limit", `line ${number}: ${cause}. Use a smaller grid.`);
    }
    rows.push({ line: number, cells: decodeText(new Uint8Array(view.buffer, start, width)) });
  };
  const firstRow = (line: Line) => {
    if (rows.length > 0) {
      const remedy = "Keep only one, with no blank line between its rows.";
      throw new SaperError("bad-input", `line ${line.number}: a second field starts here. ${remedy}`);
    }
    nextRow(line);
  };
  const reader = new FieldReader({ firstRow, nextRow, endField() {} }, dialect);
  reader.push(new TextEncoder().encode(text));
  reader.end();
  if (rows.length > 0) return rows;
  throw new SaperError("bad-input", 'there is no grid. Write a line of "*" and "." for each row.');
}

/** Beside digits, a space is a zero; without any, it is only an empty cell. */
function checkDigits(rows: readonly Row[], layout: Layout): void {
  const cells = rows.map((row) => row.cells).join("");
  if (!/\d/.test(cells)) return;
  for (let cell = 0; cell < cells.length; cell++) {
    const count = layout.counts[cell];
    if ("*.".includes(cells[cell]) || Number(cells[cell]) === count) continue;
    const [row, column] = toCell(layout, cell);
    const shown = cells[cell] === " " ? "is blank" : `says ${cells[cell]}`;
    const cause = `row ${row}, column ${column} ${shown}, but it touches ${count} ${count === 1 ? "mine" : "mines"}`;
    throw new SaperError(
      "bad-input",
      `line ${rows[row - 1].line}: ${cause}. Correct it, or write "." there.`,
    );
  }
}
