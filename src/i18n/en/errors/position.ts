import { grid } from "./grid.js";

const JSON_EXAMPLE = '{"mines": 1, "rows": ["#1", "#1"]}';

/** What can be wrong with a position: its characters, a .mine file, JSON or a link. */
export const position = {
  ...grid,
  atCell: (place: string, cell: number, text: string) => `${place}, cell ${cell}: ${text}`,
  noPosition: 'there is no position. Give rows of cells, such as "# # 1 _".',
  blank: "a blank",
  notACell: (sign: string) =>
    `${sign} is not a cell. Write # for covered, _ or 0 for empty, 1 to 8, or F for a flag; or tell "saper solve" what it means with --covered, --empty or --flag.`,
  coveredOrEmpty: (sign: string, typed: string) =>
    `${sign} could be a covered cell or an empty one. Write # or _ for it, or give "saper solve" --covered ${typed} or --empty ${typed}.`,
  badTotal: (cells: number, mines: number) =>
    `the number of mines must be a whole number from 0 to ${cells}, not ${mines}.`,
  mineTooFewRows: (width: number, height: number, rows: number) =>
    `the header promises ${height} rows of ${width} cells, and only ${rows} follow.`,
  mineExtraRow: (width: number, height: number) =>
    `the header promises ${height} rows of ${width} cells, and this is one more. Correct the header.`,
  mineWrongWidth: (width: number, height: number, found: number) =>
    `the header promises ${height} rows of ${width} cells, and this one has ${found}.`,
  scrolled:
    "the screen shows only a part of the board. Enlarge the window, or use the game's key that copies the position.",
  notJson: `this is not JSON. Write each position on one line, as in ${JSON_EXAMPLE}.`,
  badRows: `"rows" must be a list of strings, as in ${JSON_EXAMPLE}.`,
  badMines: `"mines" must be a number, as in ${JSON_EXAMPLE}.`,
  isReplay: 'this is a replay, and not a position. "saper review" explains its moves.',
  tooManyBytes: "over 32 MiB, the most that a position may be.",
  damagedLink: "this position link is cut short or damaged. Copy the whole link again.",
  newerLink: "this position link was made by a newer Saper. Update Saper to open it.",
};

export type PositionWords = typeof position;
