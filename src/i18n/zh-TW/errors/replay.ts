import type { replay as english, FilePart } from "../../en/errors/replay.js";

const PARTS: Record<FilePart, string> = {
  header: "檔頭",
  board: "盤面",
  "list of mines": "地雷清單",
  player: "玩家資料",
  flags: "旗子清單",
  properties: "設定",
  extensions: "擴充欄位",
  events: "操作紀錄",
  checksum: "檢查碼",
  "closing lines": "結尾文字",
};

export const replay: typeof english = {
  cutShort: (part) => `檔案在${PARTS[part]}中途就結束了，可能不完整或已損毀。請重新取得檔案。`,
  damaged: (cause) => `${cause}。檔案已損毀，請重新取得。`,
  noSuchLevel: (level) => `沒有難度 ${level}`,
  unknownCode: (code) => `有一筆操作的代碼 ${code} 無法辨識`,
  wrongMineCount: (claimed, held) => `檔頭寫著 ${claimed} 顆地雷，盤面上卻有 ${held} 顆`,
  noSignature: (signature) => `開頭不是「${signature}」`,
  unknownVersion: (version, first, last) => `這是第 ${version} 版，目前只能讀取第 ${first} 到 ${last} 版。`,
  freeSweeper: "這是 FreeSweeper 專用的格式，無法讀取。請在該程式中另存為 RAWVF。",
  variantMode: (mode) => `模式 ${mode} 改變了規則，只有標準規則的對局才能讀取。`,
  variantKey: (key) => `${key} 改變了規則，只有標準規則的對局才能讀取。`,
  boardChanges: (code) => `檔案記錄了盤面的變動（代碼 ${code}），無法讀取。`,
  badSquareSize: "格子的大小不是有效的像素數。",
  onlyMines: "每一格都是地雷，無法成為一局遊戲。",
  tooManyClicks: "點擊超過 1,000,000 次，已超出重播檔的上限。",
  falseWin: "檔案標示為獲勝，但照著點擊並不會贏。檔案可能已損毀，或使用了其他規則。",
  noBoardLine: "找不到「Board:」這一行。檔案不完整，或不是 RAWVF；請重新取得。",
  badSide: (key, value) =>
    `${value ? `檔頭的 ${key} 是 ${value}` : `檔頭缺少 ${key}`}。需要像「${key}: 16」這樣的一行。`,
  badRow: (line, row, height, width, text) =>
    `第 ${line} 行：盤面第 ${row} 列（共 ${height} 列）應該是 ${width} 個 * 或 0，卻是 ${text}。請修正這一行，或修正 Width 與 Height。`,
  extraRow: (line) => `第 ${line} 行：盤面的列數比 Height 寫的還多，請修正。`,
  secondGame: (line) => `第 ${line} 行：這裡開始了第二個盤面或第二局。只能讀取地雷位置固定的單一對局。`,
  unknownEvent: (line, text) =>
    `第 ${line} 行：無法辨識 ${text} 這筆操作，少了它對局就不會結束。請修正或刪除這一行。`,
  skippedEvent: (line, text) => `第 ${line} 行：無法辨識 ${text} 這筆操作，已略過。`,
  tooManyGames: "裡面超過 10,000 局，這是合集的上限。請把各局分成單獨的檔案再匯入。",
  setOfGames: (count) => `這是包含 ${count} 局的合集。請先匯入歷史紀錄，再從那裡開啟各局。`,
};
