import type { board as english } from "../../en/errors/board.js";

const EXAMPLE = "5x5:2,2,mc54c840";

export const board: typeof english = {
  titles: {
    code: "盤面代碼",
    ptt: "PTT 連結",
    mbf: "MBF 盤面",
    mine: ".mine 檔",
    grid: "文字盤面",
    json: "JSON 盤面",
  },
  replayTitle: (format) => `${format} 重播檔`,
  empty: "內容是空的。請提供重播檔或盤面。",
  unknownFormat: "這不是重播檔（AVF、EVF、MVF、RMV、RAWVF），也不是盤面（文字、MBF、代碼、PTT 連結、JSON）。",
  notACodeOrLink: (text) => `${text} 不是盤面代碼（例如 ${EXAMPLE}），也不是盤面的連結。`,
  tooMuchText: (side) => `文字量超過 ${side}x${side} 盤面的上限。`,
  noReader: "不支援這種格式。請轉成 AVF、EVF、MVF、RMV 或 RAWVF。",
  isPosition: '這是局面，看不出地雷的位置。請用 "saper solve" 讀取。',
  isPuzzle: '這是謎題，不是盤面。要作答，請執行 "saper"，再把連結貼到主選單。',
  noCells: (size) => `${size} 的盤面沒有任何格子。`,
  tooLarge: (size, side) => `${size} 的盤面超過 ${side}x${side} 的上限。`,
  isSeed: '這是亂數種子，不含地雷的位置。請在 Mines 裡先翻開一格，再複製 "Game ID"。',
  isUnlaid: '複製這個 ID 時還沒有佈雷。請在 Mines 裡先翻開一格，再複製 "Game ID"。',
  startOffBoard: (cell) => `起始格 ${cell} 在盤面之外。請重新複製。`,
  startOnMine: "起始格是地雷。請重新複製。",
  severalCodes: "這裡有好幾個代碼。請一次只用一個。",
  notHexadecimal: (sign) => `${sign} 不是十六進位數字。請重新複製代碼。`,
  codeLength: (size, needed, found) =>
    `${size} 的盤面需要 ${needed} 位數，這裡卻有 ${found} 位。請完整複製代碼，不要多也不要少。`,
  pttMissing: (name) => `連結裡沒有 "${name}="。請完整複製；在命令列中請加上引號。`,
  pttStray: (sign) => `"m" 裡有 ${sign}，但只能是 0-9 或 a-v。請重新複製連結。`,
  pttLength: (size, needed, found) =>
    `${size} 的盤面需要 ${needed} 個字元的 "m"，這裡卻有 ${found} 個。請完整複製連結。`,
  pttSize: (size) => `"b" 是 ${size}，但應該是 1、2、3，或寬度接著高度，例如 4005。`,
  mineOffBoard: (row, column, size) =>
    `第 ${row} 列第 ${column} 欄的地雷在 ${size} 的盤面之外。檔案已損毀，請重新取得。`,
  mineTwice: (row, column) => `第 ${row} 列第 ${column} 欄的地雷重複出現。檔案已損毀，請重新取得。`,
  mbfTrailing: (mines) => `${mines} 顆地雷之後還有多餘的資料。檔案已損毀，請重新取得。`,
  mbfTooLarge: (side, size) => `MBF 每邊最多 ${side} 格，這個盤面是 ${size}。請改用 grid 或 code。`,
  discordParts: (count) => `一則 Discord 訊息放不下，所以用空行分成 ${count} 段。請分開傳送。`,
  discordTooWide: "這個盤面光是一列就超過 Discord 訊息的長度，可能會被截斷。",
  badJson:
    '這不是含有 "rows"（由 * 和 . 組成）或 "code" 的單一物件。請提供 "saper generate --json" 的其中一行。',
  badJsonStart: '"start" 必須是 [列, 欄]（從 1 起算的整數）或 null。',
  jsonDisagrees: (field) => `"${field}" 和 "rows" 不一致。請修正或刪掉其中一個。`,
};
