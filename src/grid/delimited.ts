// Grids from spreadsheets and CSV files, in which every field is a cell, even a blank one.
import type { GridRow } from "./cells.js";
import { BLANK, type SplitLine } from "./lines.js";

const DELIMITERS = [",", ";", "\t"];

/** One character or none, or a label such as `12` or `3:`. */
const ONE_FIELD = /^(?:\S?|\d+|\w+[:.)])$/u;

/** The `.0` of `2.0`. Programs write a column's numbers so when some of its cells are blank. */
const ZERO_DECIMALS = /(?<=^\d)\.0+$/;

/** What a spreadsheet shows in place of a formula that failed, such as `#DIV/0!` or `#NAME?`. */
const FORMULA_ERROR = /^#\p{Lu}\S*[!?]$/u;

/**
 * Gives each line a field for every place between its delimiters, if all the rows have as many. Other lines are
 * returned as they are. The first line may differ from the rest, because it may hold the total or the labels.
 */
export function withBlankFields(lines: readonly SplitLine[]): readonly SplitLine[] {
  const delimiter = delimiterOf(lines);
  if (!delimiter || lines.some((line) => line.cells || line.isFramed)) return lines;

  const table = lines.map((line) => splitAt(delimiter, line));
  const width = table[table.length - 1].length;
  const isRow = (fields: string[]) =>
    fields.length === width && fields.every((field) => ONE_FIELD.test(field));
  if (!table.slice(1).every(isRow)) return lines;
  return lines.map((line, y) =>
    isRow(table[y]) ? { ...line, fields: table[y].map((field) => field || BLANK), isDelimited: true } : line,
  );
}

/**
 * The word in a line that was taken for a title or a note, if the line may as well be a row of the grid: it has as
 * many fields as the rows have, and the word stands among cells or is a formula's error.
 */
export function wordInRow(line: SplitLine, rows: readonly SplitLine[]): string | undefined {
  const delimiter = delimiterOf(rows);
  const fieldsIn = (each: SplitLine) => each.cells ?? (delimiter ? splitAt(delimiter, each) : []);
  const fields = fieldsIn(line);
  if (!rows.some((row) => fieldsIn(row).length === fields.length)) return undefined;
  const words = fields.filter((field) => !ONE_FIELD.test(field));
  const cells = fields.filter((field) => [...field].length === 1);
  return cells.length > 0 ? words.at(0) : words.find((word) => FORMULA_ERROR.test(word));
}

function delimiterOf(lines: readonly SplitLine[]): string | undefined {
  return DELIMITERS.find((sign) => lines.at(-1)?.text.includes(sign));
}

function splitAt(delimiter: string, { text }: SplitLine): string[] {
  return text.split(delimiter).map((field) => field.replaceAll('"', "").trim().replace(ZERO_DECIMALS, ""));
}

/**
 * Leaves out the blank rows and columns around a grid, which a spreadsheet adds when it is saved. This is only
 * for a grid that has other characters for every kind of cell that a blank could be.
 */
export function withoutBlankMargins(rows: readonly GridRow[]): GridRow[] {
  const isFilled = (sign: string) => sign !== BLANK;
  const hasCells = ({ cells }: GridRow) => cells.some(isFilled);
  const filled = rows.filter(hasCells);
  const left = Math.min(...filled.map(({ cells }) => cells.findIndex(isFilled)));
  const right = Math.max(...filled.map(({ cells }) => cells.findLastIndex(isFilled)));
  return rows
    .slice(rows.findIndex(hasCells), rows.findLastIndex(hasCells) + 1)
    .map(({ number, cells }) => ({ number, cells: cells.slice(left, right + 1) }));
}
