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
    `從數字來看，這只是盤面的一部分，而圖片看不出盤面在${listed(sides)}是否到此為止。不論那裡有什麼，答案都成立。理由中可能會提到緊鄰圖片外的格子：(上方,2) 就是 (1,2) 上方的那一格。`,
  conditions: {
    sides: "這是整個盤面",
    cells: "難以辨識的格子都沒讀錯",
    both: "這是整個盤面，而且難以辨識的格子都沒讀錯",
  },
  safeOnlyIf: (_count, cells, condition) => `請注意：標著小寫 s 的 ${cells}，只有在${condition}時才安全。`,
  hintOnlyIf: (condition) => `請注意：這裡沒有確定安全的格子。只有在${condition}時，下面的提示才成立：`,
  pastTheCut: "這格剛好在你給的範圍外面，所以可能已經翻開了。",
  continued: "盤面還有延伸的每一邊，都補上了一排未翻開的格子來代表其餘部分。這時不考慮地雷總數。",

  givesNothingAway: "裡面只有你看得到的內容，不會洩漏地雷的位置。",
  localLink: "這個網址只能在這台電腦開啟，但 saper solve 在哪裡都讀得懂這個連結。",
  asLink: "連結",
  asText: "文字（給 saper solve）",
  copied: { link: "若終端機允許，連結已複製。", text: "若終端機允許，文字已複製。" },
  copyAs: { link: "複製連結", text: "複製文字" },

  welcome: "在別的踩地雷卡關了嗎？把截圖貼上或拖到這裡，也可以自己填寫盤面。圖片只會留在你的裝置上。",
  openPicture: "開啟圖片",
  pasteText: "貼上文字",
  ownGame: "我的這一局（算一次提示）",
  clear: "清除",
  copy: "複製",
  textHelp:
    "貼上用文字寫的盤面，或盤面的連結。# 是未翻開的格子，_ 是空白格，F 是旗子。其他常見的寫法大多也可以。",
  readText: "開啟",
  checkPicture: "查看圖片",
  pictureNotKept: "你的盤面還在。要查看圖片，請再貼上或開啟一次。",
  answer: "解答",

  tools: "點擊的作用",
  ask: "問這格安不安全",
  redo: "重做",
  askHelp: "點一個未翻開的格子，就能問它安不安全。想修改盤面，請先選這裡的一個方塊。",
  paintHelp: "先選方塊，再點要放的格子。同一格再點一次就會蓋回去。",
  keysHelp: "也可以直接打出一整列：0 到 8，F 是旗子，# 是未翻開的格子。",
  shape: "大小與邊界",
  width: "欄數",
  height: "列數",
  goesOn: "這只是盤面的一部分嗎？請選出還有延伸的方向。",
  sides: { top: "上", right: "右", bottom: "下", left: "左" },
  total: "地雷數量",
  askForTotal: "有幾顆地雷？填其中一格就好。",
  minesInAll: "整個盤面",
  minesLeft: "遊戲計數器上的數字",
  useUsual: (mines) => `用 ${mines} 顆（這個大小通常如此）`,

  stopped: "已停止。按「提示」或「機率」可以再試一次。",
  finished: "未翻開的格子全是地雷，所以沒有可以翻的了。",
  nothingWithoutTotal: "光看數字，找不到確定安全的格子。知道有幾顆地雷也許就找得到，不然也能算出最好的猜法。",
  addTotal: "請用 --mines N 填上地雷總數。",
  nothingInThisPart: "這一部分沒有確定安全的格子。盤面的其他地方也許有。",
  tooHard: "沒有找到安全的格子。不過局面太複雜，也許其實是有的。",
  perhapsPart: "這只是盤面的一部分嗎？是的話，請在「大小與邊界」選出還有延伸的方向。",
  cutOffMeaning: "有條紋的格子代表盤面的其餘部分。不論那裡有什麼，答案都成立。",
  noOddsWhenCutOff: "要有完整的盤面才能算機率，所以只標出已確定的格子。",
  isMine: (cell) => `${cell ? `${cell} ` : "這格"}是地雷。`,
  undecided: (cell) => `從數字看不出${cell ? ` ${cell} ` : "這格"}是不是地雷。`,
  chance: (cell, percent) => `${cell ? `${cell} ` : "這格"}還無法確定，是地雷的機率為 ${percent}。`,
};
