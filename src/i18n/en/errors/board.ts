const EXAMPLE = "5x5:2,2,mc54c840";

/** What can be wrong with a board's file, code or link. */
export const board = {
  titles: {
    code: "board code",
    ptt: "PTT link",
    mbf: "MBF board",
    mine: ".mine file",
    grid: "grid",
    json: "JSON board",
  },
  replayTitle: (format: string) => `${format} replay`,
  empty: "it is empty. Give a replay or a board.",
  unknownFormat:
    "this is not a replay (AVF, EVF, MVF, RMV, RAWVF) or a board (grid, MBF, code, PTT link, JSON).",
  notACodeOrLink: (text: string) =>
    `${text} is not a board's code, such as ${EXAMPLE}, or a link to a board.`,
  tooMuchText: (side: number) => `this is more text than a board of ${side}x${side} takes, the limit.`,
  noReader: "this format is not supported. AVF, EVF, MVF, RMV and RAWVF are; convert it to one of them.",
  isPosition: 'this is a position, which does not say where the mines are. "saper solve" reads it.',
  isPuzzle: 'this is a puzzle, and not a board. To answer it, run "saper" and paste the link on its menu.',
  noCells: (size: string) => `a board of ${size} has no cells.`,
  tooLarge: (size: string, side: number) => `a board of ${size} is past the limit of ${side}x${side}.`,
  isSeed:
    'this is a random seed, which does not say where the mines are. In Mines, open a cell, then copy the "Game ID".',
  isUnlaid: 'this ID was taken before the mines were laid. In Mines, open a cell, then copy the "Game ID".',
  startOffBoard: (cell: string) => `the start cell ${cell} is off the board. Copy it again.`,
  startOnMine: "the start cell holds a mine. Copy it again.",
  severalCodes: "there are several codes. Give one at a time.",
  notHexadecimal: (sign: string) => `${sign} is not a hexadecimal digit. Copy the code again.`,
  codeLength: (size: string, needed: number, found: number) =>
    `this ${size} board takes ${needed} digits, and there are ${found}. Copy the whole code, and only it.`,
  pttMissing: (name: string) => `it has no "${name}=". Copy all of it, and quote it in a shell.`,
  pttStray: (sign: string) => `"m" holds ${sign}, which is not 0-9 or a-v. Copy the link again.`,
  pttLength: (size: string, needed: number, found: number) =>
    `this ${size} board takes ${needed} characters in "m", and there are ${found}. Copy the whole link.`,
  pttSize: (size: string) => `"b" is ${size}, not 1, 2, 3 or a width and then a height, as in 4005.`,
  mineOffBoard: (row: number, column: number, size: string) =>
    `the mine at row ${row}, column ${column} is off the ${size} board. The file is damaged; get a fresh copy.`,
  mineTwice: (row: number, column: number) =>
    `the mine at row ${row}, column ${column} is listed twice. The file is damaged; get a fresh copy.`,
  mbfTrailing: (mines: number) =>
    `more follows the last of its ${mines} mines. The file is damaged; get a fresh copy.`,
  mbfTooLarge: (side: number, size: string) =>
    `MBF holds at most ${side} cells a side, and this board is ${size}. Use grid or code.`,
  discordParts: (count: number) =>
    `This is too long for one Discord message, so blank lines split it into ${count}. Send each by itself.`,
  discordTooWide: "Even one row of this board is too long for a Discord message, and may be cut.",
  badJson:
    'it is not one object with "rows" of * and . or a "code". Give one line of "saper generate --json".',
  badJsonStart: 'its "start" must be [row, column], in whole numbers from 1, or null.',
  jsonDisagrees: (field: string) =>
    `its "${field}" does not agree with its "rows". Correct or remove one of them.`,
};

export type BoardWords = typeof board;
