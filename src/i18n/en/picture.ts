import { counted } from "./grammar.js";

/** Checking what was read from a picture. */
export const picture = {
  title: "Check the reading",
  busy: "Reading the picture on this device…",
  summary: (width: number, height: number, unsure: number) =>
    `A board of ${width}x${height}. Covered cells are hatched. ${
      unsure > 0
        ? `Look at the ${counted(unsure, "unsure cell")} marked “?”.`
        : "If a tile is wrong, choose it."
    }`,
  gridLabel: "The reading, over the picture",
  symbol: (symbol: string) => ({ "#": "covered", F: "flag", _: "empty" })[symbol] ?? symbol,
  tile: ([row, column]: readonly [number, number], symbol: string, isUnsure: boolean) =>
    `(${row},${column}) ${symbol}${isUnsure ? ", unsure" : ""}`,
  tileIs: ([row, column]: readonly [number, number]) => `The tile at (${row},${column}) is`,
  likeTiles: (count: number) =>
    count > 0 ? `Same for ${counted(count, "like tile")}` : "Same for like tiles",
  nextUnsure: "Next unsure",
  undo: "Undo",
  keys: "Arrows choose a tile. Type 1 to 8, 0 for empty, C for covered or F for a flag. N goes to the next unsure cell, U undoes and Enter uses the position.",
  accept: "Use this position",
  cancel: "Cancel",
  placeGrid: "Place the grid",
  howToPlace:
    "Put the two rings on the board's outer corners, by dragging, tapping or the arrow keys, and give its size.",
  corners: { topLeft: "Top left corner", bottomRight: "Bottom right corner" },
  corner: (name: string, [x, y]: number[]) => `${name}, ${x} pixels across and ${y} down`,
  counts: { width: "Columns", height: "Rows" },
  readGrid: "Read this grid",
};

export type PictureWords = typeof picture;
