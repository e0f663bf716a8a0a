import { grid } from "./grid.js";

const counted = (count: number, noun: string) =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** What can be wrong with a grid of mines, as `fill` and `--board` read it. */
export const layout = {
  at: grid.at,
  tooWide: (columns: number, limit: number) =>
    `${counted(columns, "column")}, and the limit is ${counted(limit, "column")}. Split the field, or turn it on its side.`,
  lineTooLong: (limit: number) =>
    `longer than any row of ${counted(limit, "column")}, which is the limit. Check that each row ends its line.`,
  unevenlyApart: (row: string) =>
    `the cells of ${row} are unevenly spaced. Put a separator between all cells or none, and write "." for an empty cell.`,
  notACell: (sign: string, place: number) => `${sign} at character ${place} is not a cell.`,
  filledAlready: "Is this grid filled already?",
  aSpace: "a space",
  useSigns: (mine: string, empty: string) =>
    `Write ${mine} for a mine and ${empty} for an empty cell, or give "saper fill" others with --mine and --empty.`,
  whichIsMine: (signs: string) =>
    `the cells are ${signs}, and it is not certain which is a mine. Say so with --mine and --empty of "saper fill", or write "*" and ".".`,
  ragged: (width: number, firstLine: number, firstWidth: number) =>
    `this row has ${counted(width, "cell")}, but the first, on line ${firstLine}, has ${firstWidth}. ` +
    "Make them equal, or put a blank line between two fields.",
  wrongWidth: (width: number, headerLine: number, columns: number) =>
    `this row has ${counted(width, "cell")}, but the header on line ${headerLine} says ${counted(columns, "column")}.`,
  swapHeader: (header: string) => `A header gives rows first, then columns: did you mean "${header}"?`,
  correctEither: "Correct the row or the header.",
  tooManyRows: (headerLine: number, rows: number) =>
    `one row too many, as the header on line ${headerLine} says ${counted(rows, "row")}. ` +
    "Correct that header, or give the next field one of its own.",
  tooFewRows: (promised: number, rows: number) =>
    `the header says ${counted(promised, "row")}, but its field has ${rows}. Correct the header, or add the missing rows.`,
  badHeader:
    'this is neither a header nor a row of "*" and ".". A header is two whole numbers from 1 up, rows and then columns, as in "5 6".',
  titleOrRow: (text: string) =>
    `${text} may be a title or a mistyped first row. If it is a row, write it with "*" and "."; if it is a title, put a blank line under it.`,
  titleAmongRows: (text: string) =>
    `${text} is not a row, but follows one. If it is a row, write it with "*" and "."; if it is a title, put a blank line above it.`,
  titleWithoutField: (text: string) =>
    `${text} is not a row, and no field follows it. If it is a row, write it with "*" and "."; otherwise remove it.`,
  onlyStarsAndGaps:
    'this grid has only stars and gaps. If spaces stand for empty cells, add --spaces. If not, write "." for each empty cell, or give a header.',
  trySpaces: "If spaces stand for empty cells, add --spaces.",
  spacesCount: "Every space is a cell, at the ends of a line too.",
  spacesOrPadding:
    'the spaces in this grid may be empty cells or only padding. Write "0" or "." for each that is a cell, and remove the others.',
  tooManyColumns: (limit: number) =>
    `over ${limit} columns, the most that a board may have. Use a smaller grid.`,
  tooManyLines: (limit: number) => `over ${limit} rows, the most that a board may have. Use a smaller grid.`,
  secondField: "a second field starts here. Keep only one, with no blank line between its rows.",
  noGrid: 'there is no grid. Write a line of "*" and "." for each row.',
  wrongDigit: (row: number, column: number, shown: string, count: number) =>
    `row ${row}, column ${column} ${shown === " " ? "is blank" : `says ${shown}`}, but it touches ${counted(count, "mine")}. ` +
    'Correct it, or write "." there.',
};

export type LayoutWords = typeof layout;
