// What can be wrong with a grid of mines, as `fill` and `--board` read it.
import { GRID_ERRORS } from "./grid.js";

const counted = (count: number, noun: string) =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

const en = {
  at: GRID_ERRORS.en.at,
  tooWide: (columns: number, limit: number) =>
    `${counted(columns, "column")}, and the limit is ${counted(limit, "column")}. Split the field, or turn it on its side.`,
  lineTooLong: (limit: number) =>
    `longer than any row of ${counted(limit, "column")}, which is the limit. Check that each row ends its line.`,
  unevenlyApart: (row: string) =>
    `the cells of ${row} are unevenly apart. Put a separator between all cells or none, and write "." for an empty cell.`,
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

export type LayoutWords = typeof en;

const pl: LayoutWords = {
  at: GRID_ERRORS.pl.at,
  tooWide: (columns, limit) =>
    `liczba kolumn to ${columns}, a limit to ${limit}. Podziel planszę albo ją obróć.`,
  lineTooLong: (limit) =>
    `linia jest dłuższa niż wiersz o ${limit} kolumn, a to limit. Sprawdź, czy każdy wiersz kończy linię.`,
  unevenlyApart: (row) =>
    `pola w ${row} są nierówno rozdzielone. Rozdziel wszystkie lub żadne, a puste pole zapisz jako ".".`,
  notACell: (sign, place) => `${sign} (znak nr ${place}) nie jest polem.`,
  filledAlready: "Czy ta siatka jest już wypełniona?",
  aSpace: "spację",
  useSigns: (mine, empty) =>
    `Pisz ${mine} dla miny i ${empty} dla pustego pola albo podaj "saper fill" inne znaki opcjami --mine i --empty.`,
  whichIsMine: (signs) =>
    `pola to ${signs} i nie wiadomo, które jest miną. Wskaż to opcjami --mine i --empty w "saper fill" albo pisz "*" i ".".`,
  ragged: (width, firstLine, firstWidth) =>
    `ten wiersz ma szerokość ${width}, a pierwszy, w linii ${firstLine}, ma ${firstWidth}. Wyrównaj je albo oddziel plansze pustą linią.`,
  wrongWidth: (width, headerLine, columns) =>
    `ten wiersz ma szerokość ${width}, a nagłówek w linii ${headerLine} podaje ${columns}.`,
  swapHeader: (header) => `Nagłówek podaje najpierw wiersze, potem kolumny: może miało być "${header}"?`,
  correctEither: "Popraw wiersz albo nagłówek.",
  tooManyRows: (headerLine, rows) =>
    `o jeden wiersz za dużo, bo nagłówek w linii ${headerLine} podaje ich ${rows}. Popraw go albo daj następnej planszy własny nagłówek.`,
  tooFewRows: (promised, rows) =>
    `nagłówek podaje liczbę wierszy ${promised}, a jest ich ${rows}. Popraw nagłówek albo dopisz brakujące wiersze.`,
  badHeader:
    'to ani nagłówek, ani wiersz z "*" i ".". Nagłówek to dwie liczby całkowite od 1 wzwyż, wiersze i kolumny, na przykład "5 6".',
  titleOrRow: (text) =>
    `${text} może być tytułem albo pierwszym wierszem z literówką. Wiersz zapisz znakami "*" i ".", a pod tytułem zostaw pustą linię.`,
  titleAmongRows: (text) =>
    `${text} nie jest wierszem, a stoi tuż po wierszu. Wiersz zapisz znakami "*" i ".", a nad tytułem zostaw pustą linię.`,
  titleWithoutField: (text) =>
    `${text} nie jest wierszem i nie ma po nim planszy. Jeśli to wiersz, zapisz go znakami "*" i "."; jeśli nie, usuń go.`,
  onlyStarsAndGaps:
    'w tej siatce są tylko gwiazdki i odstępy. Jeśli spacje to puste pola, dodaj --spaces. Jeśli nie, wpisz "." w każde puste pole albo dodaj nagłówek.',
  trySpaces: "Jeśli spacje to puste pola, dodaj --spaces.",
  spacesCount: "Każda spacja jest polem, także na końcach linii.",
  spacesOrPadding:
    'spacje w tej siatce mogą być pustymi polami albo tylko odstępami. Pola zapisz jako "0" lub ".", a resztę usuń.',
  tooManyColumns: (limit) => `ponad ${limit} kolumn, a więcej plansza mieć nie może. Użyj mniejszej siatki.`,
  tooManyLines: (limit) => `ponad ${limit} wierszy, a więcej plansza mieć nie może. Użyj mniejszej siatki.`,
  secondField: "tu zaczyna się druga plansza. Zostaw jedną, bez pustych linii między wierszami.",
  noGrid: 'nie ma tu siatki. Każdy wiersz zapisz jako linię znaków "*" i ".".',
  wrongDigit: (row, column, shown, count) =>
    `w wierszu ${row}, kolumnie ${column} jest ${shown === " " ? "pusto" : shown}, a liczba min dookoła to ${count}. Popraw to albo wpisz tam ".".`,
};

const zhTW: LayoutWords = {
  at: GRID_ERRORS["zh-TW"].at,
  tooWide: (columns, limit) => `共有 ${columns} 欄，上限是 ${limit} 欄。請把盤面拆開或轉向。`,
  lineTooLong: (limit) => `這一行超過 ${limit} 欄的上限。請確認每一列都有換行。`,
  unevenlyApart: (row) => `${row} 的格子間隔不一致。請全部隔開或都不隔開，空格子寫成 "."。`,
  notACell: (sign, place) => `第 ${place} 個字元 ${sign} 不是格子。`,
  filledAlready: "這個盤面是不是已經填好數字了？",
  aSpace: "空白",
  useSigns: (mine, empty) =>
    `地雷請寫 ${mine}，空格子請寫 ${empty}；也可以用 "saper fill" 的 --mine 和 --empty 指定別的字元。`,
  whichIsMine: (signs) =>
    `格子用的是 ${signs}，無法確定哪個是地雷。請用 "saper fill" 的 --mine 和 --empty 指定，或改寫成 "*" 和 "."。`,
  ragged: (width, firstLine, firstWidth) =>
    `這一列有 ${width} 格，第 ${firstLine} 行的第一列卻有 ${firstWidth} 格。請讓各列等長，或在兩個盤面之間空一行。`,
  wrongWidth: (width, headerLine, columns) =>
    `這一列有 ${width} 格，第 ${headerLine} 行的標頭卻寫 ${columns} 欄。`,
  swapHeader: (header) => `標頭先寫列數再寫欄數：是不是要寫 "${header}"？`,
  correctEither: "請修正這一列或標頭。",
  tooManyRows: (headerLine, rows) =>
    `多了一列，第 ${headerLine} 行的標頭只寫 ${rows} 列。請修正標頭，或替下一個盤面加上標頭。`,
  tooFewRows: (promised, rows) => `標頭寫 ${promised} 列，盤面卻只有 ${rows} 列。請修正標頭或補上缺少的列。`,
  badHeader: '這既不是標頭，也不是由 "*" 和 "." 組成的一列。標頭是兩個正整數，先列後欄，例如 "5 6"。',
  titleOrRow: (text) =>
    `${text} 可能是標題，也可能是打錯的第一列。若是一列，請用 "*" 和 "."；若是標題，請在下方空一行。`,
  titleAmongRows: (text) =>
    `${text} 不是一列格子，卻緊接在一列之後。若是一列，請用 "*" 和 "."；若是標題，請在上方空一行。`,
  titleWithoutField: (text) =>
    `${text} 不是一列格子，後面也沒有盤面。若是一列，請用 "*" 和 "."；否則請刪掉。`,
  onlyStarsAndGaps:
    '這個盤面只有星號和空白。若空白代表空格子，請加上 --spaces；否則請把空格子寫成 "."，或加上標頭。',
  trySpaces: "若空白代表空格子，請加上 --spaces。",
  spacesCount: "每個空白都算一格，行首和行尾的也是。",
  spacesOrPadding: '盤面中的空白可能是空格子，也可能只是間隔。請把格子寫成 "0" 或 "."，其餘的刪掉。',
  tooManyColumns: (limit) => `超過盤面 ${limit} 欄的上限。請改用較小的盤面。`,
  tooManyLines: (limit) => `超過盤面 ${limit} 列的上限。請改用較小的盤面。`,
  secondField: "第二個盤面從這裡開始。請只留一個，各列之間不要有空行。",
  noGrid: '找不到盤面。每一列請用 "*" 和 "." 寫成一行。',
  wrongDigit: (row, column, shown, count) =>
    `第 ${row} 列第 ${column} 欄${shown === " " ? "是空白" : `寫著 ${shown}`}，周圍卻有 ${count} 顆地雷。請修正，或改寫成 "."。`,
};

export const LAYOUT_ERRORS = { en, pl, "zh-TW": zhTW };
