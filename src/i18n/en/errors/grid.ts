/** What can be wrong with the shape of a pasted grid, be it a layout or a position. */
export const grid = {
  line: (line: number) => `line ${line}`,
  row: (row: number) => `row ${row}`,
  at: (line: number, text: string) => `line ${line}: ${text}`,
  tooLarge: (side: number) => `the grid is larger than the limit of ${side}x${side}.`,
  textBetweenRows: "there is text between rows. Give one grid, in one piece.",
  wordInRow: (word: string) =>
    `this looks like a row of the grid, but ${word} is not a cell. Correct it or, if the line is a title or a note, remove the line.`,
  secondGrid: "the blank line above could start a second position. Remove it, or give several as JSON Lines.",
  rowMissing: (row: number) => `this should be row ${row}. Give one whole board, with all of its rows.`,
  narrowerThanHeader: (width: number, columns: number) =>
    `its width is ${width}, but there are ${columns} column numbers above it. Paste the whole row or, if blanks are empty cells, add --empty " ".`,
  ragged: (place: string, width: number, firstPlace: string, firstWidth: number) =>
    `${place} has a width of ${width}, but ${firstPlace} has ${firstWidth}. ` +
    'Make the rows equally long or, if blanks are empty cells, add --empty " ".',
  unevenlyApart:
    'only some cells have spaces between them, so a space could be a cell. Put spaces between all cells or none, or add --empty " " or --covered " ".',
};

export type GridWords = typeof grid;
