import type { AnalysisWords } from "../en/analysis.js";
import { listed } from "./grammar.js";

export const analysis: AnalysisWords = {
  read: (size) => `讀到的局面（${size}）：`,
  unsure: (cells) =>
    `這些格子不太好辨識：${cells}。請對照圖片。若要修正，可以把這幾列存成文字檔，改好之後再解那個檔案。`,
  sideNames: { top: "上方", right: "右方", bottom: "下方", left: "左方" },
  mayGoOn: (sides, flag) =>
    `這是整個盤面嗎？圖片看不出盤面在${listed(sides)}是否到此為止。如果是完整的，請加上 --cut-off none；如果還有延伸，請加上 --cut-off ${flag}。`,
  mustGoOn: (sides) =>
    `這些數字不可能是完整的盤面，所以當成盤面還往${listed(sides)}延伸。不論那裡有什麼，答案都成立。理由中可能會提到緊鄰圖片外的格子，例如第 0 列。`,
  safeIfWhole: (_count, cells) => `請注意：標著小寫 s 的 ${cells}，只有在這是整個盤面時才安全。`,
  hintIfWhole: "請注意：如果盤面還有延伸，這裡沒有確定安全的格子。只有在這是整個盤面時：",
  pastTheCut: "這格就在裁切處的外側，所以可能已經翻開了。",
  continued: "盤面還有延伸的每一邊，都補上了一排未翻開的格子來代表其餘部分。地雷總數不採用。",

  givesNothingAway: "裡面只有你看得到的內容，不會洩漏地雷的位置。",
  localLink: "這個網址只能在這台電腦開啟，但 saper solve 在哪裡都讀得懂這個連結。",
  asLink: "連結",
  asText: "文字（給 saper solve）",
  copied: { link: "若終端機允許，連結已複製。", text: "若終端機允許，文字已複製。" },
  copyAs: { link: "複製連結", text: "複製文字" },

  welcome: "在別的踩地雷卡關了嗎？把截圖或文字貼上、拖進這一頁，或直接填寫盤面。圖片不會離開你的裝置。",
  openPicture: "開啟圖片",
  pasteText: "貼上文字",
  ownGame: "我的這一局（算一次提示）",
  clear: "清除",
  copy: "複製",
  textHelp: "文字盤面或局面連結。# 是未翻開，_ 是空格子，F 是旗子；其他常見寫法大多也能讀。",
  readText: "開啟",
  checkPicture: "檢查辨識結果",
  answer: "解答",

  tools: "點擊的作用",
  ask: "詢問某一格",
  redo: "重做",
  askHelp: "點未翻開的格子可以詢問；選上面的方塊則可以編輯。",
  paintHelp: "點格子放上這個方塊，再點一次就蓋回去。",
  keysHelp: "按鍵：0 到 8 填入數字，# 或 Delete 蓋回去。",
  width: "欄數",
  height: "列數",
  goesOn: "只是盤面的一部分？還有延伸的方向：",
  sides: { top: "上", right: "右", bottom: "下", left: "左" },
  total: "地雷總數",
  askForTotal: "有幾顆地雷？填其中一個就好。",
  minesInAll: "總數",
  minesLeft: "計數器上的剩餘數",
  useUsual: (mines) => `採用這個大小常見的 ${mines} 顆`,

  finished: "未翻開的格子全是地雷，沒有可以翻的了。",
  nothingWithoutTotal: "光看數字，沒有一格能確定安全。知道地雷總數也許就可以，也能算出最好的猜法。",
  nothingInThisPart: "這一部分沒有能確定安全的格子。盤面的其他地方也許有。",
  tooHard: "沒有找到安全的格子，但局面太複雜，無法斷定真的沒有。",
  cutOffMeaning: "斜線格代表盤面的其餘部分。這裡的結論都不依賴那幾邊的邊界或地雷總數。",
  noOddsWhenCutOff: "機率需要完整的盤面，所以只標出已確定的格子。",
  undecided: (cell) => `從數字看不出 ${cell} 是不是地雷。`,
  chance: (cell, percent) => `${cell} 無法確定，風險是 ${percent}。`,
};
