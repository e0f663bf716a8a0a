import type { hint as englishHint, explanation as englishLesson } from "../en/hints.js";

export const hint: typeof englishHint = {
  safeExists: "有安全的一步，不必猜。",
  safeAt: (cell) => `${cell} 是安全的。`,
  noSafeMove: "沒有確定安全的格子，只能猜了。",
  safest: (cell, risk) => `最安全的是 ${cell}，風險 ${risk}。`,
  aboutPattern: (pattern) => `定式：${pattern}`,
  oneByOne: "逐一說明",
  needsTotal: "知道地雷總數才能算出最好的猜法，甚至可能找出安全的格子。",
  flagsAreWrong: (count) => `你有 ${count} 支旗子插錯了。`,
  wrongFlags: (_, cells) => `${cells} 的旗子插錯了。`,
  unprovenFlags: (_, cells) => `${cells} 的旗子沒有根據，可能插錯了。`,
};

export const explanation: typeof englishLesson = {
  lostBy: {
    "forced-guess": (cell, risk) => `${cell} 是被迫猜測，風險 ${risk}：當時沒有確定安全的格子。`,
    "needless-guess": (cell, risk) => `${cell} 是不必要的猜測，風險 ${risk}：當時有安全的一步。`,
    blunder: (cell) => `${cell} 是失誤：從數字就能證明那是地雷。`,
  },
  lostFiftyFifty: (cell) => `運氣不好：${cell} 是無法判斷的二選一。`,
  chordOnWrongFlags: (cell, _, flags) => `在 ${cell} 連開時，${flags ? `${flags} ` : "旁邊"}的旗子插錯了。`,
  hadNoMine: (_, flags, number) => `${flags} 的旗子底下沒有雷，所以那個 ${number} 只是看起來滿足了。`,
  wasSafe: (cell) => `${cell} 當時是安全的。`,
  wasBestGuess: "你選對了。",
  wasFiftyFifty: "這個二選一永遠無法判斷。",
};
