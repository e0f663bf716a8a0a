import { listed } from "./grammar.js";

/** Asking about a position. */
export const analysis = {
  read: (size: string) => `The position as read, ${size}:`,
  unsure: (cells: string) =>
    `These cells were hard to read: ${cells}. Compare them with the picture. To correct one, save these rows as text, change it, and solve that file.`,
  sideNames: { top: "top", right: "right", bottom: "bottom", left: "left" },
  mayGoOn: (sides: readonly string[], flag: string) =>
    `Is this the whole board? The picture doesn't show where it ends at the ${listed(sides)}. If it is whole, add --cut-off none. If it goes on, add --cut-off ${flag}.`,
  mustGoOn: (sides: readonly string[]) =>
    `These numbers are only a part of a board, and the picture doesn't show where it ends at the ${listed(sides)}. The answer holds whatever is there. A reason may name a cell just outside the picture: (above,2) is the one above (1,2).`,
  conditions: {
    sides: "this is the whole board",
    cells: "the cells that were hard to read are right",
    both: "this is the whole board and the cells that were hard to read are right",
  },
  safeOnlyIf: (count: number, cells: string, condition: string) =>
    `Take care: ${cells}, marked with a small s, ${count === 1 ? "is" : "are"} safe only if ${condition}.`,
  hintOnlyIf: (condition: string) => `Take care: no cell here is certainly safe. Only if ${condition}:`,
  pastTheCut: "That cell lies just past the edge of what you gave, so it may be open already.",
  continued:
    "A line of covered cells was added on each side where the board goes on, to stand for the rest of it. The number of mines is not used.",

  givesNothingAway: "It holds only what you can see, and gives no mine away.",
  localLink: "This address works only on this computer, but saper solve reads the link anywhere.",
  asLink: "Link",
  asText: "Text, for saper solve",
  copied: {
    link: "The link is copied, if your terminal allows it.",
    text: "The text is copied, if your terminal allows it.",
  },
  copyAs: { link: "copy as a link", text: "copy as text" },

  welcome:
    "Stuck in a game of any Minesweeper? Paste or drop a screenshot here, or fill in the board yourself. The picture never leaves your device.",
  openPicture: "Open a picture",
  pasteText: "Paste text",
  ownGame: "My game (counts as a hint)",
  clear: "Clear",
  copy: "Copy",
  textHelp:
    "Paste a board written as text, or a link to one. Use # for a covered cell, _ for an empty one and F for a flag. Most other ways of writing a board work too.",
  readText: "Open",
  checkPicture: "See the picture",
  pictureNotKept: "Your board is still here. To see the picture, paste or open it again.",
  answer: "Answer",

  tools: "What a click does",
  ask: "Ask about a cell",
  redo: "Redo",
  askHelp:
    "Pick a covered cell to ask whether it is safe. To change the board, choose one of these tiles first.",
  paintHelp: "Choose a tile, then the cell to put it on. Choose the same cell again to cover it.",
  keysHelp: "Or type a whole row: 0 to 8, F for a flag and # for a covered cell.",
  shape: "Size and edges",
  width: "Columns",
  height: "Rows",
  goesOn: "Is this only a part of the board? Choose the sides where it goes on.",
  sides: { top: "Top", right: "Right", bottom: "Bottom", left: "Left" },
  total: "Number of mines",
  askForTotal: "How many mines are there? Fill in either box.",
  minesInAll: "On the whole board",
  minesLeft: "On the counter",
  useUsual: (mines: number) => `Use ${mines}, which is usual for this size`,

  stopped: "Stopped. Press Hint or Odds to try again.",
  finished: "Every covered cell is a mine, so there is nothing left to open.",
  nothingWithoutTotal:
    "The numbers alone don't show a safe cell. Knowing how many mines there are may show one, or else the best guess.",
  addTotal: "Add --mines N, with the board's total.",
  nothingInThisPart:
    "No cell in this part is certainly safe. There may be a safe move elsewhere on the board.",
  tooHard: "No safe cell was found. This position is too complicated to be sure, so there may still be one.",
  perhapsPart:
    "Is this only a part of a board? Then choose the sides where it goes on, under Size and edges.",
  cutOffMeaning: "The striped cells stand for the rest of the board. The answer is true whatever is there.",
  noOddsWhenCutOff: "Odds need the whole board, so only the cells that are certain are marked.",
  isMine: (cell: string | undefined) => `${cell ?? "This cell"} is a mine.`,
  undecided: (cell: string | undefined) => `The numbers don't show whether ${cell ?? "this cell"} is a mine.`,
  chance: (cell: string | undefined, percent: string) =>
    `${cell ?? "This cell"} could be either. The chance of a mine is ${percent}.`,
};

export type AnalysisWords = typeof analysis;
