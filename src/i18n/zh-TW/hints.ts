import type { explanation as englishExplanation, hint as englishHint } from "../en/hints.js";
import { spaced } from "./grammar.js";

export const hint: typeof englishHint = {
  othersMayBeMines: "其他格子都可能是地雷。",
  startHere: "請從標出的格子開始。",
  safeExists: "還有安全的格子，不用猜。",
  safeAt: (cell) => spaced`${cell ?? "這一格"}是安全的。`,
  noSafeMove: "沒有確定安全的格子，只能猜了。",
  safest: (cell, risk) => `最安全的是 ${cell}，是地雷的機率為 ${risk}。`,
  aboutPattern: (pattern) => `定式：${pattern}`,
  oneByOne: "逐一說明",
  flagsAreWrong: (count) => `你有 ${count} 面旗子插錯了。`,
  wrongFlags: (_, cells) => spaced`${cells ?? "標出"}的旗子插錯了。`,
  unprovenFlags: (_, cells, besidesWrong) =>
    spaced`${cells ?? (besidesWrong ? "另外標出" : "標出")}的旗子還無法從數字確認，可能插錯了。`,
};

export const explanation: typeof englishExplanation = {
  lostBy: {
    "forced-guess": (cell, risk) => spaced`運氣不好，當時只能猜。${cell ?? "這一格"}是地雷的機率為 ${risk}。`,
    "needless-guess": (cell, risk) =>
      spaced`其實不用猜，當時還有安全的格子。${cell ?? "這一格"}是地雷的機率為 ${risk}。`,
    blunder: (cell) => spaced`從數字就看得出${cell ?? "這一格"}是地雷。`,
  },
  lostByPoorGuess: (cell, risk, best) =>
    spaced`當時只能猜，但有安全得多的選擇。${cell ?? "這一格"}是地雷的機率為 ${risk}，最佳選擇只有 ${best}。`,
  lostFiftyFifty: (cell) => spaced`運氣不好：${cell ?? "這一格"}是二選一，哪個數字都幫不上忙。`,
  chordOnWrongFlags: (cell, _, flags) =>
    spaced`翻開了${cell ?? "數字"}的周圍，但${flags ?? "旁邊"}的旗子插錯了。`,
  hadNoMine: (_, flags, number) =>
    spaced`${flags ?? "標出"}的旗子底下沒有地雷，所以那個${number}的地雷其實還沒找齊。`,
  wasUnproven: (_, flags, number) =>
    spaced`當時的數字還不能證實${flags ?? "標出"}的旗子，所以翻開那個${number}的周圍有風險。`,
  wasSafe: (cell) => spaced`${cell ?? "這一格"}當時確定是安全的。`,
  couldHaveOpened: (cell) => spaced`當時可以改翻${cell ?? "打勾的格子"}，它是安全的。`,
  showSafeMove: "看當時能走的安全步",
  wasBestGuess: "這一步選得沒錯。",
  wasFiftyFifty: "這個二選一靠任何數字都無法判斷，只能猜。",
};
