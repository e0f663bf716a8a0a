import { SaperError } from "../../base/error.js";
import { decodeText, splitLines } from "../../base/text.js";
import { type Layout, layoutRows, makeLayout } from "../../board/layout.js";
import { MAX_SIDE, toCell } from "../../board/size.js";
import { errorAt, layoutError } from "../../fill/errors.js";
import { FieldReader } from "../../fill/field-reader.js";
import type { Dialect, FieldLine } from "../../fill/line.js";
import { decoratedGrids, otherSigns } from "../../fill/other-forms.js";
import type { GridRow } from "../../grid/cells.js";
import { unquoted } from "../../grid/lines.js";

/** The layout as `fill` reads it: a line of `*` and `.` for each row. */
export function makeGrid(layout: Layout): string {
  return `${layoutRows(layout).join("\n")}\n`;
}

/** One layout, as `fill` reads it or writes it. */
export function parseGrid(pasted: string): Layout {
  const text = unquoted(pasted);
  try {
    return parseUndecorated(text, {});
  } catch (error) {
    if (!(error instanceof SaperError) || error.code !== "bad-input") throw error;
    const [rows, second] = decoratedGrids(text, { digits: true })?.grids ?? [];
    if (second) throw errorAt(second[0].number, (say) => say.secondField);
    return rows ? layoutOf(rows) : parseUndecorated(text, otherSigns(text, { digits: true }, error));
  }
}

function parseUndecorated(text: string, signs: Dialect): Layout {
  const rows = [...splitLines(text)].filter((line) => /^[\s*.\d,;]*$/.test(line)).join("\n");
  const unfilled = attempt(text, signs);
  if (isLayout(unfilled)) return unfilled;

  // In an answer `11` is a row and no header, and spaces may be zeros as well as padding.
  const filled = attempt(text, { ...signs, digits: true });
  const mayBeSpaced = rows.includes(" ") && !/[.0]/.test(rows);
  const spaced = mayBeSpaced ? attempt(text, { ...signs, digits: true, spaces: true }) : undefined;
  if (isLayout(filled) && isLayout(spaced)) throw layoutError("bad-input", (say) => say.spacesOrPadding);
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
    return layoutOf(readRows(text, dialect));
  } catch (error) {
    if (error instanceof SaperError) return error;
    throw error;
  }
}

function readRows(text: string, dialect: Dialect): GridRow[] {
  const rows: GridRow[] = [];
  const nextRow = ({ number, view, start, width }: FieldLine) => {
    if (width > MAX_SIDE) throw errorAt(number, (say) => say.tooManyColumns(MAX_SIDE), "over-limit");
    if (rows.length === MAX_SIDE) throw errorAt(number, (say) => say.tooManyLines(MAX_SIDE), "over-limit");
    rows.push({ number, cells: [...decodeText(new Uint8Array(view.buffer, start, width))] });
  };
  const firstRow = (line: FieldLine) => {
    if (rows.length > 0) throw errorAt(line.number, (say) => say.secondField);
    nextRow(line);
  };
  const reader = new FieldReader({ firstRow, nextRow, endField() {} }, dialect);
  reader.push(new TextEncoder().encode(text));
  reader.end();
  if (rows.length > 0) return rows;
  throw layoutError("bad-input", (say) => say.noGrid);
}

/** Any digits must be right. Beside them, a space is a zero; without any, it is only an empty cell. */
function layoutOf(rows: readonly GridRow[]): Layout {
  const cells = rows.map((row) => row.cells.join("")).join("");
  const mined = Uint8Array.from(cells, (cell) => (cell === "*" ? 1 : 0));
  const layout = makeLayout({ width: rows[0].cells.length, height: rows.length }, mined);
  if (!/\d/.test(cells)) return layout;
  const wrong = layout.counts.findIndex(
    (count, cell) => !"*.".includes(cells[cell]) && Number(cells[cell]) !== count,
  );
  if (wrong < 0) return layout;
  const [row, column] = toCell(layout, wrong);
  throw errorAt(rows[row - 1].number, (say) =>
    say.wrongDigit(row, column, cells[wrong], layout.counts[wrong]),
  );
}
