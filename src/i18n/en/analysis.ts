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
    `These numbers can't be a whole board, so this is taken as a part of one that goes on at the ${listed(sides)}. The answer holds whatever is there. A reason may name cells just outside the picture, such as those in row 0.`,
  safeIfWhole: (count: number, cells: string) =>
    `Take care: ${cells}, marked with a small s, ${count === 1 ? "is" : "are"} safe only if this is the whole board.`,
  hintIfWhole:
    "Take care: if the board goes on, no cell here is certainly safe. Only if this is the whole board:",
  pastTheCut: "That cell lies just past the cut, so it may be open already.",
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
    "Stuck in any Minesweeper? Paste or drop a screenshot or text anywhere on this page, or fill in the board. A picture never leaves your device.",
  openPicture: "Open a picture",
  pasteText: "Paste text",
  ownGame: "My game (counts as a hint)",
  clear: "Clear",
  copy: "Copy",
  textHelp:
    "A grid or a position link. # is covered, _ empty and F a flag; most other ways of writing one are read too.",
  readText: "Open",
  checkPicture: "Check the reading",
  answer: "Answer",

  tools: "What a click does",
  ask: "Ask about a cell",
  redo: "Redo",
  askHelp: "Pick a covered cell to ask about it, or a tile above to edit.",
  paintHelp: "Pick a cell to put this tile there, and again to cover it.",
  keysHelp: "Keys: 0 to 8 fill a cell, # or Delete covers it.",
  width: "Columns",
  height: "Rows",
  goesOn: "Only a part of the board? Mark where it goes on.",
  sides: { top: "Top", right: "Right", bottom: "Bottom", left: "Left" },
  total: "Mine total",
  askForTotal: "How many mines? Give either number.",
  minesInAll: "In all",
  minesLeft: "Left, by the counter",
  useUsual: (mines: number) => `Use ${mines}, the usual total for this size`,

  finished: "Every covered cell is a mine: nothing is left to open.",
  nothingWithoutTotal:
    "The numbers alone prove no cell safe. The mine total might, and it tells the best guess.",
  nothingInThisPart: "No cell in this part is provably safe. The rest of the board may have a safe move.",
  tooHard: "No safe cell was found, but this position is too tangled to be sure that there is none.",
  cutOffMeaning:
    "Hatched cells stand for the rest of the board. Nothing said here rests on those sides or on the total.",
  noOddsWhenCutOff: "Odds need the whole board, so only proven cells are marked.",
  undecided: (cell: string) => `The numbers do not tell whether ${cell} is a mine.`,
  chance: (cell: string, percent: string) => `Nothing settles ${cell}. Its risk is ${percent}.`,
};

export type AnalysisWords = typeof analysis;
