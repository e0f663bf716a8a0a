/** What can be wrong with the shape of a pasted grid, be it a layout or a position. */
export const grid = {
  line: (line: number) => `line ${line}`,
  row: (row: number) => `row ${row}`,
  at: (line: number, text: string) => `line ${line}: ${text}`,
  tooLarge: (side: number) => `the grid is past the limit of ${side}x${side}.`,
  textBetweenRows: "there is text between rows. Give one grid, in one piece.",
  secondGrid: "the blank line above could start a second position. Remove it, or give several as JSON Lines.",
  rowMissing: (row: number) => `this should be row ${row}. Give one whole board, with all of its rows.`,
  narrowerThanHeader: (width: number, columns: number) =>
    `its width is ${width}, under ${columns} column numbers. Paste it whole or, if blanks are empty cells, add --empty " ".`,
  ragged: (place: string, width: number, firstPlace: string, firstWidth: number) =>
    `${place} has a width of ${width}, but ${firstPlace} has ${firstWidth}. ` +
    'Make the rows equally long or, if blanks are empty cells, add --empty " ".',
  unevenlyApart:
    'only some cells are apart, so a space could be a cell. Part all of them or none, or add --empty " " or --covered " ".',
};

export type GridWords = typeof grid;
