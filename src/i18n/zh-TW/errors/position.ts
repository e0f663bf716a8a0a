import type { position as english } from "../../en/errors/position.js";
import { grid } from "./grid.js";

const JSON_EXAMPLE = '{"mines": 1, "rows": ["#1", "#1"]}';

export const position: typeof english = {
  ...grid,
  atCell: (place, cell, text) => `${place}第 ${cell} 格：${text}`,
  noPosition: '找不到局面。請提供幾列格子，例如 "# # 1 _"。',
  blank: "空格",
  notACell: (sign) =>
    `${sign} 不是格子。未翻開請寫 #，空白格寫 _ 或 0，數字寫 1 到 8，旗子寫 F；也可以用 "saper solve" 的 --covered、--empty 或 --flag 指定它的意思。`,
  coveredOrEmpty: (sign, typed) =>
    `${sign} 可能是未翻開的格子，也可能是空白格。請改寫成 # 或 _，或在 "saper solve" 加上 --covered ${typed} 或 --empty ${typed}。`,
  badTotal: (cells, mines) => `地雷數必須是 0 到 ${cells} 的整數，不能是 ${mines}。`,
  mineTooFewRows: (width, height, rows) => `標頭寫的是 ${width}x${height}，後面卻只有 ${rows} 列。`,
  mineExtraRow: (width, height) => `標頭寫的是 ${width}x${height}，這一列是多出來的。請修正標頭。`,
  mineWrongWidth: (width, height, found) => `標頭寫的是 ${width}x${height}，這一列卻有 ${found} 格。`,
  scrolled: "畫面只顯示了盤面的一部分。請放大視窗，或在遊戲中按複製局面的按鍵。",
  notJson: `這不是 JSON。每個局面請寫成一行，例如 ${JSON_EXAMPLE}。`,
  badRows: `"rows" 必須是字串的清單，例如 ${JSON_EXAMPLE}。`,
  badMines: `"mines" 必須是數字，例如 ${JSON_EXAMPLE}。`,
  isReplay: '這是重播檔，不是局面。請用 "saper review" 查看每一步的說明。',
  tooManyBytes: "超過局面的大小上限 32 MiB。",
  damagedLink: "這個局面連結不完整或已損毀。請重新複製整個連結。",
  newerLink: "這個局面連結來自較新版的 Saper。請更新 Saper 後再開啟。",
};
