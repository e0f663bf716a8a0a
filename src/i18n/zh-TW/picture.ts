import type { PictureWords } from "../en/picture.js";

export const picture: PictureWords = {
  title: "核對辨識結果",
  busy: "正在這部裝置上辨識圖片…",
  summary: (width, height, unsure) =>
    `盤面為 ${width}x${height}，斜線表示未翻開。${unsure > 0 ? `請看看標著「?」的 ${unsure} 格，它們不太確定。` : "哪一格不對，就點選它。"}`,
  gridLabel: "疊在圖片上的辨識結果",
  symbol: (symbol) => ({ "#": "未翻開", F: "旗子", _: "空白" })[symbol] ?? symbol,
  tile: ([row, column], symbol, isUnsure) => `(${row},${column}) ${symbol}${isUnsure ? "，不確定" : ""}`,
  tileIs: ([row, column]) => `(${row},${column}) 這一格是`,
  likeTiles: (count) => (count > 0 ? `套用到相似的 ${count} 格` : "套用到相似的格子"),
  nextUnsure: "下一個不確定的",
  undo: "復原",
  keys: "用方向鍵選格子，再按 1 到 8、0（空白）、C（未翻開）或 F（旗子）。N 跳到下一個不確定的格子，U 復原，Enter 採用這個局面。",
  accept: "採用這個局面",
  cancel: "取消",
  placeGrid: "手動對齊格線",
  howToPlace: "用拖曳、點按或方向鍵，把兩個圓圈移到盤面的外角，再填上盤面大小。",
  corners: { topLeft: "左上角", bottomRight: "右下角" },
  corner: (name, [x, y]) => `${name}，距左側 ${x} 像素，距頂端 ${y} 像素`,
  counts: { width: "欄數", height: "列數" },
  readGrid: "依格線辨識",
};
