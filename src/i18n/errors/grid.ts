// What can be wrong with the shape of a pasted grid, be it a layout or a position.

const en = {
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

export type GridWords = typeof en;

const pl: GridWords = {
  line: (line) => `linia ${line}`,
  row: (row) => `wiersz ${row}`,
  at: (line, text) => `linia ${line}: ${text}`,
  tooLarge: (side) => `siatka przekracza limit ${side}x${side}.`,
  textBetweenRows: "między wierszami jest tekst. Podaj jedną siatkę, w jednym kawałku.",
  secondGrid:
    "pusta linia powyżej może zaczynać drugą pozycję. Usuń ją albo podaj kilka pozycji jako JSON Lines.",
  rowMissing: (row) => `tu powinien być wiersz ${row}. Podaj całą planszę, ze wszystkimi wierszami.`,
  narrowerThanHeader: (width, columns) =>
    `wiersz ma szerokość ${width}, a numerów kolumn jest ${columns}. Wklej całość, a jeśli odstępy to puste pola, dodaj --empty " ".`,
  ragged: (place, width, firstPlace, firstWidth) =>
    `${place} ma szerokość ${width}, a ${firstPlace} ma ${firstWidth}. ` +
    'Wyrównaj wiersze, a jeśli odstępy to puste pola, dodaj --empty " ".',
  unevenlyApart:
    'tylko część pól jest rozdzielona, więc spacja może być polem. Rozdziel wszystkie lub żadne albo dodaj --empty " " lub --covered " ".',
};

const zhTW: GridWords = {
  line: (line) => `第 ${line} 行`,
  row: (row) => `第 ${row} 列`,
  at: (line, text) => `第 ${line} 行：${text}`,
  tooLarge: (side) => `盤面超過 ${side}x${side} 的上限。`,
  textBetweenRows: "各列之間夾著文字。請只給一個完整的盤面。",
  secondGrid: "上方的空行可能是另一個局面的開頭。請刪掉空行，或用 JSON Lines 給多個局面。",
  rowMissing: (row) => `這裡應該是第 ${row} 列。請給完整的盤面，不要漏列。`,
  narrowerThanHeader: (width, columns) =>
    `這一列有 ${width} 格，欄號卻有 ${columns} 個。請完整貼上；若空白代表空格子，請加上 --empty " "。`,
  ragged: (place, width, firstPlace, firstWidth) =>
    `${place}有 ${width} 格，${firstPlace}卻有 ${firstWidth} 格。請讓各列等長；若空白代表空格子，請加上 --empty " "。`,
  unevenlyApart:
    '只有部分格子之間有空白，所以空白也可能是格子。請全部隔開或都不隔開，或加上 --empty " " 或 --covered " "。',
};

export const GRID_ERRORS = { en, pl, "zh-TW": zhTW };
