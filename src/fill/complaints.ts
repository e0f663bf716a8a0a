import { SaperError } from "../base/error.js";
import { quote } from "../base/text.js";
import type { Dialect } from "./line.js";

export const MAX_COLUMNS = 10_000_000;

export interface Header {
  readonly line: number;
  readonly rows: number;
  readonly columns: number;
}

export const SPACES_REMEDY = "If spaces stand for empty cells, add --spaces.";
export const SPACES_REMINDER = "Every space is a cell, at the ends of a line too.";

function complaint(line: number, text: string): SaperError {
  return new SaperError("bad-input", `line ${line}: ${text}`);
}

function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

export function tooWide(line: number, columns: number): SaperError {
  const cause = `${counted(columns, "column")}, and the limit is ${counted(MAX_COLUMNS, "column")}`;
  return new SaperError("over-limit", `line ${line}: ${cause}. Split the field, or turn it on its side.`);
}

export function lineTooLong(line: number): SaperError {
  const cause = `longer than any row of ${counted(MAX_COLUMNS, "column")}, which is the limit`;
  return new SaperError("over-limit", `line ${line}: ${cause}. Check that each row ends its line.`);
}

/** For a line between fields that is not a title. */
export function notAField(line: number, text: string, dialect: Dialect): SaperError {
  const isHeaderLike = /^[\s,;]*[-+]?[\d.]*\d[\s,;]+[-+]?\d[^*]*$/.test(text.slice(0, 80));
  return isHeaderLike ? badHeader(line) : notARow(line, text, dialect);
}

/** Finds the first thing that keeps a line from being a row. */
export function notARow(line: number, text: string, { spaces, digits }: Dialect): SaperError {
  const stray = (digits ? /[^*.\d \t,;]/u : /[^*. \t,;]/u).exec(text);
  if (!stray) {
    const remedy = 'Put a separator between all cells or none, and write "." for an empty cell.';
    return complaint(line, `the cells of ${quote(text)} are unevenly apart. ${remedy}`);
  }
  const found = `${nameOf(stray[0])} at character ${stray.index + 1} is not a cell.`;
  const remedy = `Write "*" for a mine and ${spaces ? "a space" : '"."'} for an empty cell.`;
  const isFilled = /^[*0-8\s,;]*$/.test(text);
  return complaint(line, `${found} ${isFilled ? "Is this grid filled already? " : ""}${remedy}`);
}

function nameOf(character: string): string {
  if (/[!-~]/.test(character)) return quote(character);
  const code = `U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}`;
  return /\p{C}|\p{Z}/u.test(character) ? code : `${quote(character)} (${code})`;
}

export function raggedRow(line: number, width: number, firstLine: number, firstWidth: number): SaperError {
  const cause = `this row has ${counted(width, "cell")}, but the first, on line ${firstLine}, has ${firstWidth}`;
  return complaint(line, `${cause}. Make them equal, or put a blank line between two fields.`);
}

export function wrongWidth(line: number, width: number, header: Header, isFirstRow: boolean): SaperError {
  const promised = `the header on line ${header.line} says ${counted(header.columns, "column")}`;
  const remedy =
    isFirstRow && width === header.rows
      ? `A header gives rows first, then columns: did you mean "${header.columns} ${header.rows}"?`
      : "Correct the row or the header.";
  return complaint(line, `this row has ${counted(width, "cell")}, but ${promised}. ${remedy}`);
}

export function tooManyRows(line: number, header: Header): SaperError {
  const cause = `one row too many, as the header on line ${header.line} says ${counted(header.rows, "row")}`;
  return complaint(line, `${cause}. Correct that header, or give the next field one of its own.`);
}

export function tooFewRows(header: Header, rows: number): SaperError {
  const cause = `the header says ${counted(header.rows, "row")}, but its field has ${rows}`;
  return complaint(header.line, `${cause}. Correct the header, or add the missing rows.`);
}

export function badHeader(line: number): SaperError {
  const remedy = 'A header is two whole numbers from 1 up, rows and then columns, as in "5 6".';
  return complaint(line, `this is neither a header nor a row of "*" and ".". ${remedy}`);
}

export function titleOrRow(line: number, text: string): SaperError {
  const remedy = 'If it is a row, write it with "*" and "."; if it is a title, put a blank line under it.';
  return complaint(line, `${quote(text)} may be a title or a mistyped first row. ${remedy}`);
}

export function titleAmongRows(line: number, text: string): SaperError {
  const remedy = 'If it is a row, write it with "*" and "."; if it is a title, put a blank line above it.';
  return complaint(line, `${quote(text)} is not a row, but follows one. ${remedy}`);
}

export function titleWithoutField(line: number, text: string): SaperError {
  const remedy = 'If it is a row, write it with "*" and "."; otherwise remove it.';
  return complaint(line, `${quote(text)} is not a row, and no field follows it. ${remedy}`);
}

export function onlyStarsAndGaps(line: number): SaperError {
  return complaint(
    line,
    `this grid has only stars and gaps. ${SPACES_REMEDY} If not, write "." for each empty cell, or give a header.`,
  );
}
