import type { layout as english } from "../../en/errors/layout.js";
import { grid } from "./grid.js";

export const layout: typeof english = {
  at: grid.at,
  tooWide: (columns, limit) => `共有 ${columns} 欄，上限是 ${limit} 欄。請把盤面拆開或轉向。`,
  lineTooLong: (limit) => `這一行超過 ${limit} 欄的上限。請確認每一列都有換行。`,
  unevenlyApart: (row) => `${row} 的格子間隔不一致。請全部隔開或都不隔開，空白格寫成 "."。`,
  notACell: (sign, place) => `第 ${place} 個字元 ${sign} 不是格子。`,
  filledAlready: "這個盤面是不是已經填好數字了？",
  aSpace: "空格",
  useSigns: (mine, empty) =>
    `地雷請寫 ${mine}，空白格請寫 ${empty}；也可以用 "saper fill" 的 --mine 和 --empty 指定別的字元。`,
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
    '這個盤面只有星號和空格。若空格代表空白格，請加上 --spaces；否則請把空白格寫成 "."，或加上標頭。',
  trySpaces: "若空格代表空白格，請加上 --spaces。",
  spacesCount: "每個空格都算一格，行首和行尾的也是。",
  spacesOrPadding: '盤面中的空格可能是空白格，也可能只是間隔。請把格子寫成 "0" 或 "."，其餘的刪掉。',
  tooManyColumns: (limit) => `超過盤面 ${limit} 欄的上限。請改用較小的盤面。`,
  tooManyLines: (limit) => `超過盤面 ${limit} 列的上限。請改用較小的盤面。`,
  secondField: "第二個盤面從這裡開始。請只留一個，各列之間不要有空行。",
  noGrid: '找不到盤面。每一列請用 "*" 和 "." 寫成一行。',
  wrongDigit: (row, column, shown, count) =>
    `第 ${row} 列第 ${column} 欄${shown === " " ? "是空白" : `寫著 ${shown}`}，周圍卻有 ${count} 顆地雷。請修正，或改寫成 "."。`,
};
