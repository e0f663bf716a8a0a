import { counted } from "./grammar.js";

/** Checking what was read from a picture. */
export const picture = {
  title: "Does this match your picture?",
  busy: "Reading the picture on this device…",
  summary: (width: number, height: number, unsure: number) =>
    `Saper sees ${counted(width, "column")} and ${counted(height, "row")}, and has drawn dots on the covered cells. ${
      unsure > 0
        ? `Please check the ${counted(unsure, "cell")} marked “?”.`
        : "If a cell is wrong, pick it and correct it."
    }`,
  conflict: (why: string) => `${why} A “!” shows where.`,
  isWhole: "Is this the whole board?",
  edgesUnseen: "The picture doesn't show whether it ends at the dashed lines.",
  whole: "The whole board",
  part: "A part, or not sure",
  goesOn:
    "The numbers show that this is only a part of the board. It may go on past any dashed line, and the answer will allow for that.",
  gridLabel: "What Saper sees, drawn over the picture",
  symbol: (symbol: string) => ({ "#": "covered", F: "flag", _: "empty" })[symbol] ?? symbol,
  tile: ([row, column]: readonly [number, number], symbol: string, isUnsure: boolean) =>
    `(${row},${column}) ${symbol}${isUnsure ? ", please check" : ""}`,
  tileIs: ([row, column]: readonly [number, number]) =>
    `The marked cell, in row ${row} and column ${column}, is`,
  likeTiles: (count: number) =>
    count > 0 ? `Same for ${counted(count, "cell")} like it` : "Same for cells like it",
  nextUnsure: "Next cell to check",
  undo: "Undo",
  keys: "Move with the arrows, and type 0 to 8, C for covered or F for a flag. N goes to the next cell to check, U undoes, and Enter goes on to the answer.",
  accept: "Use this position",
  cancel: "Cancel",
  gridIsOff: "Rows or columns are wrong? Place the grid yourself",
  placeGrid: "Place the grid",
  howToPlace:
    "Move the two rings to the board's outer corners, by dragging, tapping or the arrow keys. Then say how many columns and rows it has.",
  corners: { topLeft: "Top left corner", bottomRight: "Bottom right corner" },
  corner: (name: string, [x, y]: number[]) => `${name}, ${x} pixels across and ${y} down`,
  counts: { width: "Columns", height: "Rows" },
  readGrid: "Read this grid",
};

export type PictureWords = typeof picture;
