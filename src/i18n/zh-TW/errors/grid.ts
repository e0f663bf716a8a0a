import type { grid as english } from "../../en/errors/grid.js";

export const grid: typeof english = {
  line: (line) => `第 ${line} 行`,
  row: (row) => `第 ${row} 列`,
  at: (line, text) => `第 ${line} 行：${text}`,
  tooLarge: (side) => `盤面超過 ${side}x${side} 的上限。`,
  textBetweenRows: "各列之間夾著文字。請只提供一個完整的盤面。",
  wordInRow: (word) =>
    `這看起來是盤面的一列，但 ${word} 不是格子。請更正；如果這一行是標題或附註，請把它刪掉。`,
  secondGrid: "上方的空行可能是另一個局面的開頭。請刪掉空行，或用 JSON Lines 提供多個局面。",
  rowMissing: (row) => `這裡應該是第 ${row} 列。請提供完整的盤面，不要漏列。`,
  narrowerThanHeader: (width, columns) =>
    `這一列有 ${width} 格，欄號卻有 ${columns} 個。請完整貼上；若空格代表空白格，請加上 --empty " "。`,
  ragged: (place, width, firstPlace, firstWidth) =>
    `${place}有 ${width} 格，${firstPlace}卻有 ${firstWidth} 格。請讓各列等長；若空格代表空白格，請加上 --empty " "。`,
  unevenlyApart:
    '只有部分格子之間有空格，所以空格也可能是格子。請全部隔開或都不隔開，或加上 --empty " " 或 --covered " "。',
};
