// What can be wrong with a position: its characters, a .mine file, JSON or a link.
import { GRID_ERRORS } from "./grid.js";

const JSON_EXAMPLE = '{"mines": 1, "rows": ["#1", "#1"]}';

const en = {
  ...GRID_ERRORS.en,
  atCell: (place: string, cell: number, text: string) => `${place}, cell ${cell}: ${text}`,
  noPosition: 'there is no position. Give rows of cells, such as "# # 1 _".',
  blank: "a blank",
  notACell: (sign: string) =>
    `${sign} is not a cell. Write # for covered, _ or 0 for empty, 1 to 8, or F for a flag; or tell "saper solve" what it means with --covered, --empty or --flag.`,
  coveredOrEmpty: (sign: string, typed: string) =>
    `${sign} could be a covered cell or an empty one. Write # or _ for it, or give "saper solve" --covered ${typed} or --empty ${typed}.`,
  coveredOrFlag: (sign: string, typed: string) =>
    `${sign} is a covered cell to some and a mine to others. Write # or F for it, or give "saper solve" --covered ${typed} or --flag ${typed}.`,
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
  tooManyBytes: "over 32 MiB, the most that a position may be.",
  damagedLink: "this position link is cut short or damaged. Copy the whole link again.",
  newerLink: "this position link was made by a newer Saper. Update Saper to open it.",
};

export type PositionWords = typeof en;

const pl: PositionWords = {
  ...GRID_ERRORS.pl,
  atCell: (place, cell, text) => `${place}, pole ${cell}: ${text}`,
  noPosition: 'nie ma tu pozycji. Podaj wiersze pól, na przykład "# # 1 _".',
  blank: "odstęp",
  notACell: (sign) =>
    `${sign} nie jest polem. Pisz # dla zakrytego, _ lub 0 dla pustego, 1–8 albo F dla flagi; możesz też nadać znakowi znaczenie w "saper solve" opcją --covered, --empty lub --flag.`,
  coveredOrEmpty: (sign, typed) =>
    `${sign} może być polem zakrytym albo pustym. Wpisz w to miejsce # lub _ albo podaj "saper solve" opcję --covered ${typed} lub --empty ${typed}.`,
  coveredOrFlag: (sign, typed) =>
    `${sign} to dla jednych pole zakryte, a dla innych mina. Wpisz w to miejsce # lub F albo podaj "saper solve" opcję --covered ${typed} lub --flag ${typed}.`,
  badTotal: (cells, mines) => `liczba min musi być całkowita, od 0 do ${cells}, a podano ${mines}.`,
  mineTooFewRows: (width, height, rows) =>
    `nagłówek zapowiada planszę ${width}x${height}, a wierszy jest tylko ${rows}.`,
  mineExtraRow: (width, height) =>
    `nagłówek zapowiada planszę ${width}x${height}, a to o jeden wiersz za dużo. Popraw nagłówek.`,
  mineWrongWidth: (width, height, found) =>
    `nagłówek zapowiada planszę ${width}x${height}, a ten wiersz ma szerokość ${found}.`,
  scrolled:
    "na ekranie widać tylko część planszy. Powiększ okno albo użyj w grze klawisza, który kopiuje pozycję.",
  notJson: `to nie jest JSON. Zapisz każdą pozycję w jednej linii, jak w ${JSON_EXAMPLE}.`,
  badRows: `"rows" musi być listą napisów, jak w ${JSON_EXAMPLE}.`,
  badMines: `"mines" musi być liczbą, jak w ${JSON_EXAMPLE}.`,
  tooManyBytes: "ponad 32 MiB, a więcej pozycja zajmować nie może.",
  damagedLink: "ten link do pozycji jest ucięty lub uszkodzony. Skopiuj go jeszcze raz, w całości.",
  newerLink: "ten link do pozycji pochodzi z nowszego Sapera. Zaktualizuj Sapera, aby go otworzyć.",
};

const zhTW: PositionWords = {
  ...GRID_ERRORS["zh-TW"],
  atCell: (place, cell, text) => `${place}第 ${cell} 格：${text}`,
  noPosition: '找不到局面。請給幾列格子，例如 "# # 1 _"。',
  blank: "空白",
  notACell: (sign) =>
    `${sign} 不是格子。未翻開請寫 #，空格子寫 _ 或 0，數字寫 1 到 8，旗子寫 F；也可以用 "saper solve" 的 --covered、--empty 或 --flag 指定它的意思。`,
  coveredOrEmpty: (sign, typed) =>
    `${sign} 可能是未翻開的格子，也可能是空格子。請改寫成 # 或 _，或在 "saper solve" 加上 --covered ${typed} 或 --empty ${typed}。`,
  coveredOrFlag: (sign, typed) =>
    `${sign} 有人用來表示未翻開，有人用來表示地雷。請改寫成 # 或 F，或在 "saper solve" 加上 --covered ${typed} 或 --flag ${typed}。`,
  badTotal: (cells, mines) => `地雷數必須是 0 到 ${cells} 的整數，不能是 ${mines}。`,
  mineTooFewRows: (width, height, rows) => `標頭寫的是 ${width}x${height}，後面卻只有 ${rows} 列。`,
  mineExtraRow: (width, height) => `標頭寫的是 ${width}x${height}，這一列是多出來的。請修正標頭。`,
  mineWrongWidth: (width, height, found) => `標頭寫的是 ${width}x${height}，這一列卻有 ${found} 格。`,
  scrolled: "畫面只顯示了盤面的一部分。請放大視窗，或在遊戲中按複製局面的按鍵。",
  notJson: `這不是 JSON。每個局面請寫成一行，例如 ${JSON_EXAMPLE}。`,
  badRows: `"rows" 必須是字串的清單，例如 ${JSON_EXAMPLE}。`,
  badMines: `"mines" 必須是數字，例如 ${JSON_EXAMPLE}。`,
  tooManyBytes: "超過局面的大小上限 32 MiB。",
  damagedLink: "這個局面連結不完整或已損壞。請重新複製整個連結。",
  newerLink: "這個局面連結來自較新版的 Saper。請更新 Saper 後再開啟。",
};

export const POSITION_ERRORS = { en, pl, "zh-TW": zhTW };
